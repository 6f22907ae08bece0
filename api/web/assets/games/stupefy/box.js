// What a table is asked about its box of Stupefy!.

import { count } from "../../lib/words.js";

/** @type {import("../entry.js").Question[]} */
export const box = [
  {
    setting: "favour_table",
    name: "Points for favours",
    where: "The table on the four-house box. Copy it to its last row.",
    list: { entry: (index) => count(index + 1, "favour"), shown: 10 },
  },
  {
    setting: "potion_master_points",
    name: "Points for the potion master",
    where: "For most potions. See the rulebook’s final scoring.",
  },
  {
    setting: "potion_master_tie",
    name: "Rule for a tie in potions",
    where: "When several have most. See the potion master in the rulebook.",
    options: [
      { value: "nobody", label: "Nobody scores" },
      { value: "everyone", label: "Each of them scores" },
    ],
  },
  {
    setting: "latecomer_penalty",
    name: "Points that the latecomer loses",
    where: "For most delay tokens. See the latecomer cards, or the final scoring. 0 if none.",
  },
  {
    setting: "delay_token_penalty",
    name: "Points lost for each delay token",
    where: "See the rulebook’s final scoring. 0 if only the latecomer loses points.",
  },
  {
    setting: "time_turner_tokens",
    name: "Delay tokens that a time-turner returns",
    where: "See the card, or the rulebook’s list of rewards. 99 if it returns them all.",
  },
];
