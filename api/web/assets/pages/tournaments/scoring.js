// The fields for a tournament's points and tie-breaks.

import { Refused } from "../../lib/api.js";
import { choices, field } from "../../lib/controls.js";
import { decimal, numberInput, typedForm } from "../../lib/decimals.js";
import { h } from "../../lib/dom.js";

/** @typedef {{win: string, draw: string, loss: string, places: string, tie_breaks: string[] | null}} Scoring */

const TIE_BREAKS = {
  buchholz_cut_1: "Buchholz cut 1",
  buchholz: "Buchholz",
  sonneborn_berger: "Sonneborn-Berger",
  head_to_head: "Head to head",
  wins: "Wins",
  score: "Score in the games",
};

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
  const points = (/** @type {string} */ name, /** @type {"win" | "draw" | "loss"} */ key) =>
    field(name, typed[key], (text) => (typed[key] = text), numberInput());
  const chosen = typed.tie_breaks ?? [];
  const options = Object.entries(TIE_BREAKS)
    .filter(([value]) => format !== "tables" || value !== "sonneborn_berger")
    .map(([value, words]) => ({
      value,
      label: [h("b.seat", { "aria-hidden": "true" }, chosen.indexOf(value) + 1 || ""), words],
    }));
  return [
    format === "tables"
      ? field("Points by place", typed.places, (text) => (typed.places = text), {
          hint: "From first to last, with spaces between, as in 5 3 1 0. Left empty, they fall evenly from 1 to 0.",
        })
      : h("div.cells", points("Win", "win"), points("Draw", "draw"), points("Loss", "loss")),
    choices("Tie-breaks, in order", options, chosen, (values) => (typed.tie_breaks = values)),
    !typed.tie_breaks && h("p.hint", "Tap none to have the usual ones for this format."),
  ];
}

/**
 * @param {Scoring} typed
 * @param {string} format
 */
export function scoringBody({ win, draw, loss, places, tie_breaks }, format) {
  const number = (/** @type {string} */ text) => {
    if (!Number.isNaN(decimal(text))) return decimal(text);
    throw new Refused({ detail: `Points are numbers such as 3 or 0.5, and “${text}” is not one.` });
  };
  const chosen = tie_breaks ?? undefined;
  if (format !== "tables") {
    const points = { win: number(win), draw: number(draw), loss: number(loss) };
    return { points, tie_breaks: chosen };
  }
  const list = places.split(/,?\s+/).filter(Boolean).map(number);
  return { points_by_rank: list.length > 0 ? { [list.length]: list } : {}, tie_breaks: chosen };
}
