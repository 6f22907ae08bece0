// A game's settings, as a form. The API's spec says what kind of value each takes.

import { GAMES } from "../games/index.js";
import { get } from "../lib/api.js";
import { button, card, choice, field, stepper, tick } from "../lib/controls.js";
import { decimal, numberInput } from "../lib/decimals.js";
import { h } from "../lib/dom.js";
import { label, plain } from "../lib/words.js";

/**
 * @typedef {object} Shape As much of a JSON Schema as is read here.
 * @property {string} [$ref]
 * @property {Shape[]} [oneOf]
 * @property {string | string[]} [type]
 * @property {string[]} [enum]
 * @property {Record<string, Shape>} [properties]
 * @property {{mapping: Record<string, string>}} [discriminator]
 */
/** @typedef {(game: string, setting: string) => Shape} Shapes */

/** @type {Record<string, string>} */
const SOURCES = {
  assumed: "Assumed",
  reported: "From a review",
  printed: "As printed",
  club: "From our box",
};

/** @returns {Promise<Shapes>} */
export async function loadShapes() {
  /** @type {Record<string, Shape>} */
  const schemas = (await get("/openapi.json")).components.schemas;
  /** @param {Shape | undefined} shape @returns {Shape} */
  const resolve = (shape = {}) => {
    if (shape.$ref) return resolve(schemas[shape.$ref.split("/").pop() ?? ""]);
    return shape.oneOf ? resolve(shape.oneOf.find(({ type }) => type !== "null")) : shape;
  };
  return (game, setting) => {
    const play = resolve({ $ref: schemas.Play?.discriminator?.mapping[game] });
    return resolve(resolve(play.properties?.rules).properties?.[setting]);
  };
}

/**
 * @param {string} name
 * @param {number | undefined} value
 * @param {(value: number | undefined) => unknown} set
 */
const cell = (name, value, set) =>
  field(name, String(value ?? ""), (text) => set(text === "" ? undefined : decimal(text) || 0), {
    ...numberInput(),
    inputmode: "numeric",
  });

/**
 * @param {number[]} entries
 * @param {(entries: (number | undefined)[]) => unknown} set
 * @param {(index: number) => string} entryName
 */
function listFields(entries, set, entryName) {
  const replaced = (/** @type {number} */ index, /** @type {number | undefined} */ value) =>
    entries.map((entry, at) => (at === index ? value : entry));
  return [
    h(
      "div.cells",
      entries.map((entry, index) =>
        cell(entryName(index), entry, (value) => set(replaced(index, value))),
      ),
    ),
    h(
      "div.actions",
      button("Shorter", () => set(entries.slice(0, -1))),
      button("Longer", () => set([...entries, entries.at(-1) ?? 0])),
    ),
  ];
}

/**
 * @param {string} game
 * @param {string} name
 * @param {Shape} shape
 * @param {any} value
 * @param {(value: unknown) => unknown} set
 */
function valueFields(game, name, shape, value, set) {
  if (shape.enum) {
    const options = shape.enum.map((option) => ({ value: option, label: label(option) }));
    return choice({ name: label(name), hidden: true }, options, value, set);
  }
  if (shape.properties) {
    const parts = Object.keys(shape.properties);
    return h(
      "div.cells",
      parts.map((part) =>
        cell(label(part), value?.[part], (count) => set({ ...value, [part]: count })),
      ),
    );
  }
  if (Array.isArray(value)) {
    return listFields(value, set, GAMES[game]?.tables?.[name] ?? ((index) => `Entry ${index + 1}`));
  }
  return typeof value === "boolean"
    ? tick("Yes", value, set)
    : stepper("Value", value, set, { of: label(name) });
}

/**
 * @param {Api.GameInfo} info
 * @param {Record<string, unknown>} rules Only the settings that the club gives. Changed in place.
 * @param {Shapes} shapes
 * @param {import("../lib/form.js").Cause} cause
 */
export function settingFields({ id, settings }, rules, shapes, cause) {
  const cards = settings.map(({ name, description, source, default: fallback }) => {
    const given = name in rules;
    const give = (/** @type {boolean} */ gives) =>
      gives ? (rules[name] = fallback) : delete rules[name];
    const setting = card(
      [
        label(name),
        h(
          !given && source === "assumed" ? "span.tag.caution" : "span.tag",
          SOURCES[given ? "club" : source],
        ),
      ],
      h("p.hint", plain(description)),
      valueFields(
        id,
        name,
        shapes(id, name),
        given ? rules[name] : fallback,
        (value) => (rules[name] = value),
      ),
      tick("This is what our box says", given, give),
      cause.about(new RegExp(`[/\`]${name}\\b`)),
    );
    return h("div", { role: "group", "aria-label": label(name) }, setting);
  });
  return h("div.stack.narrow", cards);
}
