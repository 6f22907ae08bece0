// Tables for whoever came tonight. The club keeps them, so every phone shows the same.

import { RULED } from "../../games/index.js";
import { all, clubApi, get, post, send } from "../../lib/api.js";
import { button, choice, fold } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { named, t } from "../../lib/language.js";
import { follow } from "../../lib/live.js";
import { same } from "../../lib/merge.js";
import { club, clubPage } from "../../lib/session.js";
import { Draft } from "../../lib/storage.js";
import { Task } from "../../lib/task.js";
import { namesOf, today } from "../../lib/words.js";
import { matchPageOf } from "../../parts/kept-table.js";
import { Seating } from "../../parts/seating.js";
import { aboutNew, creation, starter } from "../../parts/starting.js";
import { idsOf, namesIn, reader, tableCard, tableSize } from "./shared.js";

const AIMS = [
  { value: "mix", label: t("tonight-mix") },
  { value: "balance", label: t("tonight-balance") },
];

/** As many as the wall shows. */
const MOST_A_NIGHT = 12;
/** What was typed longer ago was for another night. */
const NIGHT_MS = 12 * 3600 * 1000;

const keptApi = `${clubApi}/kept-seatings`;

const blank = () => ({
  /** The id of the seating that the form was filled in from. */
  from: "",
  players: /** @type {import("../../parts/seating.js").Seats} */ ([]),
  game: "other",
  table_size: /** @type {number | null} */ (null),
  exact: false,
  aim: "mix",
});

const draft = new Draft(`${club}/seating`, blank());
const typed = Date.now() - draft.typedAt < NIGHT_MS ? { ...blank(), ...draft.value } : blank();
const task = new Task();
const outbox = starter("seating");
/** Tonight's, the newest first. @type {Api.KeptSeating[]} */
let seatings = [];

/** @param {Api.KeptSeating} seating */
const everyoneIn = ({ tables, sitting_out }) =>
  idsOf([...tables.flatMap(({ players }) => players), ...sitting_out]);

/** @param {Api.KeptSeating} seating */
const isAsTyped = (seating) =>
  seating.game === typed.game && same(everyoneIn(seating).sort(), [...typed.players].sort());

/** Fills in the form from a seating that another phone has made. @param {Api.KeptSeating} seating */
function fillIn(seating) {
  const sizes = seating.tables.map(({ players }) => players.length);
  const table_size = Math.max(...sizes, 2);
  const exact = seating.sitting_out.length > 0 && sizes.every((size) => size === table_size);
  Object.assign(typed, { players: everyoneIn(seating), game: seating.game, table_size, exact });
}

const read = reader(
  () => get(`${keptApi}?limit=${MOST_A_NIGHT}`),
  (/** @type {{items: Api.KeptSeating[]}} */ { items }) => {
    const [before] = seatings;
    seatings = items.filter(({ tonight }) => tonight);
    const [newest] = seatings;
    if (!newest || newest.id === typed.from) return;
    // Who has been ticked here since the last seating stays ticked.
    const isUntouched = before ? isAsTyped(before) : !!typed.from || typed.players.length === 0;
    if (isUntouched && !isAsTyped(newest)) fillIn(newest);
    typed.from = newest.id;
  },
);

/**
 * @param {Api.KeptSeating} seating
 * @param {Api.KeptTable} table
 * @param {string} zone
 */
function card({ id, game }, table, zone) {
  const { number, status } = table;
  const [players, name] = [idsOf(table.players), t("tourney-table", { table: number })];
  const begin = () =>
    outbox.post(aboutNew(name, players.length, namesOf(table.players)), () => {
      const play = { game, setup: table.setup ?? RULED[game]?.setup(players.length) };
      return creation({ played_on: today(zone), players, play, seating: { id, table: number } });
    });
  const [words, about] =
    status === "done"
      ? [t("tourney-open"), t("tourney-open-table", { table: number })]
      : [t("tourney-play"), t("tourney-play-at", { table: number })];
  const href = table.match_id
    ? matchPageOf(table)
    : `${clubPage}/new?seating=${id}&table=${number}`;
  const action =
    RULED[game] && status === "free"
      ? button(words, begin, { class: "button", "aria-label": about })
      : h("a.button", { href, "aria-label": about }, words);
  const mark = h(
    status === "playing" ? "small.running" : "small",
    named("hall-table-status", status),
  );
  return tableCard([h("span", name), mark, action], {
    players: table.players,
    houses: table.houses,
  });
}

/** @param {string} zone */
function tables(zone) {
  const [newest, ...earlier] = seatings;
  if (!newest) return null;
  const awaited = earlier.flatMap((seating) =>
    seating.tables.flatMap((table) => (table.status === "done" ? [] : card(seating, table, zone))),
  );
  const remove = () =>
    confirm(t("hall-delete-seating-question")) &&
    task.run(async () => {
      await send({ method: "DELETE", path: `${keptApi}/${newest.id}` }).finally(read);
    });
  return form({ task: outbox, beside: button(t("hall-delete-seating"), remove) }, () => [
    h("h2", t("tonight-tables")),
    !isAsTyped(newest) && h("p.notice", t("tonight-outdated")),
    h(
      "ol.pairings",
      newest.tables.map((table) => card(newest, table, zone)),
    ),
    newest.sitting_out.length > 0 &&
      h("p", t("tonight-sitting-out", { names: namesIn(newest.sitting_out) })),
    awaited.length > 0 && fold(t("hall-earlier-tables"), h("ul.pairings", awaited)),
  ]);
}

/**
 * @param {Api.GameInfo[]} games
 * @param {Seating} roster
 * @param {string} zone
 */
function view(games, roster, zone) {
  draft.save(typed);
  const { players, game, aim } = typed;
  const info = games.find(({ id }) => id === game);
  const { size, field } = info ? tableSize(info, 2, typed) : {};
  const asked = { players: [...players], game, table_size: size, exact: typed.exact, aim };
  const seat = (query = "") => {
    const question = roster.question(players);
    if (question && !confirm(question)) return;
    void task.run(async () => {
      await post(keptApi + query, asked).finally(read);
    });
  };
  const [newest] = seatings;
  const again =
    newest?.tables.every(({ status }) => status === "free") &&
    button(t("tonight-seat-again"), () => seat(`?replaces=${newest.id}`));
  const action = newest ? t("hall-seat-next") : t("tonight-seat");
  const options = games.map(({ id, title }) => ({ value: id, label: title }));
  return [
    h("fieldset.stack", { disabled: task.busy }, roster.crowd(players, t("tonight-who"))),
    form({ task, submit: seat, action, beside: again }, () => [
      choice(t("common-game"), options, game, (game) =>
        Object.assign(typed, { game, table_size: null }),
      ),
      field,
      choice(t("tonight-aim"), AIMS, aim, (aim) => (typed.aim = aim)),
      again && h("p.hint", t("hall-seat-again-hint")),
    ]),
    tables(zone),
  ];
}

export async function start() {
  const [games, roster, { time_zone: zone }] = await Promise.all([
    all("/v1/games"),
    Seating.load(),
    get(clubApi),
    read(),
  ]);
  typed.players = roster.stillKnown(typed.players);
  outbox.resume();
  mount(() => view(games, roster, zone));
  roster.keepUp();
  // A sign-in that has ended shuts the page by itself.
  follow(() => read().catch(() => {}));
}
