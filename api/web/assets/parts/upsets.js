// What a change upsets in a tournament: its winner, its bracket, or who qualifies from it.

import { Refused, send } from "../lib/api.js";
import { t } from "../lib/language.js";

/** @import { Call } from "../lib/api.js" */

/**
 * An answer's warnings about a tournament, as one text. Empty if it has none.
 * @param {{warnings?: {message: string, tournament_id?: string}[]}} answer
 */
export const upsetWords = ({ warnings = [] }) =>
  warnings.flatMap(({ message, tournament_id }) => (tournament_id ? message : [])).join(" ");

/**
 * Tries a correction of a tournament's game, and asks if it would upset something. Gives the call
 * to send, or is refused if the answer is no.
 * @param {Call} call
 */
export async function tryFirst(call) {
  // A refusal is left to the call itself, whose caller knows what to make of one.
  const path = `${call.path}${call.path.includes("?") ? "&" : "?"}dry_run=true`;
  const words = upsetWords(await send({ ...call, path }).catch(() => ({})));
  if (!words || confirm(`${words} ${t("upset-question")}`)) return call;
  throw new Refused({ detail: t("upset-declined") });
}

/**
 * `tryFirst` for any call on a match. Only a change to a tournament's result is tried.
 * @param {import("./match.js").Match} match
 * @param {Call} call
 */
export const askIfUpsetting = ({ tournament, outcome, voided }, call) =>
  tournament && (outcome || voided) ? tryFirst(call) : call;
