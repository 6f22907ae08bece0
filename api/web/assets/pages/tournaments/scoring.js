// The fields for a tournament's points and tie-breaks.

import { Refused } from "../../lib/api.js";
import { choices, field } from "../../lib/controls.js";
import { decimal, numberInput, typedForm } from "../../lib/decimals.js";
import { h } from "../../lib/dom.js";
import { named, t } from "../../lib/language.js";

/** @typedef {{win: string, draw: string, loss: string, places: string, tie_breaks: string[] | null}} Scoring */

const TIE_BREAKS = [
  "buchholz_cut_1",
  "buchholz",
  "sonneborn_berger",
  "head_to_head",
  "wins",
  "score",
  "score_difference",
];

/** @param {string} id */
const tieBreakName = (id) =>
  id === "score" ? t("organise-tie-break-score") : named("crosstable-tie-break", id);

/**
 * Null tie-breaks are the format's usual ones.
 * @param {Api.Tournament} [tournament]
 * @returns {Scoring}
 */
export function scoringOf(tournament) {
  const { win, draw, loss } = tournament?.points ?? { win: 1, draw: 0.5, loss: 0 };
  return {
    win: typedForm(win),
    draw: typedForm(draw),
    loss: typedForm(loss),
    places:
      Object.values(tournament?.points_by_rank ?? {})
        .at(-1)
        ?.map(typedForm)
        .join(" ") ?? "",
    tie_breaks: tournament?.tie_breaks ?? null,
  };
}

/**
 * @param {Scoring} typed Changed in place.
 * @param {string} format
 */
export function scoringFields(typed, format) {
  const points = (/** @type {"win" | "draw" | "loss"} */ key) =>
    field(
      named("common-points-for", key),
      typed[key],
      (text) => (typed[key] = text),
      numberInput(),
    );
  const chosen = typed.tie_breaks ?? [];
  const options = TIE_BREAKS.filter(
    (value) => format !== "tables" || value !== "sonneborn_berger",
  ).map((value) => ({
    value,
    label: [
      h("b.seat", { "aria-hidden": "true" }, chosen.indexOf(value) + 1 || ""),
      tieBreakName(value),
    ],
  }));
  return [
    format === "tables"
      ? field(t("organise-points-by-place"), typed.places, (text) => (typed.places = text), {
          hint: t("organise-points-by-place-hint"),
        })
      : h("div.cells", points("win"), points("draw"), points("loss")),
    choices(t("organise-tie-breaks"), options, chosen, (values) => (typed.tie_breaks = values)),
    !typed.tie_breaks && h("p.hint", t("organise-usual-tie-breaks")),
  ];
}

/**
 * @param {Scoring} typed
 * @param {string} format
 */
export function scoringBody({ win, draw, loss, places, tie_breaks }, format) {
  const number = (/** @type {string} */ text) => {
    if (!Number.isNaN(decimal(text))) return decimal(text);
    throw new Refused({ detail: t("organise-not-points", { text }) });
  };
  const chosen = tie_breaks ?? undefined;
  if (format !== "tables") {
    const points = { win: number(win), draw: number(draw), loss: number(loss) };
    return { points, tie_breaks: chosen };
  }
  const list = places.split(/,?\s+/).filter(Boolean).map(number);
  return { points_by_rank: list.length > 0 ? { [list.length]: list } : {}, tie_breaks: chosen };
}
