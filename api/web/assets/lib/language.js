// The catalogue, in the page's language. `catalogue/src` words messages in the same way for the
// server, and CONTRIBUTING.md says how to write one.

import "../vendor/fluent-bundle.js";

/** @import { Names } from "./words.js" */

/** @typedef {{id: string, args?: Args}} Wording A message as the server sends it. */
/** @typedef {string | number | boolean | null | undefined | Wording} Single */
/** @typedef {{[name: string]: Single | Single[]}} Args */
/** @typedef {Record<string, Fluent.Value | undefined>} Options */

const { FluentBundle, FluentNumber, FluentResource, FluentType } = globalThis.FluentBundle;

/** Marks the place of an element in a sentence. No stored text can hold it. */
const SLOT = "\0";

/** An argument that is a list. @extends {FluentType<Fluent.Value[]>} */
class List extends FluentType {
  toString() {
    return texts(this).join(", ");
  }
}

/** A number, with no grouping of thousands. */
class Count extends FluentNumber {
  toString() {
    return String(this.value).replace(".", format("decimal-sign")).replace("-", "−");
  }
}

/** @param {Fluent.Value | undefined} value @returns {string} */
const text = (value) => (value instanceof FluentType ? String(value.valueOf()) : (value ?? ""));

/** @param {Fluent.Value} value @returns {string[]} */
const texts = (value) => (value instanceof List ? value.value.map(text) : [text(value)]);

/**
 * Makes a function that words a single value, or each item of a list.
 * @param {(value: string, options: Options) => string} word
 * @returns {Fluent.Function}
 */
const each =
  (word) =>
  ([value = ""], options) =>
    value instanceof List
      ? new List(texts(value).map((item) => word(item, options)))
      : word(text(value), options);

/** @param {string} pattern @returns {Fluent.Function} */
const listing =
  (pattern) =>
  ([value = ""]) => {
    const others = texts(value);
    const last = others.pop() ?? "";
    return others.length > 0 ? format(pattern, { others: others.join(", "), last }) : last;
  };

/** The players' names, while a message of the server's is worded. @type {Names | undefined} */
let seatNames;

/** @type {Record<string, Fluent.Function>} */
const functions = {
  SEAT: each(
    (number, { form }) =>
      seatNames?.(Number(number)) ?? format("seat", { number, form: text(form) }),
  ),
  NAME: each((id, { kind, form }) => format(`${text(kind)}.${id}`, { form: text(form) })),
  DATE: each((date) => day(date)),
  FIGURE: each((number) => figure(Math.round(Number(number) * 100) / 100)),
  SIGNED: each((number) => (number.startsWith("-") ? number : `+${number}`)),
  CAPITAL: each((phrase) => capital(phrase)),
  OPTION: each((name) => `\`${name}\``),
  AND: listing("list-and"),
  OR: listing("list-or"),
  JOIN: ([value = ""], options) => texts(value).join(text(options.with)),
};

/** @type {InstanceType<typeof FluentBundle>} */
let bundle;

/** Fetches the catalogue of the page's language. Nothing can be worded before that is done. */
export async function loadCatalogue() {
  const { lang } = document.documentElement;
  const response = await fetch(new URL(`../languages/${lang}.ftl`, import.meta.url));
  const loaded = new FluentBundle(lang, { functions, useIsolating: false });
  loaded.addResource(new FluentResource(await response.text()));
  bundle = loaded;
}

/** The tag of the page's language. */
export const language = () => document.documentElement.lang;

/** Goes on in another language, without a reload. @param {string} tag */
export async function speak(tag) {
  if (tag === language()) return;
  document.documentElement.lang = tag;
  await loadCatalogue();
}

/** `kind.id` is an attribute. @param {string} id */
function pattern(id) {
  const [name = "", attribute] = id.split(/\.(.*)/s);
  const message = bundle.getMessage(name);
  return message?.attributes[attribute ?? "page"] ?? (attribute ? undefined : message?.value);
}

/** @param {Single | Single[]} arg @returns {Fluent.Value} */
function valueOf(arg) {
  if (Array.isArray(arg)) return new List(arg.map(valueOf));
  if (typeof arg === "number") return new Count(arg);
  return arg && typeof arg === "object" ? format(arg.id, arg.args) : String(arg ?? "none");
}

/**
 * What the catalogue lacks stands for itself.
 * @param {string} id
 * @param {Args} [args]
 * @returns {string}
 */
function format(id, args = {}) {
  const found = pattern(id);
  if (!found) return id.slice(id.indexOf(".") + 1);
  const values = Object.entries(args).map(([name, arg]) => [name, valueOf(arg)]);
  return bundle.formatPattern(found, Object.fromEntries(values), []);
}

/**
 * A message of the catalogue. The id and the arguments' names are written out, for the tests to find.
 * @type {(id: string, args?: Args) => string}
 */
export const t = format;

/**
 * The name of one thing of a kind, such as a house: the attribute `id` of the message `kind`.
 * @param {string} kind
 * @param {string} id
 * @param {Args} [args]
 */
export const named = (kind, id, args) => format(`${kind}.${id}`, args);

/**
 * A message some of whose arguments are elements, such as a link, as children for `h`.
 * @param {string} id
 * @param {Record<string, Args[string] | Node>} args
 * @returns {(string | Node)[]}
 */
export function rich(id, args) {
  const slotted = Object.entries(args).map(([name, arg]) => [
    name,
    arg instanceof Node ? SLOT + name + SLOT : arg,
  ]);
  const parts = format(id, Object.fromEntries(slotted)).split(SLOT);
  return parts.map((part, index) => (index % 2 && args[part] instanceof Node ? args[part] : part));
}

/**
 * A problem, a warning, a prompt or a label of the server's, with the players' names for seats.
 * @param {{wording?: object}} said
 * @param {Names} [names]
 * @returns {string | undefined} None for a sentence that an earlier release stored, or that a later
 *   one sends. That is shown as it is.
 */
export function worded({ wording }, names) {
  const { id, args } = /** @type {Partial<Wording>} */ (wording ?? {});
  if (!id || !pattern(id)) return undefined;
  seatNames = names;
  const sentence = format(id, args);
  seatNames = undefined;
  return sentence;
}

/** For a name that the catalogue writes as it stands within a sentence. @param {string} phrase */
export const capital = (phrase) => phrase.charAt(0).toUpperCase() + phrase.slice(1);

/** The tag to give to `Intl`. */
export const locale = () => t("language-locale");

/**
 * With the language's decimal sign, and a true minus sign.
 * @param {number} number
 */
export const figure = (number) => new Count(number).toString();

/**
 * "Ann, Ben and Cleo".
 * @param {(string | number)[]} items
 */
export const listed = (items) => text(functions.AND?.([valueOf(items)], {}));

/** @param {string} date A local date, which no time zone may shift. */
export const day = (date) =>
  new Date(date).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });

/** @param {string | number} time */
export const moment = (time) =>
  new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
