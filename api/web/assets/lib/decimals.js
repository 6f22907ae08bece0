// Numbers as people type them. An `<input type="number">` will not do: a browser that is set to
// English drops a comma, and so reads 7,5 as 75.

import { t } from "./language.js";

/**
 * Takes a comma or a full stop as the decimal sign. But a sign that is not the language's own,
 * before exactly three digits, may group thousands, and is not guessed at.
 */
function pattern() {
  const other = t("decimal-sign") === "," ? "[.]" : ",";
  return String.raw`\s*[+\-−]?(?![1-9]\d{0,2}${other}\d{3}\s*$)(\d+[.,]?\d*|[.,]\d+)\s*`;
}

/**
 * @param {string} typed
 * @returns {number} NaN for what is no number.
 */
export const decimal = (typed) =>
  new RegExp(`^${pattern()}$`).test(typed)
    ? Number(typed.replace(",", ".").replace("−", "-"))
    : NaN;

/**
 * A number, as it stands in a field.
 * @param {number} number
 */
export const typedForm = (number) => String(number).replace(".", t("decimal-sign"));

/** The attributes of a field for a number. Its form is not sent while `decimal` cannot read it. */
export const numberInput = () => ({
  type: "text",
  "data-number": true,
  autocomplete: "off",
  pattern: pattern(),
  title: t("number-how-to-type"),
});
