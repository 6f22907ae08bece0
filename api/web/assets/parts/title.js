// The title of a game that Duelbook has no rules for.

import { Refused } from "../lib/api.js";
import { button, choice, field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { finds } from "../lib/words.js";

/** @typedef {{name: string, other_names: string[], wins: string, matches: number, pad?: Api.StoredPad}} Title */

/** @typedef {{title?: string, wins?: Api.Wins}} Typed `wins` is asked only for a new title. */

const MOST_OFFERED = 6;

/** @type {{value: Api.Wins, label: string}[]} */
export const WINS = [
  { value: "highest", label: t("title-form-highest") },
  { value: "lowest", label: t("title-form-lowest") },
  { value: "together", label: t("title-form-together") },
];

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
 * @param {Title[]} titles
 * @param {Typed} typed
 */
const isNew = (titles, { title = "" }) => !!title.trim() && !titleNamed(titles, title);

/**
 * How the typed title is won, as far as the club or the form says.
 * @param {Title[]} titles
 * @param {Typed} typed
 */
export const winsOfTyped = (titles, { title = "", wins }) =>
  titleNamed(titles, title)?.wins ?? wins;

/**
 * The `rules` with which a play says how its new title is won. There are none for a title that the
 * club has. It refuses a new one for which nobody has said.
 * @param {Title[]} titles
 * @param {Typed} typed
 * @returns {{rules?: {wins: Api.Wins}}}
 */
export function newTitleRules(titles, typed) {
  if (!isNew(titles, typed)) return {};
  if (typed.wins) return { rules: { wins: typed.wins } };
  throw new Refused({ detail: t("title-form-choose", { title: typed.title?.trim() }) });
}

/**
 * A field, the club's most played titles that fit what is typed, and how a new title is won.
 * @param {Title[]} titles
 * @param {Typed} typed Changed in place.
 */
export function titleFields(titles, typed) {
  const [name, set] = [typed.title ?? "", (/** @type {string} */ name) => (typed.title = name)];
  const fitting = titleNamed(titles, name) ? [] : titles.filter((title) => finds(name, title.name));
  const offered = fitting.sort((one, other) => other.matches - one.matches).slice(0, MOST_OFFERED);
  const more = fitting.length - offered.length;
  return h(
    "div.stack",
    field(t("title-form-title"), name, set, { maxlength: 200 }),
    h(
      "div.actions",
      offered.map((title) => button(title.name, () => set(title.name))),
    ),
    more > 0 && h("p.hint", t("title-form-more", { count: more })),
    isNew(titles, typed) &&
      h(
        "div.notice.stack",
        choice(t("title-form-how-won"), WINS, typed.wins, (wins) => (typed.wins = wins)),
        h("p.hint", t("title-form-new")),
      ),
  );
}
