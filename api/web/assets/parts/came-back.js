import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { moment } from "../lib/words.js";

/**
 * Says that a form holds a draft from an earlier visit.
 * @param {number} typedAt
 * @param {() => unknown} discard
 */
export const cameBack = (typedAt, discard) =>
  h(
    "div.notice.line",
    h("p", `This is a draft from ${moment(typedAt)}. It has not been sent.`),
    button("Discard it", discard),
  );
