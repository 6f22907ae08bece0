// The moves and duels of Magistrar, as sentences.

import { count, figure, listed } from "../../lib/words.js";

/** @import { Names } from "../../lib/words.js" */

/** @param {number} position */
export const pawn = (position) =>
  position ? `${Math.abs(position)} ${position > 0 ? "light" : "dark"}` : "0";

/** @param {number} steps */
const moved = (steps) => (steps ? `moved ${pawn(steps)}` : "stayed");

/**
 * @param {Api.MagistrarMove} move
 * @param {Names} names
 */
export function words(move, names) {
  switch (move.type) {
    case "draw":
      return `${names(move.seat)} drew ${move.chips.join(", ")}`;
    case "place":
      return `${names(move.seat)} placed ${move.spells.join(", ")}`;
    case "direct":
      return `${names(move.seat)} moved the pawn towards ${move.towards.join(", ")}`;
    case "adjust": {
      const { seat, steps = 0, honoris = 0, note } = move;
      return `${note || "A card"}: ${names(seat)}’s pawn ${moved(steps)}, with ${figure(honoris)} Honoris`;
    }
    case "declare_round": {
      const pawns = move.steps.map((steps, seat) => `${names(seat)}’s pawn ${moved(steps)}`);
      const taker = typeof move.marker === "number" ? names(move.marker) : "nobody";
      return `${pawns.join("; ")}; ${taker} took the marker`;
    }
  }
}

/**
 * Who won which duels, of this round if they are fought, and else of the last.
 * @param {import("../entry.js").Running<Api.MagistrarMatch>} match
 * @param {Names} names
 */
export function duelsWon({ state, rounds }, names) {
  const { round, duels } = state.duels.length > 0 ? state : (rounds.at(-1) ?? state);
  const wins = state.seats.map(({ seat }) => {
    const won = duels.flatMap(({ winners }, index) => (winners.includes(seat) ? [index + 1] : []));
    return `${names(seat)} won ${count(won.length, "duel")}${won.length ? ` (${listed(won)})` : ""}`;
  });
  return duels.length > 0 && `Round ${round}: ${wins.join("; ")}.`;
}
