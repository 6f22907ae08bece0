// Tables for whoever came tonight. The server stores nothing, so this phone keeps the last seating.

import { GAMES } from "../../games/index.js";
import { all, clubApi, get, post } from "../../lib/api.js";
import { button, choice } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { t } from "../../lib/language.js";
import { same } from "../../lib/merge.js";
import { club, clubPage } from "../../lib/session.js";
import { Draft } from "../../lib/storage.js";
import { Task } from "../../lib/task.js";
import { namesOf, today } from "../../lib/words.js";
import { Seating } from "../../parts/seating.js";
import { aboutNew, creation, starter } from "../../parts/starting.js";
import { idsOf, namesIn, tableCard, tableSize } from "./shared.js";

/** @typedef {{asked: {game: string}, seating: Api.Seating}} Seated */

const AIMS = [
  { value: "mix", label: t("tonight-mix") },
  { value: "balance", label: t("tonight-balance") },
];

const blank = (day = "") => ({
  day,
  players: /** @type {import("../../parts/seating.js").Seats} */ ([]),
  game: "other",
  table_size: /** @type {number | null} */ (null),
  exact: false,
  aim: "mix",
  seated: /** @type {Seated | null} */ (null),
});

const draft = new Draft(`${club}/seating`, blank());
let typed = draft.value;
const task = new Task();
const outbox = starter("seating");

/**
 * @param {Seated} seated
 * @param {boolean} isOutdated
 * @param {string} zone
 */
function tables({ asked: { game }, seating }, isOutdated, zone) {
  const card = (/** @type {Api.SeatingTable} */ table, /** @type {number} */ at) => {
    const [players, name] = [idsOf(table.players), t("tourney-table", { table: at + 1 })];
    const setup = table.setup ?? GAMES[game]?.setup(players.length);
    const begin = () =>
      outbox.post(aboutNew(name, players.length, namesOf(table.players)), () =>
        creation({ played_on: today(zone), players, play: { game, setup } }),
      );
    const label = { "aria-label": t("tourney-play-at", { table: at + 1 }) };
    const href = `${clubPage}/new?${new URLSearchParams({ game, players: players.join() })}`;
    const play = GAMES[game]
      ? button(t("tourney-play"), begin, { class: "button", ...label })
      : h("a.button", { href, ...label }, t("tourney-play"));
    return tableCard([h("span", name), play], table);
  };
  return form({ task: outbox }, () => [
    h("h2", t("tonight-tables")),
    isOutdated && h("p.notice", t("tonight-outdated")),
    h("ol.pairings", seating.tables.map(card)),
    seating.sitting_out.length > 0 &&
      h("p", t("tonight-sitting-out", { names: namesIn(seating.sitting_out) })),
  ]);
}

/**
 * @param {Api.GameInfo[]} games
 * @param {Seating} roster
 * @param {string} zone
 */
function view(games, roster, zone) {
  draft.save(typed);
  const { players, game, aim, seated } = typed;
  const info = games.find(({ id }) => id === game);
  const { size, field } = info ? tableSize(info, 2, typed) : {};
  const asked = { players: [...players], game, table_size: size, exact: typed.exact, aim };
  const submit = () => {
    const question = roster.question(players);
    if (question && !confirm(question)) return;
    void task.run(async () => {
      typed.seated = { asked, seating: await post(`${clubApi}/seatings`, asked) };
    });
  };
  const options = games.map(({ id, title }) => ({ value: id, label: title }));
  return [
    h("fieldset.stack", { disabled: task.busy }, roster.crowd(players, t("tonight-who"))),
    form({ task, submit, action: seated ? t("tonight-seat-again") : t("tonight-seat") }, () => [
      choice(t("common-game"), options, game, (game) =>
        Object.assign(typed, { game, table_size: null }),
      ),
      field,
      choice(t("tonight-aim"), AIMS, aim, (aim) => (typed.aim = aim)),
    ]),
    seated && tables(seated, !same(seated.asked, asked), zone),
  ];
}

export async function start() {
  const [games, roster, { time_zone: zone }] = await Promise.all([
    all("/v1/games"),
    Seating.load(),
    get(clubApi),
  ]);
  if (typed.day !== today(zone)) typed = blank(today(zone));
  typed.players = roster.stillKnown(typed.players);
  outbox.resume();
  mount(() => view(games, roster, zone));
  roster.keepUp();
}
