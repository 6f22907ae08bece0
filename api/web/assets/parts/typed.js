// What has been typed for a match. It belongs to the version that was shown while it was typed,
// and goes over to a newer one only if that changes nothing about it, or if the person says so.

import { merge, same } from "../lib/merge.js";
import { seatsOf, titleOf } from "./match.js";

/** @import { Match, Tab } from "./match.js" */

/**
 * @typedef {object} Typed
 * @property {Match} match The version that it belongs to.
 * @property {string} step
 * @property {any} blank The form with nothing typed.
 * @property {any} [offered] What it opened on instead, as after an undo.
 * @property {any} value
 * @property {number} since The version that the form was opened on.
 * @property {number} [cameBack] When it was typed, if that was on an earlier visit.
 */

/**
 * @param {Match} match
 * @param {Tab} tab
 * @param {unknown} [offered]
 * @returns {Typed}
 */
export const fresh = (match, { entry }, offered) => ({
  match,
  step: entry.step,
  blank: entry.blank(),
  offered,
  value: structuredClone(offered ?? entry.blank()),
  since: match.version,
});

/** @param {Typed} typed */
export const isTouched = ({ blank, offered, value }) => !same(offered ?? blank, value);

/** @param {Typed} typed */
export const isBlank = ({ blank, offered, value }) => !offered && same(blank, value);

/** All that a move or a result rests on. @param {Match} match */
function play(match) {
  const { setup, sheet, state, rounds, outcome, move_count, voided } = match;
  return [seatsOf(match), titleOf(match), setup, sheet, state, rounds, outcome, move_count, voided];
}

/**
 * The same changes, made to the form of a newer version.
 * @param {Typed} typed
 * @param {Match} match
 * @param {Tab} tab
 * @returns {Typed}
 */
export function carried(typed, match, tab) {
  const next = fresh(match, tab);
  return { ...next, value: merge(typed.blank, typed.value, next.blank).merged };
}

/**
 * Carries a draft over to a newer version if nothing that it rests on has changed.
 * @param {Typed} typed
 * @param {Match} match
 * @param {Tab | undefined} tab The newer version's.
 * @returns {Typed}
 */
export function caughtUp(typed, match, tab) {
  if (!tab) return typed;
  if (same(play(typed.match), play(match)) && !tab.entry.merges) return { ...typed, match };
  if (tab.entry.step !== typed.step) return typed;
  if (tab.entry.merges) {
    const { clashes } = merge(typed.blank, typed.value, tab.entry.blank());
    const { since, cameBack } = typed;
    return clashes.length > 0 ? typed : { ...carried(typed, match, tab), since, cameBack };
  }
  const added = match.move_count - typed.match.move_count;
  const onlyGrew = added === match.version - typed.match.version;
  return onlyGrew && tab.entry.isStillDue?.(typed.value) ? { ...typed, match } : typed;
}
