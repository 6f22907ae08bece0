// A pad as it is drawn: a column of boxes for each side, under its running total.

import { numberInput, soFar } from "../../lib/decimals.js";
import { control, h } from "../../lib/dom.js";
import { figure, t } from "../../lib/language.js";
import { pointsOf, rowWords } from "./totals.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Names } from "../../lib/words.js" */
/** @import { Row } from "./totals.js" */
/** @typedef {{seats: number[], score?: number | null}} Side With its score before this filling-in. */
/** @typedef {{cells: {text: string}[]}} Column One side's boxes as typed. An empty one is 0. */

/** The letters that fit across a phone's grid. */
const LETTERS = 21;
const FEWEST_LETTERS = 4;

/** A box for a whole number, or a sum of them. */
export const wholeInput = () => ({
  ...numberInput(),
  pattern: String.raw`\s*([+\-−]\s*)?\d+\s*([+\-−]\s*\d+\s*)*`,
  title: t("pad-whole-numbers"),
});

/**
 * @param {Row[]} rows
 * @param {number[]} [values]
 * @returns {Column}
 */
export const typedColumn = (rows, values) => ({
  cells: rows.map((_, row) => ({ text: String(values?.[row] ?? "") })),
});

/** @param {Column} column */
export const valuesOf = ({ cells }) => cells.map(({ text }) => soFar(text));

/** @param {Side} side @param {Names} names */
const nameOf = ({ seats }, names) => seats.map(names).join(", ");

/**
 * Each side's name, cut to its column. The last letter stays, which tells "Guest 1" from "Guest 2".
 * @param {Side[]} sides
 * @param {Names} names
 */
function shortNames(sides, names) {
  const room = Math.max(FEWEST_LETTERS, Math.floor(LETTERS / sides.length));
  return sides.map((side) => {
    const letters = [...nameOf(side, names)];
    if (letters.length <= room) return letters.join("");
    return `${letters.slice(0, room - 2).join("")}…${letters.at(-1)}`;
  });
}

/**
 * @param {Row[]} rows
 * @param {Side[]} sides
 * @param {Column[]} columns For each side. Changed in place.
 * @param {Names} names
 * @returns {Child}
 */
export function grid(rows, sides, columns, names) {
  const [values, short] = [columns.map(valuesOf), shortNames(sides, names)];
  const inRow = (/** @type {number} */ row) => values.map((own) => own[row] ?? 0);
  // A row that nobody has come to yet would give everyone the points for fewest.
  const isBegun = (/** @type {number} */ row) => columns.some(({ cells }) => cells[row]?.text);
  const total = (/** @type {Side} */ { score }, /** @type {number} */ side) => {
    const points = rows.map((row, at) =>
      isBegun(at) ? pointsOf(row, inRow(at)[side] ?? 0, inRow(at)) : 0,
    );
    return h("b.pad-total", figure(points.reduce((sum, each) => sum + each, score ?? 0)));
  };
  /** @type {(row: number, side: Side, index: number) => HTMLElement} */
  const box = (row, side, index) => {
    const cell = columns[index]?.cells[row] ?? { text: "" };
    return h("input", {
      ...wholeInput(),
      "aria-label": t("control-whose", { field: rows[row]?.name, name: nameOf(side, names) }),
      placeholder: rows.length > 1 && short[index],
      value: cell.text,
      oninput: (event) => (cell.text = control(event).value),
    });
  };
  const caption = (/** @type {Row} */ row) => h("p", row.name, " ", h("small", rowWords(row)));
  if (rows.length === 1) {
    const line = (/** @type {Side} */ side, /** @type {number} */ index) =>
      h("div.pad-line", h("span", nameOf(side, names)), box(0, side, index), total(side, index));
    return h("div.pad", rows.map(caption), sides.map(line));
  }
  const heads = sides.map((side, index) => h("span", short[index], total(side, index)));
  const lines = rows.map((row, at) => [
    caption(row),
    h(
      "div.pad-columns",
      sides.map((side, index) => box(at, side, index)),
    ),
  ]);
  return h("div.pad", h("div.pad-columns.column-heads", heads), lines);
}

/**
 * What each side scored in each round, the latest first.
 * @param {Api.OtherRound[]} rounds
 * @param {Side[]} sides
 * @param {Names} names
 */
export function roundList(rounds, sides, names) {
  const across = (/** @type {string[]} */ texts) =>
    h(
      "div.pad-columns",
      texts.map((text) => h("span", text)),
    );
  const lines = rounds.map(({ round, sides }) => [
    h("p", h("small", t("common-round", { round }))),
    across(sides.map(({ points }) => figure(points))),
  ]);
  const title = h("p.title", t("match-page-round-by-round"));
  return h("div.pad.card", title, across(shortNames(sides, names)), lines.reverse());
}
