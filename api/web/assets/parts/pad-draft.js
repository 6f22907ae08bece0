// A pad as it stands in the form that makes it, and the patterns to start from.

import { soFar } from "../lib/decimals.js";
import { t } from "../lib/language.js";
import { same } from "../lib/merge.js";

/** @typedef {{name: string, way: string, points: string, tie: string}} RowDraft */
/** @typedef {{rows: RowDraft[], by_round: boolean, ends_at: string, rounds: string}} PadDraft */

/** The fields that say how a row scores. A row with none is `plain`. */
export const WAYS = /** @type {const} */ (["each", "table", "most", "fewest", "tie_break"]);

/** @param {string} way */
export const isMajority = (way) => way === "most" || way === "fewest";

/** @returns {{value: string, label: string, pad: Api.StoredPad}[]} */
export const patterns = () => [
  {
    value: "categories",
    label: t("pad-pattern-categories"),
    pad: { rows: [{ name: "" }, { name: "" }, { name: "" }] },
  },
  { value: "hands", label: t("pad-pattern-hands"), pad: { by_round: true, ends_at: 100 } },
  { value: "rounds", label: t("pad-pattern-rounds"), pad: { by_round: true, rounds: 10 } },
  {
    value: "sets",
    label: t("pad-pattern-sets"),
    pad: {
      rows: [
        { name: t("pad-points") },
        { name: t("pad-example-sets"), table: [1, 4, 9, 16] },
        { name: t("pad-example-majority"), most: 10 },
      ],
    },
  },
];

/** @param {Api.StoredPadRow} row @returns {RowDraft} */
export function rowDraft(row) {
  const way = WAYS.find((way) => (row[way] ?? false) !== false) ?? "plain";
  const points = row.table?.join(" ") ?? String(row.each ?? row.most ?? row.fewest ?? "");
  return { name: row.name, way, points, tie: row.tie ?? "" };
}

/** @param {Api.StoredPad} pad @returns {PadDraft} */
export const padDraft = ({ rows = [], by_round = false, ends_at, rounds }) => ({
  rows: rows.map(rowDraft),
  by_round,
  ends_at: String(ends_at ?? ""),
  rounds: String(rounds ?? ""),
});

/** @param {RowDraft} row */
function builtRow({ name, way, points, tie }) {
  const entries = points.split(/[\s,;]+/).filter(Boolean);
  const value = way === "table" ? entries.map(soFar) : way === "tie_break" || soFar(points);
  return {
    name: name.trim(),
    ...(way !== "plain" && { [way]: value }),
    ...(isMajority(way) && tie && { tie }),
  };
}

/** A plain row that has been left without a name is dropped. @param {PadDraft} draft */
export function builtPad({ rows, by_round, ends_at, rounds }) {
  const used = rows.filter(({ name, way }) => name.trim() || way !== "plain");
  const end = (/** @type {string} */ typed) => (typed.trim() ? soFar(typed) : undefined);
  return {
    ...(used.length > 0 && { rows: used.map(builtRow) }),
    ...(by_round && { by_round, ends_at: end(ends_at), rounds: end(rounds) }),
  };
}

/**
 * Reads a pad, or a title that has one. Null for any text of which the form would lose something.
 * @param {string} text
 */
export function pastedPad(text) {
  try {
    /** @type {(name: string, value: any) => unknown} */
    const withoutDefaults = (name, value) =>
      value === false || (name === "rows" && value?.length === 0) ? undefined : value;
    const parsed = JSON.parse(text, withoutDefaults);
    const pad = parsed.pad ?? parsed;
    const draft = padDraft(pad);
    return same(builtPad(draft), pad) ? draft : null;
  } catch {
    return null;
  }
}
