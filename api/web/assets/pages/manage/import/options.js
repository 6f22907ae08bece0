// The controls for what a file leaves open. Each is labelled as the API names its option, since
// the server's advice names it so.

import { choice, field, fold } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";

/** @import { Attempt } from "./attempt.js" */
/** @typedef {keyof Attempt["options"]} Option */

/**
 * Those that the server has asked for stand in the open, and the others are folded away.
 * @param {Attempt} attempt
 * @param {() => unknown} preview
 */
export function optionFields(attempt, preview) {
  const { options, asked } = attempt;
  /** @type {(option: Option, name: string, attributes: Record<string, string>) => [Option, HTMLElement]} */
  const typed = (option, name, attributes) => [
    option,
    field(name, options[option], (value) => attempt.set(option, value), attributes),
  ];
  /** @type {(option: Option, name: string, labels: Record<string, string>) => [Option, HTMLElement]} */
  const oneOf = (option, name, labels) => {
    const entries = Object.entries(asked.has(option) ? labels : { "": "Automatic", ...labels });
    const set = (/** @type {string} */ value) => {
      attempt.set(option, value);
      if (attempt.file) preview();
    };
    const all = entries.map(([value, label]) => ({ value, label }));
    return [option, choice(name, all, options[option], set)];
  };
  const controls = [
    typed("game", "Game", { hint: "For rows that name none." }),
    typed("date", "Date", { type: "date", hint: "For a sheet without dates." }),
    typed("year", "Year", { inputmode: "numeric", hint: "For dates without one." }),
    oneOf("scores", "Scores", {
      highest: "Highest wins",
      lowest: "Lowest wins",
      places: "Places",
      running: "Running totals",
    }),
    oneOf("date_order", "Date order", { dmy: "Day first (dmy)", mdy: "Month first (mdy)" }),
    oneOf("decimal", "Decimal", { point: "Point", comma: "Comma" }),
    typed("encoding", "Encoding", { hint: "If accents look wrong. Such as windows-1250." }),
    typed("sheet", "Sheet", { hint: "The one sheet of a workbook to read." }),
    oneOf("repeats", "Repeats", { mend: "Mend the earlier matches", add: "Add further matches" }),
  ];
  const among = (/** @type {boolean} */ isAsked) =>
    controls.filter(([option]) => asked.has(option) === isAsked).map(([, control]) => control);
  return h("div.stack", among(true), fold("More options", among(false)));
}
