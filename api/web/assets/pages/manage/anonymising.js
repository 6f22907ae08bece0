// Anonymising a player: first what it would rewrite, so that the owner can leave places out,
// and add those that have the name in another form.

import { send } from "../../lib/api.js";
import { button, tick } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { named, t } from "../../lib/language.js";

/** @import { Task } from "../../lib/task.js" */
/** @typedef {{found: Api.AnonymisedPlayer, kept: Set<string>, also: Set<string>}} Plan */

/** In `also`, this stands for every place. */
const ALL = "all";

/**
 * @param {string} path The player's.
 * @returns {Promise<Plan>}
 */
export async function planAnonymising(path) {
  const found = await send({ method: "POST", path: `${path}/anonymise?dry_run=true`, slow: true });
  return { found, kept: new Set(), also: new Set() };
}

/**
 * @param {string} path The player's.
 * @param {Plan} plan
 */
export function anonymise(path, { kept, also }) {
  const query = `?keep=${[...kept].join(",")}&also=${also.has(ALL) ? ALL : [...also].join(",")}`;
  return send({ method: "POST", path: `${path}/anonymise${query}`, slow: true });
}

/** @param {Api.Mention} mention */
const change = ({ place, text, becomes }) => [
  `${named("anonymising-place", place.split(":")[0] ?? "")}: ${text} → `,
  h("b", becomes),
];

/**
 * @param {Plan} plan
 * @param {{task: Task, submit: () => unknown, cancel: () => unknown}} actions
 */
export function anonymisingForm({ found, kept, also }, { task, submit, cancel }) {
  const { name, mentions = [], mention_count = 0, near_matches = [], near_match_count = 0 } = found;
  const ticks = mentions.map((mention) =>
    tick(change(mention), !kept.has(mention.place), (erased) =>
      erased ? kept.delete(mention.place) : kept.add(mention.place),
    ),
  );
  // A place that is kept loses nothing, so ticking its near match stops keeping it.
  const nearTicks = near_matches.map((near) =>
    tick(change(near), also.has(near.place) && !kept.has(near.place), (erased) =>
      erased ? also.add(near.place) && kept.delete(near.place) : also.delete(near.place),
    ),
  );
  const unlisted = mention_count - mentions.length;
  const beside = button(t("common-cancel"), cancel);
  return form({ task, submit, action: t("anonymising-action"), beside, key: "anonymise" }, () => [
    h("p", { tabindex: -1, "data-lead": true }, t("anonymising-intro", { name })),
    ticks.length > 0 && h("p.hint", t("anonymising-mentions")),
    ticks,
    unlisted > 0 && h("p.hint", t("anonymising-more", { count: unlisted })),
    near_matches.length > 0 && h("p.hint", t("anonymising-near")),
    near_match_count > near_matches.length &&
      tick(t("anonymising-near-all", { count: near_match_count }), also.has(ALL), (chosen) =>
        chosen ? also.add(ALL) : also.delete(ALL),
      ),
    !also.has(ALL) && nearTicks,
  ]);
}
