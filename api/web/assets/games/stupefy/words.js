// The moves of Stupefy!, as sentences.

import { count, figure, label, listed } from "../../lib/words.js";

/** @import { Names } from "../../lib/words.js" */

/** @param {Api.StupefyReward} reward */
export const rewardName = (reward) => label(reward.replace(/^points_(\d+)/, "$1 points"));

/**
 * @param {Extract<Api.StupefyMove, {type: "declare_round"}>} move
 * @param {Names} names
 */
function gains({ point_cards = {}, seats, prefect }, names) {
  const houses = Object.entries(point_cards).map(
    ([house, points]) => points && `${label(house)} ${figure(points)} points`,
  );
  const players = seats.map(({ potions, favours, delay_tokens }, seat) => {
    const got = [
      potions && count(potions, "potion"),
      favours && count(favours, "favour"),
      delay_tokens && count(delay_tokens, "delay token"),
    ].filter((words) => typeof words === "string");
    return got.length > 0 && `${names(seat)} ${listed(got)}`;
  });
  const crowned = typeof prefect === "number" && `${names(prefect)} is prefect`;
  return [...houses, ...players, crowned].filter(Boolean).join("; ") || "Nobody gained anything";
}

/**
 * @param {Api.StupefyMove} move
 * @param {Names} names
 */
export function words(move, names) {
  switch (move.type) {
    case "reveal": {
      const copies = (/** @type {Api.StupefyReward} */ reward) =>
        `${move.rewards.filter((card) => card === reward).length} × ${rewardName(reward)}`;
      return `Turned up ${[...new Set(move.rewards)].map(copies).join(", ").toLowerCase()}`;
    }
    case "cast": {
      const casts = move.spells.map(({ spell, target }, seat) => {
        const at = typeof target === "number" ? names(target) : spell === "stupefy" && "nobody";
        return `${names(seat)} cast ${label(spell)}${at ? ` at ${at}` : ""}`;
      });
      return casts.join("; ");
    }
    case "take":
      return `${names(move.seat)} picked ${rewardName(move.reward).toLowerCase()}`;
    case "declare_round":
      return gains(move, names);
  }
}
