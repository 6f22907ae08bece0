// Starting a match. A game with a module opens an empty log; any other is saved as placings.

import { GAMES } from "../games/index.js";
import { Refused, all, clubApi, get, newId } from "../lib/api.js";
import { choice, field, fold, menu, tick } from "../lib/controls.js";
import { h, mount } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { club, clubPage } from "../lib/session.js";
import { Draft, recall, remember } from "../lib/storage.js";
import { Outbox } from "../lib/task.js";
import { today } from "../lib/words.js";
import { placingsEntry } from "../parts/placings.js";
import { Seating } from "../parts/seating.js";

const draft = new Draft(`${club}/new`, {
  // With its id chosen here, a match cannot be created twice.
  id: newId(),
  game: recall(`last-game:${club}`, ""),
  title: "",
  seats: /** @type {import("../parts/seating.js").Seats} */ ([]),
  setups: /** @type {Record<string, unknown>} */ ({}),
  placings: /** @type {Record<string, any>} */ ({}),
  /** Empty for today, which a draft may outlast. */
  played_on: "",
  ruleset: "",
  counts: true,
  location: "",
});
const typed = draft.value;

const outbox = new Outbox(`${club}/new`, async (answer) => {
  await answer.catch((failure) => {
    if (failure.problem?.code !== "id_taken") throw failure;
  });
  remember(`last-game:${club}`, typed.game);
  draft.discard();
  location.replace(`${clubPage}/matches/${typed.id}${GAMES[typed.game] ? "/table" : ""}`);
  // The form stays shut until the next page is there.
  await new Promise(() => {});
});

/** @param {Api.GameInfo} info */
function seatsWanted({ title, min_seats: min, max_seats: max }) {
  const seated = typed.seats.length;
  if (seated >= min && seated <= max) return null;
  return `${title} takes ${min === max ? min : `${min} to ${max}`} players; you have seated ${seated}.`;
}

/**
 * What is asked once the players are seated, and the play that it makes.
 * @param {Api.GameInfo} info
 * @param {import("../lib/words.js").Names} names
 * @returns {{fields: (cause: import("../lib/form.js").Cause) => import("../lib/dom.js").Child, play: () => object}}
 */
function opening({ id }, names) {
  const [game, seats] = [GAMES[id], typed.seats.length];
  if (game) {
    const setup = (typed.setups[id] = game.setup(seats, typed.setups[id]));
    return {
      fields: () => game.setupFields(setup, names, false),
      play: () => ({ game: id, setup }),
    };
  }
  const entry = placingsEntry({ seats, names });
  const rows = (typed.placings[typed.seats.join()] ??= entry.blank());
  return {
    fields: (cause) => entry.fields(rows, { cause, send() {} }),
    play: () => ({
      game: id,
      title: id === "other" ? typed.title : undefined,
      placings: entry.build?.(rows),
    }),
  };
}

/**
 * @param {string} playedOn
 * @param {Api.Ruleset[]} rulesets The game's.
 */
function particulars(playedOn, rulesets) {
  const options = [
    { value: "", label: "The club’s usual" },
    ...rulesets.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return fold(
    "Date, place and more",
    field("Date", playedOn, (date) => (typed.played_on = date), { type: "date" }),
    field("Place", typed.location, (place) => (typed.location = place), { maxlength: 200 }),
    rulesets.length > 1 && menu("Numbers", options, typed.ruleset, (id) => (typed.ruleset = id)),
    tick("Counts in the standings", typed.counts, (counts) => (typed.counts = counts)),
  );
}

/** @param {{games: Api.GameInfo[], seating: Seating, zone: string, rulesets: Api.Ruleset[]}} known */
function view({ games, seating, zone, rulesets }) {
  const info = games.find(({ id }) => id === typed.game) ?? games[0];
  if (!info) return null;
  typed.game = info.id;
  const [names, wanted] = [seating.names(typed.seats), seatsWanted(info)];
  const opened = wanted ? null : opening(info, names);
  const playedOn = typed.played_on || today(zone);
  const submit = () =>
    outbox.post(async () => {
      if (!opened) throw new Refused({ detail: wanted ?? "" });
      if (info.id === "other" && !typed.title.trim())
        throw new Refused({ detail: "Give the game’s title." });
      const { id, seats: players, counts, location, ruleset } = typed;
      const more = { location: location || undefined, ruleset: ruleset || undefined };
      const body = { id, played_on: playedOn, players, counts, ...more, play: opened.play() };
      return { method: "POST", path: `${clubApi}/matches`, body };
    });
  const pick = (/** @type {string} */ game) => Object.assign(typed, { game, ruleset: "" });
  const action = GAMES[info.id] ? "Start the match" : "Save the result";
  draft.save();
  return [
    choice(
      "Game",
      games.map(({ id, title }) => ({ value: id, label: title })),
      info.id,
      pick,
    ),
    info.id === "other" &&
      field("Title", typed.title, (title) => (typed.title = title), { maxlength: 200 }),
    h("div.stack", seating.picker(typed.seats, "Tap the players, clockwise round the table")),
    fold("Someone new?", seating.newcomerForm(typed.seats)),
    form({ task: outbox, submit, action, names, docked: true }, (cause) => [
      h(
        "div.stack",
        { "data-key": info.id },
        opened ? opened.fields(cause) : !outbox.problem && h("p.hint", wanted),
      ),
      particulars(
        playedOn,
        rulesets.filter(({ game }) => game === info.id),
      ),
    ]),
  ];
}

export async function start() {
  const [games, seating, { time_zone: zone }, rulesets] = await Promise.all([
    all("/v1/games"),
    Seating.load(),
    get(clubApi),
    all(`${clubApi}/rulesets`),
  ]);
  typed.seats = seating.stillKnown(typed.seats);
  mount(() => view({ games, seating, zone, rulesets }));
  outbox.resume();
}
