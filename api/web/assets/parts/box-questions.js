// The numbers that a game's box prints and Duelbook does not know, as fields. A field is never
// filled in with a stand-in, so whatever it holds is the club's own number.

import { GAMES } from "../games/index.js";
import { Refused } from "../lib/api.js";
import { choice, field } from "../lib/controls.js";
import { decimal, numberInput } from "../lib/decimals.js";
import { h } from "../lib/dom.js";
import { capital, listed, named, t } from "../lib/language.js";
import { upTo } from "../lib/words.js";

/** @import { Question } from "../games/entry.js" */
/** @typedef {Record<string, any>} Rules The settings that are given. A list may have gaps, as null. */

/**
 * @param {string} game
 * @param {unknown} [setup] Leaves out the questions that do not bear on a game with this set-up.
 */
export const questionsOf = (game, setup) =>
  (GAMES[game]?.box ?? []).filter(({ applies }) => !setup || (applies?.(setup) ?? true));

/**
 * Settings as the end of a sentence: "points for favours and steps for a gold chip".
 * @param {string[]} settings
 */
export const settingWords = (settings) =>
  listed(settings.map((setting) => named("numbers-question", setting)));

/**
 * A number that may be left empty.
 * @param {string} name
 * @param {number | null | undefined} value
 * @param {(value: number | null) => unknown} set
 * @param {string} [hint]
 */
export const numberField = (name, value, set, hint) =>
  field(
    name,
    String(value ?? ""),
    (text) => set(Number.isNaN(decimal(text)) ? null : decimal(text)),
    {
      ...numberInput(),
      inputmode: "numeric",
      hint,
    },
  );

/**
 * A list that is not fixed always has an empty field at its end.
 * @param {NonNullable<Question["list"]>} list
 * @param {(number | null)[]} entries
 * @param {(entries: (number | null)[] | null) => unknown} set
 */
function listFields({ entry, shown, isFixed }, entries, set) {
  const indices = upTo(isFixed ? shown : Math.max(shown, entries.length + 1));
  const setEntry = (/** @type {number} */ index, /** @type {number?} */ value) => {
    const next = indices.map((at) => (at === index ? value : (entries[at] ?? null)));
    while (next.at(-1) === null) next.pop();
    set(next.length > 0 ? next : null);
  };
  const cell = (/** @type {number} */ index) =>
    numberField(entry(index), entries[index], (value) => setEntry(index, value));
  return h("div.cells.many", indices.map(cell));
}

/**
 * @param {Question} question
 * @param {Rules} rules Changed in place.
 * @param {import("../lib/form.js").Cause} cause
 * @param {import("../lib/dom.js").Child} [remark] Stands under the question.
 */
export function questionFields({ setting, list, options }, rules, cause, remark) {
  const name = capital(named("numbers-question", setting));
  const where = named("numbers-where", setting);
  const value = rules[setting];
  const set = (/** @type {unknown} */ given) =>
    given === null ? delete rules[setting] : (rules[setting] = given);
  const unsaid = { value: null, label: t("numbers-not-known") };
  const hint = h("p.hint", where);
  const answer = list
    ? h("fieldset", h("legend", name), hint, listFields(list, value ?? [], set))
    : options
      ? h("div", choice(name, [...options, unsaid], value ?? null, set), hint)
      : numberField(name, value, set, where);
  const refusal = cause.aboutSetting(setting);
  return h("div.question", { "data-key": setting }, answer, remark, refusal);
}

/**
 * The refusal for a list with an empty field before its end, if there is one.
 * @param {string} game
 * @param {Rules} rules
 */
export function gapIn(game, rules) {
  for (const { setting, list } of questionsOf(game)) {
    const entries = rules[setting];
    if (!list || !entries) continue;
    const gap = upTo(list.isFixed ? list.shown : entries.length).find(
      (index) => typeof entries[index] !== "number",
    );
    if (gap === undefined) continue;
    const detail = t("numbers-gap", { entry: list.entry(gap) });
    return new Refused({ detail, pointer: `/rules/${setting}` });
  }
  return null;
}
