// The moves of Defence Against the Dark Arts, as sentences.

import { t } from "../../lib/language.js";

/**
 * @param {Api.DarkArtsMove} move
 * @param {import("../../lib/words.js").Names} names
 * @param {(id: string) => string} cardName
 */
export function words(move, names, cardName) {
  const name = "seat" in move ? names(move.seat) : "";
  switch (move.type) {
    case "turn": {
      const parts = [
        t("dark-arts-log-turn-attack", { count: move.attack ?? 0 }),
        move.health && t("dark-arts-log-turn-health", { count: move.health }),
        move.influence && t("dark-arts-log-turn-influence", { count: move.influence }),
        move.opponent_health &&
          t("dark-arts-log-turn-opponent-health", { count: move.opponent_health }),
        move.bought?.length && t("dark-arts-log-turn-bought", { cards: move.bought.map(cardName) }),
      ];
      return t("dark-arts-log-turn", { name, parts: parts.filter(Boolean) });
    }
    case "open_round":
      return t("dark-arts-log-open", { name: names(move.first) });
    case "declare_round":
      return t("dark-arts-log-round", { name: names(move.winner) });
    case "play":
      return t("dark-arts-log-play", { name, cards: move.cards.map(cardName) });
    case "use_ally":
      return t("dark-arts-log-use", { name, card: cardName(move.card) });
    case "buy":
      return t("dark-arts-log-buy", { name, card: cardName(move.card) });
    case "attack":
      return move.amount
        ? t("dark-arts-log-attack-for", { name, count: move.amount })
        : t("dark-arts-log-attack", { name });
    case "heal":
      return move.amount
        ? t("dark-arts-log-heal-by", { name, count: move.amount })
        : t("dark-arts-log-heal", { name });
    case "choose":
      return t("dark-arts-log-choose", { name, option: cardName(move.option) });
    case "chance":
      return t("dark-arts-log-chance", { cards: move.cards.map(cardName) });
    case "end_turn":
      return t("dark-arts-log-end-turn", { name });
    case "correct_tokens":
      return t("dark-arts-log-correct-tokens", { name });
    case "correct_card":
      return t("dark-arts-log-correct-card", {
        name,
        card: cardName(move.card),
        from: move.from,
        to: move.to,
      });
    case "skip_step":
      return t("dark-arts-log-skip");
  }
}
