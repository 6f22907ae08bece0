// How a match of one of the club's own titles is to be scored, and making the title's first pad.

import { Refused, clubApi, post } from "../lib/api.js";
import { choice, fold } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { may } from "../lib/session.js";
import { PadForm, padText } from "./pad-form.js";
import { newTitleRules, titleNamed, winsOfTyped } from "./title.js";

/** @import { Title } from "./title.js" */
/** @typedef {{title: string, wins?: Api.Wins, way?: string}} Typed `way` is empty until it is chosen. */

/** @type {PadForm | undefined} */
let making;

/**
 * Whether the match is to be opened, and scored at the table. Otherwise it is saved as placings.
 * @param {Title[]} titles
 * @param {Typed} typed
 */
export function isScoredHere(titles, typed) {
  if (winsOfTyped(titles, typed) === "together") return false;
  return typed.way ? typed.way === "pad" : !!titleNamed(titles, typed.title)?.pad;
}

/**
 * @param {Title[]} titles Gains the title with its pad.
 * @param {Typed} typed
 */
function maker(titles, typed) {
  const save = async (/** @type {object} */ pad) => {
    if (!typed.title.trim()) throw new Refused({ detail: t("title-form-needed") });
    const { rules } = newTitleRules(titles, typed);
    /** @type {Api.ClubTitle} */
    const saved = await post(`${clubApi}/pads`, { title: typed.title, ...rules, pad });
    const earlier = titles.findIndex(({ name }) => name === saved.name);
    titles.splice(Math.max(earlier, 0), earlier < 0 ? 0 : 1, saved);
    Object.assign(typed, { title: saved.name, way: "" });
    making = undefined;
  };
  const wins = winsOfTyped(titles, typed);
  const note = wins && (wins === "lowest" ? t("pad-lowest-wins") : t("pad-highest-wins"));
  making ??= new PadForm();
  return fold(t("pad-make"), making.view(save, { note }));
}

/**
 * @param {Title[]} titles
 * @param {Typed} typed Changed in place.
 */
export function scoringFields(titles, typed) {
  if (!typed.title.trim() || winsOfTyped(titles, typed) === "together") return null;
  const pad = titleNamed(titles, typed.title)?.pad;
  const ways = [
    { value: "pad", label: pad ? t("pad-title") : t("pad-by-rounds") },
    { value: "placings", label: t("editor-tab-placings") },
  ];
  const way = isScoredHere(titles, typed) ? "pad" : "placings";
  return h(
    "div.stack",
    { "data-key": pad ? "pad" : "none" },
    choice(t("at-table-enter-by"), ways, way, (chosen) => (typed.way = chosen)),
    pad ? padText(pad) : may("scorer") && maker(titles, typed),
  );
}
