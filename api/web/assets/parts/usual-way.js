// The tab on which the table page opens: the way in which the club last entered this game.

import { all, clubApi, get } from "../lib/api.js";
import { titleOf } from "./match.js";

/** @import { Match } from "./match.js" */
/** @import { Story } from "./story.js" */

const MATCHES_LOOKED_AT = 10;

/**
 * None for a match that is not begun, and for placings that were imported or only reported, which
 * say nothing of how the club keeps score.
 * @param {Match} match
 */
async function wayOf({ id, version, move_count, rounds, sheet, outcome }) {
  if (move_count > 0) return Object(rounds.at(-1)).declared ? "Round" : "Moves";
  if (sheet) return "Sheet";
  if (!outcome || version === 1) return undefined;
  /** @type {Api.HistoryEntry[]} */
  const history = await all(`${clubApi}/matches/${id}/history`);
  const endedRunning = history.some(
    ({ action, before }) => action === "result_set" && !before?.outcome,
  );
  return endedRunning ? "Placings" : undefined;
}

/**
 * @param {Story} story
 * @returns {Promise<string[]>} Names of tabs, the most wanted first.
 */
export async function usualWays({ match, log }) {
  const last = log.filter(({ type }) => type !== "adjust").at(-1);
  if (last) return [last.type === "declare_round" ? "Round" : "Moves", "Round"];
  const title = titleOf(match);
  const query = new URLSearchParams({ game: match.game, ...(title && { title }) });
  const { items } = await get(`${clubApi}/matches?${query}&limit=${MATCHES_LOOKED_AT}`);
  for (const earlier of items) {
    const way = await wayOf(earlier);
    if (way) return [way, "Round"];
  }
  return ["Round"];
}
