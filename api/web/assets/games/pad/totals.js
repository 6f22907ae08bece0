// What a pad comes to while it is being filled in, with no need of a connection. Only the server's
// count is stored.

import { t } from "../../lib/language.js";

/** @typedef {Api.StoredPadRow} Row */

/**
 * Plain points are a pad of one row.
 * @param {Api.StoredOtherRules} rules
 * @returns {Row[]}
 */
export const rowsOf = ({ pad }) => (pad?.rows?.length ? pad.rows : [{ name: t("pad-points") }]);

/**
 * @param {Row} row
 * @param {number} value One side's.
 * @param {number[]} all Every side's.
 */
export function pointsOf({ each, table, most, fewest, tie, tie_break }, value, all) {
  if (tie_break) return 0;
  if (table) return table[Math.min(value, table.length) - 1] ?? 0;
  const prize = most ?? fewest ?? null;
  if (prize === null) return value * (each ?? 1);
  const best = prize === most ? Math.max(1, ...all) : Math.min(...all);
  const level = all.filter((other) => other === best).length;
  if (value !== best || (tie === "nobody" && level > 1)) return 0;
  const part = Math.abs(prize) / (tie === "everyone" ? 1 : level);
  return Math.sign(prize) * (tie === "shared_up" ? Math.ceil(part) : Math.floor(part));
}

/** How a row scores, in a few words. @param {Row} row */
export function rowWords({ each, table, most, fewest, tie_break }) {
  if (tie_break) return t("pad-row-tie-break");
  if (table) return t("pad-row-by-table", { entries: table });
  if (typeof most === "number") return t("pad-row-most", { points: most });
  if (typeof fewest === "number") return t("pad-row-fewest", { points: fewest });
  return typeof each === "number" && t("pad-row-each", { points: each });
}
