// The moves of Defence Against the Dark Arts, as sentences.

import { label, listed } from "../../lib/words.js";

/**
 * @param {Api.DarkArtsMove} move
 * @param {import("../../lib/words.js").Names} names
 * @param {(id: string) => string} cardName
 */
export function words(move, names, cardName) {
  const who = "seat" in move ? names(move.seat) : "";
  const cards = (/** @type {string[]} */ ids) => listed(ids.map(cardName));
  const zone = (/** @type {string} */ id) => label(id).toLowerCase();
  switch (move.type) {
    case "turn": {
      const parts = [
        `${move.attack ?? 0} attack`,
        move.health && `${move.health} health`,
        move.influence && `${move.influence} influence`,
        move.opponent_health && `${move.opponent_health} health for the opponent`,
        move.bought?.length && `bought ${cards(move.bought)}`,
      ];
      return `${who}’s turn: ${parts.filter(Boolean).join(", ")}`;
    }
    case "open_round":
      return `${names(move.first)} opened`;
    case "declare_round":
      return `${names(move.winner)} won the round`;
    case "play":
      return `${who} played ${cards(move.cards)}`;
    case "use_ally":
      return `${who} used ${cardName(move.card)}`;
    case "buy":
      return `${who} bought ${cardName(move.card)}`;
    case "attack":
      return `${who} attacked${move.amount ? ` for ${move.amount}` : ""}`;
    case "heal":
      return `${who} healed${move.amount ? ` by ${move.amount}` : ""}`;
    case "choose":
      return `${who} chose ${cardName(move.option)}`;
    case "chance":
      return `Chance brought ${cards(move.cards)}`;
    case "end_turn":
      return `${who} ended the turn`;
    case "correct_tokens":
      return `${who}’s tokens were corrected`;
    case "correct_card":
      return `${who}’s ${cardName(move.card)} was moved from ${zone(move.from)} to ${zone(move.to)}`;
    case "skip_step":
      return "A step was skipped";
  }
}
