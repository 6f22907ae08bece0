// Tables for whoever came tonight. The server stores nothing, so this phone keeps the last seating.

import { GAMES } from "../../games/index.js";
import { all, clubApi, get, post } from "../../lib/api.js";
import { button, choice, stepper } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { club, clubPage } from "../../lib/session.js";
import { Draft } from "../../lib/storage.js";
import { Task } from "../../lib/task.js";
import { namesOf, today } from "../../lib/words.js";
import { aboutNew, creation, starter } from "../../parts/starting.js";
import { PlayerPicker, namesIn, tableCard } from "./shared.js";

const LARGEST_TABLE = 16;
const AIMS = [
  { value: "mix", label: "New faces" },
  { value: "balance", label: "Even tables" },
];

const blank = (day = "") => ({
  day,
  players: /** @type {string[]} */ ([]),
  game: "other",
  table_size: /** @type {number | null} */ (null),
  aim: "mix",
  seated: /** @type {{game: string, seating: Api.Seating} | null} */ (null),
});

const draft = new Draft(`${club}/seating`, blank());
let typed = draft.value;
const task = new Task();
const outbox = starter("seating");

/**
 * @param {{game: string, seating: Api.Seating}} seated
 * @param {string} zone
 */
function tables({ game, seating }, zone) {
  const card = (/** @type {Api.SeatingTable} */ table, /** @type {number} */ at) => {
    const [players, name] = [table.players.map(({ id }) => id), `Table ${at + 1}`];
    const setup = table.setup ?? GAMES[game]?.setup(players.length);
    const begin = () =>
      outbox.post(aboutNew(name, players.length, namesOf(table.players)), () =>
        creation({ played_on: today(zone), players, play: { game, setup } }),
      );
    const label = { "aria-label": `Play at table ${at + 1}` };
    const href = `${clubPage}/new?${new URLSearchParams({ game, players: players.join() })}`;
    const play = GAMES[game]
      ? button("Play", begin, { class: "button", ...label })
      : h("a.button", { href, ...label }, "Play");
    return tableCard([h("span", name), play], table.players, table.houses);
  };
  return form({ task: outbox }, () => [
    h("h2", "The tables"),
    h("ol.pairings", seating.tables.map(card)),
    seating.sitting_out.length > 0 && h("p", `Sitting out: ${namesIn(seating.sitting_out)}`),
  ]);
}

/**
 * @param {Api.GameInfo[]} games
 * @param {PlayerPicker} picker
 * @param {string} zone
 */
function view(games, picker, zone) {
  draft.save(typed);
  const { min_seats = 2, max_seats = 2 } = games.find(({ id }) => id === typed.game) ?? {};
  const sizes = { min: Math.max(2, min_seats), max: Math.min(LARGEST_TABLE, max_seats) };
  const table_size = typed.table_size ?? (max_seats > LARGEST_TABLE ? 4 : max_seats);
  const submit = () =>
    task.run(async () => {
      const { players, game, aim } = typed;
      const seating = await post(`${clubApi}/seatings`, { players, game, table_size, aim });
      typed.seated = { game, seating };
    });
  const options = games.map(({ id, title }) => ({ value: id, label: title }));
  return [
    form({ task, submit, action: typed.seated ? "Seat them again" : "Seat them" }, () => [
      h(
        "div.stack",
        picker.view("Who is here?", typed.players, (ids) => (typed.players = ids)),
      ),
      choice("Game", options, typed.game, (game) =>
        Object.assign(typed, { game, table_size: null }),
      ),
      sizes.min < sizes.max &&
        stepper("Most at a table", table_size, (size) => (typed.table_size = size), sizes),
      choice("Aim", AIMS, typed.aim, (aim) => (typed.aim = aim)),
    ]),
    typed.seated && tables(typed.seated, zone),
  ];
}

export async function start() {
  const [games, players, { time_zone: zone }] = await Promise.all([
    all("/v1/games"),
    all(`${clubApi}/players`),
    get(clubApi),
  ]);
  const picker = new PlayerPicker(players);
  if (typed.day !== today(zone)) typed = blank(today(zone));
  typed.players = picker.stillKnown(typed.players);
  outbox.resume();
  mount(() => view(games, picker, zone));
}
