// One table of a tournament: starting its game, entering its result, or a forfeit.

import { GAMES } from "../../games/index.js";
import { Refused, all, clubApi, get, send } from "../../lib/api.js";
import { button, choice, choices, field, fold } from "../../lib/controls.js";
import { h, mount, redraw } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { follow } from "../../lib/live.js";
import { Outbox } from "../../lib/outbox.js";
import { clubPage } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { namesOf, today } from "../../lib/words.js";
import { placingsEntry } from "../../parts/placings.js";
import { aboutNew, creation } from "../../parts/starting.js";
import { namesIn, optionsOf, present, tableCard, tournamentApi, tournamentPage } from "./shared.js";

const tableId = location.pathname.split("/").at(-1);
const tableApi = `${tournamentApi}/tables/${tableId}`;

/** @type {Api.Tournament} */
let tournament;
/** @type {Api.TournamentTable} */
let table;
let zone = "UTC";
/** @type {{name: string, wins: string}[]} */
let titles = [];
/** @type {string[]} */
let noShows = [];
const forfeiting = new Task();

/** What is typed, and the game and the seats that it was typed for. */
let typed = {
  step: "",
  title: "",
  way: "",
  winner: -1,
  setup: /** @type {unknown} */ (null),
  placings: /** @type {any} */ (null),
};

const outbox = new Outbox(`tables/${tableId}`, async (answer) => {
  const { id, outcome } = await answer.finally(read);
  if (outcome) return "The result is saved.";
  location.assign(`${clubPage}/matches/${id}/table`);
  return "";
});

async function read() {
  [tournament, table] = await Promise.all([get(tournamentApi), get(tableApi)]);
  redraw();
}

/** In a series, the players take turns to play first. */
function seats() {
  const seated = present(table);
  return seated.length === 2 && table.match_ids.length % 2 === 1 ? seated.reverse() : seated;
}

/**
 * The ways to enter the next game, each with its fields and the play that they make.
 * @param {Api.PlayerRef[]} seated
 */
function ways(seated) {
  const [game, names] = [GAMES[tournament.game], namesOf(seated)];
  const setup = game && (typed.setup ??= structuredClone(table.setup) ?? game.setup(seated.length));
  const title = tournament.game === "other" ? (tournament.title ?? typed.title) : undefined;
  const wins = titles.find(({ name }) => name === title)?.wins;
  const entry = placingsEntry({ seats: seated.length, names, sides: game?.sides(setup), wins });
  typed.placings ??= entry.blank();
  const base = { game: tournament.game, title, setup };
  const byWinner = () => {
    if (typed.winner < 0) throw new Refused({ detail: "Tap the winner, or Drawn." });
    const placings = [0, 1].map((seat) => ({
      seats: [seat],
      rank: typed.winner === 1 - seat ? 2 : 1,
    }));
    return { ...base, placings };
  };
  const winners = [names(0), names(1), "Drawn"].map((label, value) => ({ value, label }));
  /** @type {Record<string, false | undefined | {action: string, fields: (cause: import("../../lib/form.js").Cause) => import("../../lib/dom.js").Child, play: () => object, question?: string | false}>} */
  const offered = {
    "Score it here": game && {
      action: "Start the match",
      fields: () => fold("Change the set-up", game.setupFields(setup, names, false)),
      play: () => base,
    },
    "Only the winner": seated.length === 2 && {
      action: "Save the result",
      fields: () => choice("Who won?", winners, typed.winner, (seat) => (typed.winner = seat)),
      play: byWinner,
    },
    "Places and scores": {
      action: "Save the result",
      fields: (cause) => entry.fields(typed.placings, { cause, send() {} }),
      play: () => ({ ...base, placings: entry.build?.(typed.placings) }),
      question: entry.question?.(typed.placings),
    },
  };
  return Object.entries(offered).flatMap(([name, way]) => (way ? [{ name, ...way }] : []));
}

function gameForm() {
  const [seated, number] = [seats(), table.match_ids.length + 1];
  // What was typed for one game is never taken for the next, or for other players.
  const step = [number, ...seated.map(({ id }) => id)].join();
  if (typed.step !== step) typed = { ...typed, step, winner: -1, setup: null, placings: null };
  const [offered, names] = [ways(seated), namesOf(seated)];
  const way = offered.find(({ name }) => name === typed.way) ?? offered[0];
  if (!way) return null;
  const prepare = () =>
    creation({
      played_on: today(zone),
      players: seated.map(({ id }) => id),
      play: way.play(),
      table: table.id,
      table_game: number,
    });
  const submit = () =>
    (!way.question || confirm(way.question)) &&
    outbox.post(aboutNew(`Table ${table.number}`, seated.length, names), prepare);
  const options = offered.map(({ name }) => ({ value: name, label: name }));
  return form({ task: outbox, submit, action: way.action, names, docked: true }, (cause) => [
    (number > 1 || tournament.best_of > 1) && h("h2", `Game ${number}: ${names(0)} plays first`),
    tournament.game === "other" &&
      !tournament.title &&
      field("Title", typed.title, (title) => (typed.title = title), {
        required: true,
        maxlength: 200,
      }),
    offered.length > 1 && choice("Enter", options, way.name, (name) => (typed.way = name)),
    h("div.stack", { "data-key": `${way.name} ${step}` }, way.fields(cause)),
  ]);
}

function forfeitForm() {
  const change = (/** @type {"PUT" | "DELETE"} */ method, /** @type {object | undefined} */ body) =>
    forfeiting.run(async () => {
      await send({ method, path: `${tableApi}/forfeit`, body }).finally(read);
      noShows = [];
    });
  const already = table.forfeits.map(({ id }) => id);
  const submit = () => change("PUT", { players: [...already, ...noShows] });
  const beside =
    already.length > 0 && button("Take back the forfeit", () => change("DELETE", undefined));
  const action = noShows.length > 0 ? "Record the forfeit" : undefined;
  return form({ task: forfeiting, submit, action, beside }, () => [
    already.length > 0 && h("p", `${namesIn(table.forfeits)} did not show.`),
    present(table).length > 0 &&
      fold(
        "Someone did not show",
        choices("Who did not show?", optionsOf(present(table)), noShows, (ids) => (noShows = ids)),
      ),
  ]);
}

function verdict() {
  const { status, winners, games_won } = table;
  const series =
    tournament.best_of > 1 && games_won.length > 0 ? ` Games: ${games_won.join("–")}.` : "";
  /** @type {Record<string, string>} */
  const words = {
    waiting: "This table is waiting for the result of an earlier one.",
    playing: "A game is on at this table.",
    finished: winners.length > 0 ? `${namesIn(winners)} won.` : "It was drawn.",
    walkover: winners.length > 0 ? `A walkover for ${namesIn(winners)}.` : "Nobody came.",
    conflict:
      "After a correction, someone who played here no longer gets here. An owner settles it.",
    cancelled: "This table is not played.",
  };
  return `${words[status] ?? ""}${series}`.trim();
}

function view() {
  const { status, match_ids } = table;
  const game = (/** @type {string} */ id, /** @type {number} */ at) =>
    h(
      "a",
      { href: `${clubPage}/matches/${id}` },
      match_ids.length > 1 ? `Game ${at + 1}` : "The game",
    );
  const running = `${clubPage}/matches/${match_ids.at(-1)}/table`;
  return [
    h("p.heading", h("b", tournament.name), h("span", `Round ${table.round}`)),
    h("ol.pairings", tableCard(`Table ${table.number}`, present(table), table.houses)),
    verdict() && h("p.stage", verdict()),
    status === "playing" && h("a.button.primary", { href: running }, "Go to the game"),
    status === "open" ? gameForm() : form({ task: outbox }, () => null),
    ["open", "walkover"].includes(status) && forfeitForm(),
    h("p.links", h("a", { href: tournamentPage }, "Pairings and standings"), match_ids.map(game)),
  ];
}

export async function start() {
  const [club, known] = await Promise.all([get(clubApi), all(`${clubApi}/titles`), read()]);
  [zone, titles] = [club.time_zone, known];
  outbox.resume();
  mount(view);
  follow(() => read().catch(() => {}));
}
