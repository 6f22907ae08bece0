// What each version of a match changed, in words.

import { all, clubApi, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { capital, day, locale, moment, named, t } from "../lib/language.js";
import { same } from "../lib/merge.js";
import { namesOf } from "../lib/words.js";
import { moveWords, roundsOf } from "./log.js";
import { loadLog, matchApi, seatsOf, titleOf } from "./match.js";

/** @import { Names } from "../lib/words.js" */
/** @import { Match } from "./match.js" */

/**
 * What one version changed.
 * @typedef {object} Change
 * @property {Api.HistoryEntry} entry
 * @property {string[]} lines
 * @property {any[]} removed The moves that it took back or replaced.
 */
/** @typedef {{match: Match, log: any[], changes: Change[]}} Story Of one version. */
/** @typedef {Omit<Api.EarlierMatch, "play"> & {play: {title?: string, setup?: any}}} Details */

const MOST_MOVES_TOLD = 12;

/** @param {Api.HistoryEntry} entry */
export const actionWords = ({ action }) => named("story-action", action);

/**
 * @param {Api.Outcome | null} outcome
 * @param {Names} names
 */
export function resultWords(outcome, names) {
  const side = (/** @type {Api.Side} */ { rank, seats, score }) =>
    score === null
      ? t("story-side", { rank, names: seats.map(names) })
      : t("story-side-scored", { rank, names: seats.map(names), score });
  return outcome?.sides.map(side).join(", ") ?? t("story-no-result");
}

/** @param {string | undefined} house */
const houseWords = (house) => (house ? named("house", house) : capital(t("story-no-house")));

/** @param {string} date */
const dayAndMonth = (date) =>
  new Date(date).toLocaleDateString(locale(), { day: "numeric", month: "short", timeZone: "UTC" });

/**
 * @param {Details} before
 * @param {Details} after
 * @param {(id: string | null) => {name: string} | null} player
 */
function differences(before, after, player) {
  const [was, is] = [namesOf(before.players.map(player)), namesOf(after.players.map(player))];
  /** @type {(words: (details: Details, names: Names) => string, name?: string) => string[]} */
  const told = (words, name = "") => {
    const [one, other] = [words(before, was), words(after, is)];
    return one === other ? [] : [`${name}${one} → ${other}`];
  };
  const quoted = (/** @type {string?} */ text) =>
    text ? t("story-quoted", { text }) : t("story-none");
  const sameYear = before.played_on.slice(0, 4) === after.played_on.slice(0, 4);
  const sameSize = before.players.length === after.players.length;
  const houses = (/** @type {Details} */ { play: { setup } }) =>
    setup?.houses ?? setup?.seats?.map((/** @type {{house?: string}} */ seat) => seat.house) ?? [];
  const bySeat = after.players.flatMap((_, seat) => [
    ...told((_, names) => names(seat)),
    ...told((details) => houseWords(houses(details)[seat]), `${is(seat)}: `),
  ]);
  const rest = (/** @type {Details} */ { play }) => ({ ...play.setup, houses: null, seats: null });
  const standing = (/** @type {Details} */ { outcome }) => resultWords(outcome, String);
  return [
    ...told(({ played_on }) => (sameYear ? dayAndMonth(played_on) : day(played_on))),
    ...told(({ play }) => play.title ?? ""),
    ...(sameSize
      ? bySeat
      : told(({ players }, names) => players.map((_, seat) => names(seat)).join(", "))),
    ...(sameSize && !same(rest(before), rest(after)) ? [t("story-other-set-up")] : []),
    ...told(
      ({ roles, guests }) => quoted([roles, guests].flat().filter(Boolean).join(", ")),
      `${t("extras-title")}: `,
    ),
    ...told(({ minutes }) => String(minutes ?? t("story-none")), `${t("extras-minutes")}: `),
    ...told(({ counts }) => (counts ? t("story-counts") : t("story-does-not-count"))),
    ...told(({ location }) => quoted(location), `${t("common-location")}: `),
    ...told(({ notes }) => quoted(notes), `${t("common-notes")}: `),
    ...(standing(before) === standing(after)
      ? []
      : told(({ outcome }, names) => resultWords(outcome, names))),
  ];
}

/**
 * What the log lost and gained.
 * @param {Match} match
 * @param {any[]} before
 * @param {any[]} after
 * @param {(index: number) => number | false | undefined} roundAt
 */
function logDifferences(match, before, after, roundAt) {
  const shortest = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shortest && same(before[start], after[start])) start++;
  while (end < shortest - start && same(before.at(-1 - end), after.at(-1 - end))) end++;
  const [lost = "", gained = ""] = [before, after].map((log) => {
    const moves = log.slice(start, log.length - end);
    if (moves.length > MOST_MOVES_TOLD) return t("story-moves", { count: moves.length });
    return moves.map((move) => moveWords(match, move)).join(". ");
  });
  if (!lost && !gained) return [];
  const isPlain = !lost || (!gained && end === 0);
  const change = isPlain ? lost + gained : `${lost} → ${gained || t("story-nothing")}`;
  const round = roundAt(start);
  return [round ? t("story-in-round", { round, change }) : change];
}

/**
 * Works back from the match as it is, since each entry of the history holds what came before it.
 * @param {Match} match
 * @param {any[]} log
 * @param {Api.HistoryEntry[]} history
 * @param {{id: string, name: string}[]} roster
 * @returns {Change[]} The oldest first.
 */
function tell(match, log, history, roster) {
  const player = (/** @type {string?} */ id) =>
    id ? (roster.find((known) => known.id === id) ?? { name: t("story-former-player") }) : null;
  const spans = roundsOf(match, log);
  const { location = null, notes = null, setup } = match;
  /** @type {Details} */
  let after = {
    ...match,
    location,
    notes,
    players: seatsOf(match),
    play: { title: titleOf(match), setup },
  };
  let logAfter = log;
  const changes = [];
  for (const [index, entry] of [...history.entries()].reverse()) {
    const removed = ("removed_moves" in entry && entry.removed_moves) || [];
    const length = history[index - 1]?.move_count ?? entry.move_count;
    const logBefore = [...logAfter.slice(0, length - removed.length), ...removed];
    // Rounds are known only for the moves that still stand.
    const roundAt = (/** @type {number} */ at) =>
      same(logAfter[at], log[at]) && spans.find(({ to }) => at < to)?.round;
    const before = /** @type {Details} */ (entry.before ?? after);
    const moves = logDifferences(match, logBefore, logAfter, roundAt);
    const details = entry.action === "undone" ? [] : differences(before, after, player);
    changes.unshift({ entry, lines: [...moves, ...details], removed });
    [after, logAfter] = [
      entry.action === "moves_added" ? { ...after, outcome: null } : before,
      logBefore,
    ];
  }
  return changes;
}

/** @returns {Promise<Story>} */
export async function loadStory() {
  for (;;) {
    /** @type {Match} */
    const match = await get(matchApi);
    const log = match.move_count > 0 ? await loadLog() : [];
    /** @type {Api.HistoryEntry[]} */
    const history = await all(`${matchApi}/history`);
    // A write between these reads has left them at odds.
    if ((history.at(-1)?.version ?? 0) > match.version) continue;
    const seated = match.players.flatMap((player) => player ?? []);
    const hasOthers = history.some(({ before }) => before && !same(before.players, seatsOf(match)));
    const roster = hasOthers ? await all(`${clubApi}/players`) : seated;
    return { match, log, changes: tell(match, log, history, roster) };
  }
}

/**
 * @param {Change[]} changes
 * @param {(entry: Api.HistoryEntry) => Node | null} [below] What stands under each.
 */
export const changeList = (changes, below) =>
  h(
    "ul.story",
    changes.map(({ entry, lines }) =>
      h(
        "li",
        h("b", actionWords(entry)),
        " ",
        h("small", [entry.token_name, moment(entry.changed_at)].filter(Boolean).join(" · ")),
        lines.length > 0 && h("p", lines.join(", ")),
        entry.reason && h("p", t("reason-given", { text: entry.reason })),
        below?.(entry),
      ),
    ),
  );
