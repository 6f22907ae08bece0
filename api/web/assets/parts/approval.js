// Whose word a result still needs, and what a member who may not change a match is told.

import { h } from "../lib/dom.js";
import { named, t } from "../lib/language.js";
import { mayDo } from "../lib/session.js";
import { matchPage } from "./match.js";

/** @import { Match } from "./match.js" */

/**
 * Who entered a result, whether it is confirmed, and who disputes it.
 * @param {Match} match
 */
export const approvalNotes = ({ entered_by, confirmation, disputes = [] }) => [
  entered_by && h("p.hint", t("approval-entered-by", { name: entered_by.name })),
  confirmation && h("p", named("approval-state", confirmation)),
  ...disputes.map(({ player, reason }) =>
    h(
      "div.notice.stack",
      h(
        "b",
        player ? t("approval-disputed-by", { name: player.name }) : t("approval-mark-disputed"),
      ),
      reason && h("p.notes", reason),
    ),
  ),
];

/**
 * For a player who has a say in the result.
 * @param {Match} match
 */
export const approvalLink = (match) =>
  mayDo("dispute", match) &&
  h(
    "a",
    { href: `${matchPage}/confirm` },
    match.may?.includes("confirm") ? t("approval-confirm-or-dispute") : t("approval-dispute"),
  );

/**
 * Stands in the place of a form that the member may not use.
 * @param {Match} match
 */
export const notYours = (match) => [
  h("p.empty", t("member-may-not-change")),
  h("p.links", h("a", { href: matchPage }, t("correct-back")), approvalLink(match)),
];
