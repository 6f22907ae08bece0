// Who changed what in the club, and putting a match back.

import { Refused, all, allByName, clubApi, get, send } from "../../lib/api.js";
import { button, menu, tick } from "../../lib/controls.js";
import { h, mount, redraw } from "../../lib/dom.js";
import { Cause, form } from "../../lib/form.js";
import { moment, t } from "../../lib/language.js";
import { clubPage } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { revertButton } from "../../parts/reverting.js";
import { tryFirst } from "../../parts/upsets.js";

const PAGE_SIZE = 50;
const MOST_AT_ONCE = 500;

/** The page's address holds it, so that it outlasts a look at a match. */
const filter = new URLSearchParams(location.search);
/** @type {Api.ActivityEntry[]} */
let entries = [];
/** @type {string | null} */
let next = null;
/** Tells the latest reading from one that a newer filter has overtaken. */
let readings = 0;
/** @type {Task["problem"]} */
let problem = null;
/** @type {Map<string, Task>} By the match and its version. */
const tasks = new Map();
/** @type {Map<string, string>} Names by id. A revoked token is known only from its entries. */
const tokens = new Map();

/** @param {{limit?: number, after?: string}} [stretch] With `after`, it adds to what is shown. */
async function read({ limit = PAGE_SIZE, after } = {}) {
  const [query, reading] = [new URLSearchParams({ limit: String(limit) }), ++readings];
  for (const name of ["token", "player", "corrections"]) {
    const value = filter.get(name);
    if (value) query.set(name, value);
  }
  if (after) query.set("after", after);
  try {
    /** @type {Api.ActivityEntryList} */
    const page = await get(`${clubApi}/activity?${query}`);
    if (reading !== readings) return;
    [entries, next, problem] = [after ? [...entries, ...page.items] : page.items, page.next, null];
  } catch (failure) {
    if (!(failure instanceof Refused)) throw failure;
    [entries, next, problem] = [[], null, failure.problem];
  }
  for (const { token_id, token_name } of entries)
    if (token_id && token_name) tokens.set(token_id, token_name);
  redraw();
}

/** @param {string} name */
const filterBy = (name) => (/** @type {string} */ value) => {
  if (value) filter.set(name, value);
  else filter.delete(name);
  history.replaceState(null, "", `?${filter}`);
  next = null;
  return read();
};

/**
 * @param {Api.ActivityEntry} entry
 * @param {number} to_version
 */
async function putBack({ subject_id, latest_version: version }, to_version) {
  try {
    const path = `${clubApi}/matches/${subject_id}/revert`;
    await send(await tryFirst({ method: "POST", path, body: { version, to_version } }));
    return t("revert-done");
  } catch (failure) {
    const isStale = failure instanceof Refused && failure.problem.code === "stale_version";
    throw isStale ? new Refused({ detail: t("revert-overtaken") }) : failure;
  } finally {
    await read({ limit: Math.min(MOST_AT_ONCE, Math.max(PAGE_SIZE, entries.length + 1)) });
  }
}

/**
 * What is new has no old value to show, and what is deleted no new one.
 * @param {Api.ActivityDifference} difference
 * @param {boolean} isChange
 */
function differenceRow({ label, old, new: now }, isChange) {
  const parts = [
    old !== null && h("del", old),
    old !== null && (now !== null || isChange) && " → ",
    now === null ? isChange && t("story-none") : h("ins", now),
  ];
  return h("div", h("dt", `${label}: `), h("dd", parts));
}

/** @param {Api.ActivityEntry} entry */
function revertForm(entry) {
  const { subject_id, version, latest_version, correction, what, subject } = entry;
  if (!correction || !version || !latest_version) return null;
  const key = `${subject_id} ${version}`;
  const task = tasks.get(key) ?? new Task();
  tasks.set(key, task);
  const change = { words: `${what}, ${subject}`, version, latest: latest_version };
  const beside = revertButton(change, (to_version) => task.run(() => putBack(entry, to_version)));
  return form({ task, beside: !task.news && beside, key }, () => null);
}

/** @param {Api.ActivityEntry} entry */
function row(entry) {
  const { what, subject, subject_id, who, token_id, version, latest_version, reason } = entry;
  const page = `${clubPage}/matches/${subject_id}`;
  const isChangedSince = entry.correction && (latest_version ?? 0) > (version ?? 0);
  const differences = entry.differences.map((it) => differenceRow(it, entry.action !== "deleted"));
  return h(
    "li.stack",
    h(
      "p",
      h("b", what),
      " · ",
      latest_version ? h("a", { href: page }, subject) : subject,
      " ",
      isChangedSince && h("span.tag", t("activity-changed-since")),
    ),
    h(
      "p.hint",
      token_id ? h("a", { href: `?token=${token_id}` }, who) : who,
      ` · ${moment(entry.changed_at)}`,
    ),
    differences.length > 0 && h("dl", differences),
    entry.match_count > 0 && h("p", t("activity-match-count", { count: entry.match_count })),
    reason && h("p", t("reason-given", { text: reason })),
    revertForm(entry),
  );
}

/**
 * @param {string} label
 * @param {string} name
 * @param {Iterable<[string, string]>} names By id.
 */
function filterMenu(label, name, names) {
  const options = [["", t("activity-any")], ...names].map(([value = "", label = ""]) => ({
    value,
    label,
  }));
  return menu(label, options, filter.get(name) ?? "", filterBy(name));
}

export async function start() {
  const [players, listed] = await Promise.all([
    allByName(`${clubApi}/players`),
    all(`${clubApi}/tokens`),
    read(),
  ]);
  for (const { id, name } of listed) tokens.set(id, name);
  const roster = new Map(players.map(({ id, name }) => [id, name]));
  mount(() => [
    h(
      "div.joined",
      filterMenu(t("activity-whose-token"), "token", tokens),
      filterMenu(t("activity-whose-player"), "player", roster),
    ),
    tick(t("activity-only-corrections"), filter.get("corrections") === "true", (only) =>
      filterBy("corrections")(only ? "true" : ""),
    ),
    new Cause(problem).rest(),
    entries.length > 0
      ? h("ol.rows.card.activity", entries.map(row))
      : !problem && h("p.empty", t("activity-none")),
    next &&
      h(
        "div.actions",
        button(t("activity-older"), () => next && read({ after: next })),
      ),
  ]);
}
