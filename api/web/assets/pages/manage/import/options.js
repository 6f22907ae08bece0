// The controls for what a file leaves open. Each is labelled as the API names its option, since
// the server's advice names it so.

import { choice, field, fold } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";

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
    const entries = Object.entries(
      asked.has(option) ? labels : { "": t("upload-automatic"), ...labels },
    );
    const set = (/** @type {string} */ value) => {
      attempt.set(option, value);
      if (attempt.file) preview();
    };
    const all = entries.map(([value, label]) => ({ value, label }));
    return [option, choice(name, all, options[option], set)];
  };
  const controls = [
    typed("game", t("upload-option-game"), { hint: t("upload-game-hint") }),
    typed("date", t("upload-option-date"), { type: "date", hint: t("upload-date-hint") }),
    typed("year", t("upload-option-year"), { inputmode: "numeric", hint: t("upload-year-hint") }),
    oneOf("scores", t("upload-option-scores"), {
      highest: t("upload-scores-highest"),
      lowest: t("upload-scores-lowest"),
      places: t("upload-scores-places"),
      running: t("upload-scores-running"),
    }),
    oneOf("date_order", t("upload-option-date-order"), {
      dmy: t("upload-order-dmy"),
      mdy: t("upload-order-mdy"),
    }),
    oneOf("decimal", t("upload-option-decimal"), {
      point: t("upload-decimal-point"),
      comma: t("upload-decimal-comma"),
    }),
    typed("encoding", t("upload-option-encoding"), { hint: t("upload-encoding-hint") }),
    typed("sheet", t("upload-option-sheet"), { hint: t("upload-sheet-hint") }),
    oneOf("repeats", t("upload-option-repeats"), {
      mend: t("upload-repeats-mend"),
      add: t("upload-repeats-add"),
    }),
  ];
  const among = (/** @type {boolean} */ isAsked) =>
    controls.filter(([option]) => asked.has(option) === isAsked).map(([, control]) => control);
  return h("div.stack", among(true), fold(t("upload-options"), among(false)));
}
