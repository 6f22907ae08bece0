// What a match hands on to the one that is played after it.

import { Refused, clubApi, get } from "../lib/api.js";
import { same } from "../lib/merge.js";
import { isOver, seatsOf, titleOf } from "./match.js";

/** @import { Match } from "./match.js" */

/** As on the wall, a match that nobody has touched for so long is no longer at the table. */
const AT_THE_TABLE_MS = 12 * 3600 * 1000;

/** Odd, so that no id comes round again, and large, so that it meets none that an app counts up. */
const STRIDE = 0x9e3779b97f4b;

/** @param {string} id */
function following(id) {
  const tail = (parseInt(id.slice(-12), 16) + STRIDE) % 2 ** 48;
  return id.slice(0, -12) + tail.toString(16).padStart(12, "0");
}

/**
 * Whether a match is the one that `wanted` would start.
 * @param {Match} match
 * @param {{players: unknown, counts: boolean, play: any}} wanted
 */
function isUnderWay(match, { players, counts, play }) {
  const { game, setup, voided, updated_at } = match;
  return (
    !isOver(match) &&
    !voided &&
    Date.now() - Date.parse(updated_at) < AT_THE_TABLE_MS &&
    same([seatsOf(match), match.counts], [players, counts]) &&
    same([game, titleOf(match), setup], [play.game, play.title, play.setup ?? setup])
  );
}

/**
 * The id for a running match that is played after an earlier one. Every phone works out the same,
 * and the server gives an id to one match only, so the second phone joins the first one's match.
 * @param {string} earlier That match's id.
 * @param {Parameters<typeof isUnderWay>[1]} wanted The body that starts the new one.
 */
export async function rematchId(earlier, wanted) {
  for (let id = following(earlier); ; id = following(id)) {
    try {
      if (isUnderWay(await get(`${clubApi}/matches/${id}`), wanted)) return id;
    } catch (failure) {
      if (failure instanceof Refused && failure.problem.status === 404) return id;
      throw failure;
    }
  }
}

/**
 * The numbers of another box that were chosen for a match. None if it took the club's usual ones,
 * which may have been replaced since.
 * @param {Match} match
 * @param {Api.Ruleset[]} rulesets
 */
export function chosenRuleset({ game, ruleset, created_at }, rulesets) {
  const usual = rulesets.find((one) => one.game === game && one.default);
  const isNewer = usual && Date.parse(usual.created_at) > Date.parse(created_at);
  return ruleset && ruleset !== usual?.id && !isNewer ? ruleset : undefined;
}
