// The button that takes a change to a match back.

import { button } from "../lib/controls.js";
import { t } from "../lib/language.js";

/**
 * Asks first, and says if later changes would go too.
 * @param {{words: string, version: number, latest: number}} change `latest` is the match's version now.
 * @param {(to_version: number) => unknown} revert
 */
export function revertButton({ words, version, latest }, revert) {
  const question = latest > version ? t("revert-question-and-later") : t("revert-question");
  return button(t("revert-action"), () => confirm(question) && revert(version - 1), {
    "aria-label": t("revert-action-named", { change: words }),
  });
}
