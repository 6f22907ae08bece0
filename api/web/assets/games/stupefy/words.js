// The moves of Stupefy!, as sentences.

import { t } from "../../lib/language.js";

/** @import { Names } from "../../lib/words.js" */

/**
 * @param {Extract<Api.StupefyMove, {type: "declare_round"}>} move
 * @param {Names} names
 */
function gains({ point_cards = {}, seats, prefect }, names) {
  const houses = Object.entries(point_cards).map(
    ([house, points]) => points && t("stupefy-log-house-gain", { house, points }),
  );
  const players = seats.map(({ potions, favours, delay_tokens }, seat) => {
    const got = [
      potions && t("stupefy-count-potions", { count: potions }),
      favours && t("stupefy-count-favours", { count: favours }),
      delay_tokens && t("stupefy-count-delay-tokens", { count: delay_tokens }),
    ].filter((words) => typeof words === "string");
    return got.length > 0 && t("stupefy-log-player-gain", { name: names(seat), gains: got });
  });
  const crowned = typeof prefect === "number" && t("stupefy-log-prefect", { name: names(prefect) });
  return [...houses, ...players, crowned].filter(Boolean).join("; ") || t("stupefy-log-no-gains");
}

/**
 * @param {Api.StupefyMove} move
 * @param {Names} names
 */
export function words(move, names) {
  switch (move.type) {
    case "reveal": {
      const copies = (/** @type {Api.StupefyReward} */ reward) =>
        t("stupefy-log-copies", {
          count: move.rewards.filter((card) => card === reward).length,
          reward,
        });
      return t("stupefy-log-reveal", { cards: [...new Set(move.rewards)].map(copies) });
    }
    case "cast": {
      const casts = move.spells.map(({ spell, target }, seat) => {
        const name = names(seat);
        if (typeof target === "number")
          return t("stupefy-log-cast-at", { name, spell, target: names(target) });
        return spell === "stupefy"
          ? t("stupefy-log-cast-at-nobody", { name })
          : t("stupefy-log-cast", { name, spell });
      });
      return casts.join("; ");
    }
    case "take":
      return t("stupefy-log-take", { name: names(move.seat), reward: move.reward });
    case "declare_round":
      return gains(move, names);
  }
}
