// Labelled controls, big enough for a thumb. Each takes its value, and a function that stores a new one.

import { numberInput, soFar, typedForm } from "./decimals.js";
import { control, h } from "./dom.js";
import { t } from "./language.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @template T
 * @typedef {{value: T, label: Child, tone?: string}} Option
 */

/**
 * @param {Child} words
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export const button = (words, onclick, attributes) =>
  h("button", { type: "button", onclick, ...attributes }, words);

/**
 * @param {string} name
 * @param {string} value
 * @param {(value: string) => unknown} set
 * @param {Attributes & {hint?: string}} [attributes]
 */
export function field(name, value, set, { hint, ...attributes } = {}) {
  const oninput = (/** @type {Event} */ event) => set(control(event).value);
  const input =
    "rows" in attributes
      ? h("textarea", { oninput, ...attributes }, value)
      : h("input", { type: "text", autocomplete: "off", value, oninput, ...attributes });
  return h("div.field", h("label", h("span", name), input), hint && h("p.hint", hint));
}

/**
 * A bare box for a number or a sum, as in a cell of a grid.
 * @param {string} name For those who cannot see where it stands.
 * @param {number} value
 * @param {(value: number) => unknown} set
 */
export const numberBox = (name, value, set) =>
  h("input", {
    ...numberInput(),
    "aria-label": name,
    value: typedForm(value),
    oninput: (event) => set(soFar(control(event).value)),
    onclick: (event) => control(event).select(),
  });

/**
 * @typedef {object} Stepping
 * @property {string} [of] Whose it is, for those who cannot see where it stands.
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [step]
 */

/**
 * A number, to tap up and down or to type, after its name.
 * @param {string} name
 * @param {number} value
 * @param {(value: number) => unknown} set
 * @param {Stepping & {hint?: string}} [options]
 */
export const stepper = (name, value, set, { hint, ...stepping } = {}) =>
  h("div.line", h("span", name, hint && h("small", hint)), counter(name, value, set, stepping));

/**
 * A stepper whose name is not shown, for a column that has it at its head.
 * @param {string} name
 * @param {number} value
 * @param {(value: number) => unknown} set
 * @param {Stepping} options
 */
export function counter(name, value, set, { of, min = 0, max = Infinity, step = 1 }) {
  const whose = of ? t("control-whose", { field: name, name: of }) : name;
  const nudge = (
    /** @type {string} */ sign,
    /** @type {string} */ about,
    /** @type {number} */ by,
  ) => button(sign, () => set(Math.min(max, Math.max(min, value + by))), { "aria-label": about });
  return h(
    "div.stepper",
    nudge("−", t("control-less", { field: whose }), -step),
    numberBox(whose, value, set),
    nudge("+", t("control-more", { field: whose }), step),
  );
}

/**
 * @template T
 * @param {"radio" | "checkbox"} type
 * @param {Legend} legend
 * @param {Option<T>[]} options
 * @param {(value: T) => boolean} isChosen
 * @param {(value: T) => unknown} choose
 */
function chips(type, legend, options, isChosen, choose) {
  const { name, of, hidden } =
    typeof legend === "string" ? { name: legend, of: "", hidden: false } : legend;
  const chip = (/** @type {Option<T>} */ { value, label, tone }) => {
    const input = h("input", {
      type,
      name: `${name} ${of}`,
      checked: isChosen(value),
      onchange: () => choose(value),
    });
    const tag = isChosen(value) ? "label.chip.chosen" : "label.chip";
    return h(tag, { "data-tone": tone }, input, h("span", label));
  };
  const title = h(hidden ? "legend.unseen" : "legend", name, of && h("span.unseen", `, ${of}`));
  return h("fieldset.choice", title, h("div.chips", options.map(chip)));
}

/**
 * A group's name, which is unique in its form.
 * @typedef {string | {name: string, of?: string, hidden?: boolean}} Legend
 */

/**
 * One of several.
 * @template T
 * @param {Legend} legend
 * @param {Option<T>[]} options
 * @param {T | null | undefined} value
 * @param {(value: T) => unknown} set
 */
export const choice = (legend, options, value, set) =>
  chips("radio", legend, options, (option) => option === value, set);

/**
 * Any of several, kept in the order in which they were tapped.
 * @template T
 * @param {Legend} legend
 * @param {Option<T>[]} options
 * @param {T[]} values
 * @param {(values: T[]) => unknown} set
 */
export function choices(legend, options, values, set) {
  const toggle = (/** @type {T} */ value) =>
    set(values.includes(value) ? values.filter((kept) => kept !== value) : [...values, value]);
  return chips("checkbox", legend, options, (option) => values.includes(option), toggle);
}

/**
 * @param {Child} name
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} set
 */
export function tick(name, checked, set) {
  const input = h("input", {
    type: "checkbox",
    checked,
    onchange: (event) => set(control(event).checked),
  });
  return h("label.tick", input, h("span", name));
}

/**
 * One of many.
 * @param {string} name
 * @param {{value: string, label: string}[]} options
 * @param {string} value
 * @param {(value: string) => unknown} set
 */
export function menu(name, options, value, set) {
  const entries = options.map((option) =>
    h("option", { value: option.value, selected: option.value === value }, option.label),
  );
  const select = h("select", { onchange: (event) => set(control(event).value) }, entries);
  return h("div.field", h("label", h("span", name), select));
}

/**
 * @param {Child} summary
 * @param {Child[]} content
 */
export const fold = (summary, ...content) =>
  h("details", h("summary", summary), h("div.stack", ...content));

/**
 * A box of controls about one player or thing.
 * @param {Child} title
 * @param {Child[]} content
 */
export const card = (title, ...content) => h("div.card.stack", h("p.title", title), ...content);
