import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { moment, t } from "../lib/language.js";

/**
 * Says that a form holds a draft from an earlier visit.
 * @param {number} typedAt
 * @param {() => unknown} discard
 */
export const cameBack = (typedAt, discard) =>
  h(
    "div.notice.line",
    h("p", t("outbox-draft", { time: moment(typedAt) })),
    button(t("common-discard"), discard),
  );
