// The moves and duels of Magistrar, as sentences.

import { t } from "../../lib/language.js";

/** @import { Names } from "../../lib/words.js" */

/** @param {number} position */
export function pawn(position) {
  if (position > 0) return t("magistrar-form-light", { steps: position });
  return position < 0 ? t("magistrar-form-dark", { steps: -position }) : "0";
}

/** @param {string} name @param {number} steps */
const moved = (name, steps) =>
  steps
    ? t("magistrar-log-moved", { name, distance: pawn(steps) })
    : t("magistrar-log-stayed", { name });

/**
 * @param {Api.MagistrarMove} move
 * @param {Names} names
 */
export function words(move, names) {
  switch (move.type) {
    case "draw":
      return t("magistrar-log-draw", { name: names(move.seat), chips: move.chips });
    case "place":
      return t("magistrar-log-place", { name: names(move.seat), spells: move.spells });
    case "direct":
      return t("magistrar-log-direct", { name: names(move.seat), towards: move.towards });
    case "adjust": {
      const { seat, steps = 0, honoris = 0, note } = move;
      const card = note || t("magistrar-log-a-card");
      return t("magistrar-log-card", { card, pawn: moved(names(seat), steps), honoris });
    }
    case "declare_round": {
      const pawns = move.steps.map((steps, seat) => moved(names(seat), steps));
      return typeof move.marker === "number"
        ? t("magistrar-log-round", { pawns, name: names(move.marker) })
        : t("magistrar-log-round-drawn", { pawns });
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
    const name = names(seat);
    return won.length > 0
      ? t("magistrar-form-duels-won", { name, count: won.length, duels: won })
      : t("magistrar-form-no-duels-won", { name });
  });
  return duels.length > 0 && t("magistrar-form-duels", { round, wins });
}
