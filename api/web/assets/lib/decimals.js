// Numbers as people type them, which may be sums such as 38+12−9. An `<input type="number">` will
// not do: a browser that is set to English drops a comma, and so reads 7,5 as 75.

import { enterMovesOn } from "./enter.js";
import { t } from "./language.js";

const SIGN = String.raw`[+\-−]`;

/**
 * Takes a comma or a full stop as the decimal sign. But a sign that is not the language's own,
 * before exactly three digits, may group thousands, and is not guessed at.
 */
function pattern() {
  const other = t("decimal-sign") === "," ? "[.]" : ",";
  const term = String.raw`(?![1-9]\d{0,2}${other}\d{3}(?!\d))(\d+([.,]\d*)?|[.,]\d+)\s*`;
  return String.raw`\s*(${SIGN}\s*)?${term}(${SIGN}\s*${term})*`;
}

/**
 * @param {string} typed A number, or a sum of numbers.
 * @returns {number} NaN for what is neither.
 */
export function decimal(typed) {
  if (!new RegExp(`^${pattern()}$`).test(typed)) return NaN;
  const plain = typed.replace(/\s/g, "").replace(/,/g, ".").replace(/−/g, "-");
  const terms = plain.split(/(?=[+-])/);
  // Rounding to the longest fraction makes 0.1+0.2 equal to another player's 0.3.
  const places = Math.max(...terms.map((term) => term.split(".")[1]?.length ?? 0));
  const total = terms.reduce((sum, term) => sum + Number(term), 0);
  return Number(total.toFixed(Math.min(places, 20)));
}

/**
 * What a box comes to while it is being typed in: 38 for "38+", and 0 for what is no number.
 * @param {string} typed
 */
export const soFar = (typed) => decimal(typed.replace(new RegExp(`${SIGN}\\s*$`), "")) || 0;

/**
 * Whether a sign follows a figure.
 * @param {string} typed
 */
export const isSum = (typed) => new RegExp(`[\\d.,]\\s*${SIGN}`).test(typed);

/**
 * A number, as it stands in a field.
 * @param {number} number
 */
export const typedForm = (number) => String(number).replace(".", t("decimal-sign"));

/**
 * The attributes of a box for a number. Its form is not sent while `decimal` cannot read it.
 * `sum-keys.js` adds the signs that a phone's number pad lacks.
 */
export const numberInput = () => ({
  type: "text",
  "data-number": true,
  autocomplete: "off",
  inputmode: "decimal",
  enterkeyhint: "next",
  pattern: pattern(),
  title: t("number-how-to-type"),
  onkeydown: enterMovesOn,
});
