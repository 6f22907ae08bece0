// A match's moves in words, and the rounds that they fall into.

import { GAMES } from "../games/index.js";
import { t } from "../lib/language.js";
import { namesIn } from "../lib/words.js";

/** @import { Match } from "./match.js" */

/**
 * @param {Match} match
 * @param {any} move
 */
export const moveWords = (match, move) =>
  GAMES[match.game]?.words(move, namesIn(match)) ?? t("log-unknown-move");

/**
 * Where each round starts and ends in the log. The last may be unfinished, and has no summary then.
 * @param {Match} match
 * @param {any[]} log
 * @returns {{round: number, from: number, to: number, summary?: unknown}[]}
 */
export function roundsOf({ game, rounds }, log) {
  const spans = [];
  let from = 0;
  for (const summary of rounds ?? []) {
    const isLast = (/** @type {number} */ index) => {
      const next = log[index + 1];
      if (!next) return true;
      if ("declared" in summary && summary.declared) return log[index].type === "declare_round";
      return (
        next.type === "declare_round" || GAMES[game]?.opensRound(next, log.slice(from, index + 1))
      );
    };
    let last = from;
    while (!isLast(last)) last++;
    spans.push({ round: summary.round, from, to: last + 1, summary });
    from = last + 1;
  }
  if (from < log.length) spans.push({ round: spans.length + 1, from, to: log.length });
  return spans;
}

/**
 * The form in which a move is entered.
 * @param {Match} match As it stands before the move.
 * @param {{type: string}} move
 */
export function entryOf(match, { type }) {
  const [game, names] = [GAMES[match.game], namesIn(match)];
  if (type === "declare_round" || type === "round") return game?.round(match, names);
  if (type === "finish") return game?.finish?.(match);
  return type === "adjust" ? game?.aside?.(match, names) : game?.move(match, names);
}
