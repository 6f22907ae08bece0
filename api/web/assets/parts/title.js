// The title of a game that Duelbook has no rules for.

import { button, field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { finds } from "../lib/words.js";

/** @typedef {{name: string, other_names: string[], wins: string, matches: number}} Title */

const MOST_OFFERED = 6;

/** @param {string} name */
const key = (name) =>
  name.normalize("NFKC").trim().toLowerCase().replace(/’/g, "'").replace(/\s+/g, " ");

/**
 * The title that has, or once had, this name.
 * @param {Title[]} titles
 * @param {string} name
 */
export const titleNamed = (titles, name) =>
  titles.find((title) => [title.name, ...title.other_names].some((one) => key(one) === key(name)));

/**
 * A field, and the club's most played titles that fit what is typed.
 * @param {Title[]} titles
 * @param {string} name
 * @param {(name: string) => unknown} set
 */
export function titleField(titles, name, set) {
  const fitting = titleNamed(titles, name) ? [] : titles.filter((title) => finds(name, title.name));
  const offered = fitting.sort((one, other) => other.matches - one.matches).slice(0, MOST_OFFERED);
  const more = fitting.length - offered.length;
  return h(
    "div.stack",
    field("Title", name, set, { maxlength: 200 }),
    h(
      "div.actions",
      offered.map((title) => button(title.name, () => set(title.name))),
    ),
    more > 0 && h("p.hint", `And ${more} more: type part of a title.`),
  );
}
