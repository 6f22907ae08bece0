import { button, field } from "../lib/controls.js";
import { control, h } from "../lib/dom.js";
import { t } from "../lib/language.js";

/**
 * A token or a link that is shown only once, with a way to copy it.
 * @param {string} name
 * @param {string} secret
 */
export function secretField(name, secret) {
  const select = (/** @type {Event} */ event) => control(event).select();
  // There is no clipboard on plain http.
  const copy =
    navigator.clipboard && button(t("secret-copy"), () => navigator.clipboard.writeText(secret));
  return h(
    "div.joined",
    field(name, secret, () => {}, { readonly: true, onclick: select }),
    copy,
  );
}
