// What a table is asked about its box of Stupefy!.

import { t } from "../../lib/language.js";

/** @type {import("../entry.js").Question[]} */
export const box = [
  {
    setting: "favour_table",
    list: { entry: (index) => t("numbers-favours", { count: index + 1 }), shown: 10 },
  },
  { setting: "potion_master_points" },
  {
    setting: "potion_master_tie",
    options: [
      { value: "nobody", label: t("numbers-tie-nobody") },
      { value: "everyone", label: t("numbers-tie-everyone") },
    ],
  },
  { setting: "latecomer_penalty" },
  { setting: "delay_token_penalty" },
  { setting: "time_turner_tokens" },
];
