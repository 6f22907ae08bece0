// Anonymising a player: first what it would rewrite, so that the owner can leave places out.

import { send } from "../../lib/api.js";
import { button, tick } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { named, t } from "../../lib/language.js";

/** @import { Task } from "../../lib/task.js" */
/** @typedef {{found: Api.AnonymisedPlayer, kept: Set<string>}} Plan */

/**
 * @param {string} path The player's.
 * @returns {Promise<Plan>}
 */
export async function planAnonymising(path) {
  const found = await send({ method: "POST", path: `${path}/anonymise?dry_run=true`, slow: true });
  return { found, kept: new Set() };
}

/**
 * @param {string} path The player's.
 * @param {Plan} plan
 */
export function anonymise(path, { kept }) {
  const query = kept.size > 0 ? `?keep=${[...kept].join(",")}` : "";
  return send({ method: "POST", path: `${path}/anonymise${query}`, slow: true });
}

/**
 * @param {Plan} plan
 * @param {{task: Task, submit: () => unknown, cancel: () => unknown}} actions
 */
export function anonymisingForm({ found, kept }, { task, submit, cancel }) {
  const { name, mentions = [], mention_count = 0 } = found;
  const ticks = mentions.map(({ place, text, becomes }) =>
    tick(
      [`${named("anonymising-place", place.split(":")[0] ?? "")}: ${text} → `, h("b", becomes)],
      !kept.has(place),
      (erased) => (erased ? kept.delete(place) : kept.add(place)),
    ),
  );
  const unlisted = mention_count - mentions.length;
  const beside = button(t("common-cancel"), cancel);
  return form({ task, submit, action: t("anonymising-action"), beside, key: "anonymise" }, () => [
    h("p", { tabindex: -1, "data-lead": true }, t("anonymising-intro", { name })),
    ticks.length > 0 && h("p.hint", t("anonymising-mentions")),
    ticks,
    unlisted > 0 && h("p.hint", t("anonymising-more", { count: unlisted })),
  ]);
}
