// Starting a match. It opens an empty log, unless it is saved at once as placings.

import { GAMES, RULED } from "../games/index.js";
import { Refused, all, allByName, clubApi, get } from "../lib/api.js";
import { choice, field, fold, menu, tick } from "../lib/controls.js";
import { h, mount } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { day, t } from "../lib/language.js";
import { same } from "../lib/merge.js";
import { club, may } from "../lib/session.js";
import { Draft, recall } from "../lib/storage.js";
import { leaveFor } from "../lib/task.js";
import { today } from "../lib/words.js";
import { cameBack } from "../parts/came-back.js";
import { matchPageOf } from "../parts/kept-table.js";
import { builtExtras, extrasFields, extrasOf, reseatedExtras } from "../parts/extras.js";
import { seatsOf, titleOf } from "../parts/match.js";
import { placingsEntry } from "../parts/placings.js";
import { chosenRuleset, rematchId } from "../parts/rematch.js";
import { Seating, unseat } from "../parts/seating.js";
import { aboutNew, creation, starter } from "../parts/starting.js";
import { isScoredHere, scoringFields } from "../parts/title-pad.js";
import { newTitleRules, titleFields, winsOfTyped } from "../parts/title.js";

/** @import { Origins } from "../games/entry.js" */
/** @import { Names } from "../lib/words.js" */
/** @typedef {{games: Api.GameInfo[], seating: Seating, zone: string, rulesets: Api.Ruleset[]}} Known */

/** The person whose token is in use, who is seated from the start. @type {string | undefined} */
let own;

const blank = () => ({
  /** Empty for the game that was played last. */
  game: "",
  title: "",
  wins: /** @type {Api.Wins | undefined} */ (undefined),
  /** How a title is scored. Empty for on its pad, if it has one. */
  way: "",
  extras: extrasOf([]),
  seats: /** @type {import("../parts/seating.js").Seats} */ (own ? [own] : []),
  /** By game. */
  setups: /** @type {Record<string, unknown>} */ ({}),
  placings: /** @type {import("../parts/placings.js").Placed} */ ({ teams: false, rows: [] }),
  /** Empty for today, which a draft may outlast. */
  played_on: "",
  ruleset: "",
  counts: true,
  location: "",
  /** The id of the match that is played again. */
  again: "",
  /** The table of a kept seating that the form was opened for. */
  seating: /** @type {Api.AtSeating | undefined} */ (undefined),
  leftSeating: false,
});

const draft = new Draft(`${club}/start`, blank());
const outbox = starter("new");
/** @type {import("../parts/title.js").Title[]} */
let titles = [];
let typed = { ...blank(), ...draft.value };
let typedAt = draft.typedAt;

/** @param {Names} names */
const placings = (names) =>
  placingsEntry({ seats: typed.seats.length, names, wins: winsOfTyped(titles, typed) });

/** Each player keeps their house and their score, whoever else comes or goes. @param {Origins} from */
function reseated(from) {
  for (const [id, setup] of Object.entries(typed.setups))
    typed.setups[id] = GAMES[id]?.setup(from.length, setup, from);
  typed.extras = reseatedExtras(typed.extras, from);
  typed.placings = placings(String).reseat?.(typed.placings, from) ?? typed.placings;
}

/** @param {Api.GameInfo} info */
function seatsWanted({ title, min_seats: min, max_seats: max }) {
  const seated = typed.seats.length;
  if (seated >= min && seated <= max) return null;
  return min === max
    ? t("start-seats-exactly", { title, min, seated })
    : t("start-seats-between", { title, min, max, seated });
}

/** The forms of a game that is to be scored at the table. @param {string} id */
const formsOf = (id) => (isScoredHere(titles, typed) ? GAMES : RULED)[id];

/**
 * What is asked once the players are seated, and the play that it makes.
 * @param {Api.GameInfo} info
 * @param {Names} names
 * @returns {{fields: (cause: import("../lib/form.js").Cause) => import("../lib/dom.js").Child, play: object, question?: string | false}}
 */
function opening({ id }, names) {
  const [game, title] = [formsOf(id), id === "other" ? typed.title : undefined];
  if (game) {
    const setup = (typed.setups[id] ??= game.setup(typed.seats.length));
    return {
      fields: () => game.setupFields(setup, names, false),
      play: { game: id, title, setup },
    };
  }
  const entry = placings(names);
  return {
    fields: (cause) => entry.fields(typed.placings, { cause, send() {} }),
    play: { game: id, title, placings: entry.build?.(typed.placings) },
    question: entry.question?.(typed.placings),
  };
}

/**
 * Folded away, but whatever is unusual shows on the fold.
 * @param {string} now Today's date.
 * @param {Api.Ruleset[]} rulesets The game's.
 */
function particulars(now, rulesets) {
  const options = [
    { value: "", label: t("start-usual-numbers") },
    ...rulesets.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const unusual = [
    typed.played_on && day(typed.played_on),
    typed.location,
    rulesets.find(({ id }) => id === typed.ruleset)?.name,
    !typed.counts && t("match-mark-not-counted"),
  ];
  const setDate = (/** @type {string} */ date) => (typed.played_on = date === now ? "" : date);
  return h(
    "details",
    h(
      "summary",
      t("start-particulars"),
      unusual.map((words) => words && [" ", h("span.tag.caution", words)]),
    ),
    h(
      "div.stack",
      field(t("common-date"), typed.played_on || now, setDate, { type: "date" }),
      field(t("common-location"), typed.location, (place) => (typed.location = place), {
        maxlength: 200,
      }),
      rulesets.length > 1 &&
        menu(t("start-numbers"), options, typed.ruleset, (id) => (typed.ruleset = id)),
      tick(t("start-counts"), typed.counts, (counts) => (typed.counts = counts)),
    ),
  );
}

/** @param {Known} known */
function view({ games, seating, zone, rulesets }) {
  const chosen = typed.game || recall(`last-game:${club}`, "");
  const info = games.find(({ id }) => id === chosen) ?? games[0];
  if (!info) return null;
  if (typed.seats.length > blank().seats.length) typed.game = info.id;
  const [names, wanted] = [seating.names(typed.seats), seatsWanted(info)];
  const opened = wanted ? null : opening(info, names);
  const isOther = info.id === "other";
  const prepare = async () => {
    if (!opened) throw new Refused({ detail: wanted ?? "" });
    if (isOther && !typed.title.trim()) throw new Refused({ detail: t("title-form-needed") });
    const { seats: players, counts, location, ruleset } = typed;
    const more = { location: location || undefined, ruleset: ruleset || undefined };
    const played_on = typed.played_on || today(zone);
    const play = { ...opened.play, ...(isOther && newTitleRules(titles, typed)) };
    const atTable = typed.leftSeating ? undefined : typed.seating;
    const noted = { ...more, ...builtExtras(typed.extras, players) };
    const match = { played_on, players, counts, ...noted, seating: atTable, play };
    // A result is this phone's own, and must not give way to another's.
    const isShared = typed.again && !("placings" in play || "sheet" in play);
    return creation(match, isShared ? await rematchId(typed.again, match) : undefined);
  };
  const submit = () => {
    const questions = opened ? [seating.question(typed.seats), opened.question] : [];
    const about = aboutNew(isOther ? typed.title : info.title, typed.seats.length, names);
    if (questions.every((question) => !question || confirm(question)))
      void outbox.post(about, prepare, typed);
  };
  const pick = (/** @type {string} */ game) => Object.assign(typed, { game, ruleset: "" });
  const action = formsOf(info.id) ? t("start-action") : t("entry-save-result");
  const isBlank = same(
    {
      ...typed,
      game: "",
      setups: {},
      ...(typed.seats.length < 2 && { placings: blank().placings }),
    },
    blank(),
  );
  draft.save(outbox.sending || isBlank ? blank() : typed);
  const discard = () => ([typed, typedAt] = [blank(), 0]);
  return [
    typedAt > 0 && !outbox.busy && cameBack(typedAt, discard),
    h(
      "fieldset.stack",
      { disabled: outbox.busy },
      choice(
        t("common-game"),
        games.map(({ id, title }) => ({ value: id, label: title })),
        info.id,
        pick,
      ),
      isOther && titleFields(titles, typed),
      isOther && scoringFields(titles, typed),
      h("div.stack", seating.picker(typed.seats, t("start-tap-players"), reseated)),
      may("scorer") &&
        h(
          "details",
          h("summary", t("seating-someone-new")),
          seating.newcomerForm(typed.seats, reseated),
        ),
    ),
    form({ task: outbox, submit, action, names, docked: true }, (cause) => [
      h(
        "div.stack",
        { "data-key": info.id },
        opened ? opened.fields(cause) : !outbox.problem && h("p.hint", wanted),
      ),
      typed.seating &&
        tick(
          t("hall-at-table", { table: typed.seating.table }),
          !typed.leftSeating,
          (isThere) => (typed.leftSeating = !isThere),
        ),
      cause.about(/^\/seating/),
      typed.seats.length > 0 &&
        fold(t("extras-title"), extrasFields(typed.extras, typed.seats, names)),
      particulars(
        today(zone),
        rulesets.filter(({ game }) => game === info.id),
      ),
    ]),
  ];
}

/**
 * Seats the players of an earlier match, in its houses and teams.
 * @param {import("../parts/match.js").Match} match
 * @param {Api.Ruleset[]} rulesets
 */
function playAgain(match, rulesets) {
  const { id, game, setup, outcome, counts, location } = match;
  const seats = seatsOf(match);
  const { teams, rows } = placingsEntry({ seats: seats.length, names: String, outcome }).blank();
  typed = {
    ...blank(),
    game,
    title: titleOf(match) ?? "",
    seats,
    extras: extrasOf(seats, { guests: match.guests }),
    setups: setup ? { [game]: setup } : {},
    placings: { teams, rows: rows.map(({ team }) => ({ team, rank: 0, score: "" })) },
    ruleset: chosenRuleset(match, rulesets) ?? "",
    counts,
    location: location ?? "",
    again: id,
  };
  typedAt = 0;
  // A reload must bring back what is typed from here on.
  history.replaceState(null, "", window.location.pathname);
}

/** Seats one table of a kept seating, or goes on to the match that it has. @param {URLSearchParams} query */
async function seatFrom(query) {
  /** @type {Api.KeptSeating} */
  const { id, game, tables } = await get(
    `${clubApi}/kept-seatings/${encodeURIComponent(query.get("seating") ?? "")}`,
  );
  const table = tables.find(({ number }) => String(number) === query.get("table"));
  if (!table) throw new Refused({ detail: t("kept-seating-gone") });
  if (table.match_id) await leaveFor(matchPageOf(table));
  typed = {
    ...blank(),
    game,
    seats: table.players.map((player) => player.id),
    extras: extrasOf(table.players),
    setups: table.setup ? { [game]: table.setup } : {},
    seating: { id, table: table.number },
  };
  typed.placings = placings(String).blank();
  typedAt = 0;
  history.replaceState(null, "", window.location.pathname);
}

export async function start() {
  const query = new URLSearchParams(location.search);
  const again = query.get("again");
  const [games, seating, { time_zone: zone }, rulesets, listed, me, earlier] = await Promise.all([
    all("/v1/games"),
    Seating.load(),
    get(clubApi),
    all(`${clubApi}/rulesets`),
    allByName(`${clubApi}/titles`),
    get("/v1/me"),
    again && get(`${clubApi}/matches/${encodeURIComponent(again)}`),
  ]);
  titles = listed;
  own = me.player?.id;
  if (own && typed.seats.length === 0) {
    typed.seats.push(own);
    reseated([-1]);
  }
  if (earlier) playAgain(earlier, rulesets);
  else if (query.has("seating")) await seatFrom(query);
  else outbox.resume((input) => ([typed, typedAt] = [input, 0]));
  for (const [seat, id] of [...typed.seats.entries()].reverse())
    if (seating.stillKnown([id]).length === 0) unseat(typed.seats, seat, reseated);
  mount(() => view({ games, seating, zone, rulesets }));
  seating.keepUp();
}
