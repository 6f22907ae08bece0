// A game's settings, as a form. The API's spec says what kind of value each takes.

import { get } from "../lib/api.js";
import { card, choice, stepper, tick } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capital, named, t } from "../lib/language.js";
import { numberField, questionFields, questionsOf } from "./box-questions.js";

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

/** @param {string} setting */
const settingLabel = (setting) => capital(named("setting-name", setting));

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
 * @param {Shape} shape
 * @param {any} value
 * @param {(value: unknown) => unknown} set
 */
function valueFields(name, shape, value, set) {
  if (shape.enum) {
    const options = shape.enum.map((option) => ({
      value: option,
      label: named("box-option", option),
    }));
    return choice({ name: settingLabel(name), hidden: true }, options, value, set);
  }
  if (shape.properties) {
    const parts = Object.keys(shape.properties);
    return h(
      "div.cells",
      parts.map((part) =>
        numberField(capital(named("stupefy-form-reward", part)), value?.[part], (count) =>
          set({ ...value, [part]: count ?? undefined }),
        ),
      ),
    );
  }
  return typeof value === "boolean"
    ? tick(t("box-yes"), value, set)
    : stepper(t("box-value"), value, set, { of: settingLabel(name) });
}

/**
 * @param {Api.GameInfo} info
 * @param {Record<string, unknown>} rules Only the settings that the club gives. Changed in place.
 * @param {Shapes} shapes
 * @param {import("../lib/form.js").Cause} cause
 */
export function settingFields({ id, settings }, rules, shapes, cause) {
  const cards = settings.map(({ name, source, default: fallback }) => {
    const given = name in rules;
    const question = questionsOf(id).find(({ setting }) => setting === name);
    if (question) {
      const standIn = question.options?.find(({ value }) => value === fallback)?.label ?? fallback;
      const meanwhile = rules.stand_ins
        ? t("box-stand-in", { value: [standIn].flat().map(String) })
        : t("box-not-given");
      return h(
        "div.card",
        questionFields(question, rules, cause, !given && h("p.assumed", meanwhile)),
      );
    }
    const give = (/** @type {boolean} */ gives) =>
      gives ? (rules[name] = fallback) : delete rules[name];
    const setting = card(
      [
        settingLabel(name),
        h(
          !given && source === "assumed" ? "span.tag.caution" : "span.tag",
          named("box-source", given ? "club" : source),
        ),
      ],
      h("p.hint", named("box-about", name)),
      valueFields(
        name,
        shapes(id, name),
        given ? rules[name] : fallback,
        (value) => (rules[name] = value),
      ),
      tick(t("box-given"), given, give),
      cause.aboutSetting(name),
    );
    return h("div", { role: "group", "aria-label": settingLabel(name) }, setting);
  });
  return h("div.stack.narrow", cards);
}
