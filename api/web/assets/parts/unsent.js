// Shows and sends, on any page of a club, the entries that their own forms left unanswered.

import { Refused } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h, patchChildren } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { adoptOldEntries, deliver, forget, inForms, keep, unsent } from "../lib/outbox.js";
import { may, watchSession } from "../lib/session.js";

/** @import { Unsent } from "../lib/outbox.js" */

/** An entry younger than this is left to its form, which may be open in another tab. */
const HEAD_START_MS = 2000;

const notices = h("div.unsent", { role: "status" });
/** @type {Set<string>} */
const taken = new Set();
/** What this page has sent. @type {string[]} */
const sent = [];

/** @param {Unsent} entry */
async function take(entry) {
  const { key } = entry.call;
  const isWanted = () => unsent().some(({ call }) => call.key === key);
  taken.add(key);
  try {
    await deliver({ ...entry.call, isWanted });
    forget(entry);
    sent.push(entry.about);
  } catch (failure) {
    if (!(failure instanceof Refused)) throw failure;
    if (!may("member")) taken.delete(key);
    else if (isWanted()) keep({ ...entry, refusal: failure.problem });
  }
  look();
}

/** @param {Unsent} entry */
function notice(entry) {
  if (!entry.refusal) return h("p", t("outbox-not-sent", { about: entry.about }));
  const discard = () => {
    forget(entry);
    look();
  };
  return h(
    "div.actions",
    h("p", t("outbox-not-saved", { about: entry.about })),
    h("a.button", { href: entry.page }, t("outbox-see-why")),
    button(t("common-discard"), discard),
  );
}

function look() {
  const left = unsent().filter(({ call }) => !inForms.has(call.key));
  const due = left.filter(({ postedAt }) => Math.abs(Date.now() - postedAt) >= HEAD_START_MS);
  if (due.length < left.length) setTimeout(look, HEAD_START_MS);
  for (const entry of due) {
    if (may("member") && !entry.refusal && !taken.has(entry.call.key)) void take(entry);
  }
  const done = sent.slice(-1).map((about) => h("p", t("outbox-sent", { about })));
  patchChildren(notices, h("div", null, done, due.map(notice)));
}

/** Call this once the page's own form has taken up its entry. */
export function sendUnsent() {
  adoptOldEntries();
  document.querySelector("main")?.before(notices);
  for (const event of ["storage", "pageshow"]) addEventListener(event, look);
  watchSession(look);
  look();
}
