// What a table is asked about its box of Magistrar.

import { count } from "../../lib/words.js";

export const ROUNDS = 5;

/** @type {import("../entry.js").Question[]} */
export const box = [
  {
    setting: "track_honoris",
    name: "Honoris along the track",
    where:
      "Start at the middle of the track, and copy one side to its very end. More fields appear.",
    list: { entry: (index) => (index ? count(index, "step") : "Middle"), shown: 12 },
  },
  {
    setting: "marker_honoris",
    name: "Honoris for the round markers",
    where: "See the five duel markers, or the rulebook’s final scoring.",
    list: { entry: (index) => `Round ${index + 1}`, shown: ROUNDS, isFixed: true },
  },
  {
    setting: "gold_steps",
    name: "Steps for a gold chip",
    where: "Only for the grand mage game. See its part of the rulebook.",
    applies: (setup) => !!setup.variants?.includes("grand_mage"),
  },
];
