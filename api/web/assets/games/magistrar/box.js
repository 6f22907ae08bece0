// What a table is asked about its box of Magistrar.

import { t } from "../../lib/language.js";

export const ROUNDS = 5;

/** @type {import("../entry.js").Question[]} */
export const box = [
  {
    setting: "track_honoris",
    list: {
      entry: (index) =>
        index ? t("numbers-track-steps", { count: index }) : t("numbers-track-middle"),
      shown: 12,
    },
  },
  {
    setting: "marker_honoris",
    list: {
      entry: (index) => t("common-round", { round: index + 1 }),
      shown: ROUNDS,
      isFixed: true,
    },
  },
  {
    setting: "gold_steps",
    applies: (setup) => !!setup.variants?.includes("grand_mage"),
  },
];
