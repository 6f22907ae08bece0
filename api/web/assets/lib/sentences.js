// The server's refusals and warnings, as a form shows them: with players for seats, and with the
// form's own words for a field.

import { h } from "./dom.js";
import { named, t, worded } from "./language.js";

/** @import { Wording } from "./language.js" */
/** @import { Names } from "./words.js" */

/**
 * "/moves/0/seats/1/potions" is "Ben’s potions".
 * @param {string} pointer
 * @param {Names} [names]
 */
function fieldAt(pointer, names) {
  const steps = pointer.split("/").filter((step) => /\D/.test(step));
  const [last = "entry", parent] = steps.reverse();
  if (parent === "point_cards") return t("field-of-house", { house: last });
  const field = parent === "rules" ? named("setting-name", last) : named("field-name", last);
  const seat = /\/(?:seats|steps)\/(\d+)/.exec(pointer)?.[1];
  return seat && names
    ? t("field-of-player", { name: names(Number(seat)), field })
    : t("field-alone", { field });
}

/**
 * A refusal about one field has it as its `subject`.
 * @param {{detail: string, pointer?: string, wording?: object}} problem
 * @param {Names} [names]
 */
export function refusalWords({ detail, pointer, wording }, names) {
  const { id, args } = /** @type {Partial<Wording>} */ (wording ?? {});
  const subject = pointer ? fieldAt(pointer, names) : args?.subject;
  return worded({ wording: { id, args: { ...args, subject } } }, names) ?? detail;
}

/**
 * @param {{message: string, wording?: object}} warning
 * @param {Names} [names]
 */
export const warningWords = (warning, names) => worded(warning, names) ?? warning.message;

/**
 * A sentence as children for `h`, with the API's names that it has in backticks set as code.
 * @param {string} sentence
 */
export const withCode = (sentence) =>
  sentence.split(/`([a-z_0-9]+)`/).map((part, index) => (index % 2 ? h("code", part) : part));
