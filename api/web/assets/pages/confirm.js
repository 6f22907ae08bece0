// Confirming a result or disputing it, and an owner's decision on a dispute.

import { Refused, all, get, post } from "../lib/api.js";
import { button, field } from "../lib/controls.js";
import { h, mount, redraw } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { day, t } from "../lib/language.js";
import { follow } from "../lib/live.js";
import { club, firstPage, may, mayDo } from "../lib/session.js";
import { Task } from "../lib/task.js";
import { namesOf } from "../lib/words.js";
import { approvalNotes } from "../parts/approval.js";
import { matchApi, matchPage, titleOf } from "../parts/match.js";
import { scoreLines } from "../parts/score.js";

/** @import { Match } from "../parts/match.js" */

const task = new Task();
/** @type {Match} */
let match;
let reason = "";

async function read() {
  /** @type {Match} */
  const newest = await get(matchApi).catch(() => match);
  if (newest.version > match.version) match = newest;
  redraw();
}

/**
 * Each call names the version on the screen, so nobody gives their word on another result.
 * @param {string} below
 * @param {string} news
 * @param {object} [body]
 */
const say = (below, news, body) =>
  task.run(async () => {
    try {
      match = await post(matchApi + below, body);
    } catch (refusal) {
      await read();
      throw refusal;
    }
    reason = "";
    return news;
  });

function actions() {
  const { version, confirmation, disputes } = match;
  const isDeciding = may("owner") && !!disputes;
  const mayConfirm = !isDeciding && confirmation !== "confirmed" && mayDo("confirm", match);
  const primary = (/** @type {string} */ words, /** @type {() => unknown} */ onclick) =>
    h("button.primary", { type: "button", onclick }, words);
  return h(
    "div.actions",
    mayDo("correct", match) &&
      h("a.button", { href: `${matchPage}/correct` }, t("match-page-correct")),
    isDeciding &&
      primary(t("approval-let-stand"), () =>
        say(`/let-stand?version=${version}`, t("approval-stands")),
      ),
    mayConfirm &&
      primary(t("approval-confirm"), () => say(`/confirm?version=${version}`, t("common-saved"))),
  );
}

function view(/** @type {Api.GameInfo[]} */ games) {
  const { outcome, voided, version, players, played_on } = match;
  const title = titleOf(match) ?? games.find(({ id }) => id === match.game)?.title;
  const mayDispute = mayDo("dispute", match);
  const dispute = () =>
    reason.trim()
      ? say("/dispute", t("approval-dispute-sent"), { reason, version })
      : task.run(() => Promise.reject(new Refused({ detail: t("dispute-needs-reason") })));
  return [
    h("p.heading", h("b", title), h("span", day(played_on))),
    voided && h("p.empty", t("at-table-voided")),
    !voided && !outcome && h("p.empty", t("match-has-no-result")),
    outcome && scoreLines(outcome, namesOf(players)),
    !voided &&
      form({ task, beside: mayDispute && button(t("approval-dispute"), dispute) }, (cause) => [
        h("div.stack", null, approvalNotes(match)),
        (outcome || match.disputes) && actions(),
        mayDispute &&
          field(t("approval-reason"), reason, (text) => (reason = text), {
            rows: 2,
            maxlength: 500,
            hint: t("approval-reason-hint"),
          }),
        cause.about(/^\/reason/),
      ]),
    h(
      "p.links",
      h("a", { href: matchPage }, t("at-table-match-page")),
      h("a.for-person", { href: firstPage(club) }, t("me-back")),
    ),
  ];
}

export async function start() {
  const [games, first] = await Promise.all([all("/v1/games"), get(matchApi)]);
  match = first;
  mount(() => view(games));
  follow(read, match.id);
}
