// Entries on their way to the server. Each is stored until it is answered, so that any page of the
// club can send it. That two pages may do so at once is harmless: see `deliver`.

import { Refused, get, newId, send } from "./api.js";
import { redraw } from "./dom.js";
import { t } from "./language.js";
import { changedFields, same } from "./merge.js";
import { club, may } from "./session.js";
import { UNSENT, namesUnder, recall, remember } from "./storage.js";
import { Task } from "./task.js";

/** @import { Call } from "./api.js" */

/**
 * @typedef {object} Unsent
 * @property {Call & {key: string}} call
 * @property {string} about What it is, for a person.
 * @property {string} form The name of the `Outbox` that it came from.
 * @property {string} page The address of that form.
 * @property {number} postedAt
 * @property {any} [typed] The form's input, which goes back to the form if the entry is refused.
 * @property {Refused["problem"]} [refusal] The answer that another page got.
 */

/** What a new play or result can change about a match. */
const PLAY = "title players setup rules sheet move_count rounds state outcome".split(" ");

/** The keys of the entries that a form of this page is sending. @type {Set<string>} */
export const inForms = new Set();

const nameOf = (/** @type {Unsent} */ { call }) => `${UNSENT}${club}/${call.key}`;

/** @param {Unsent} entry */
export const keep = (entry) => remember(nameOf(entry), entry);

/** @param {Unsent} entry */
export const forget = (entry) => remember(nameOf(entry), null);

/** @returns {Unsent[]} The club's, the oldest first. */
export function unsent() {
  /** @type {Unsent[]} */
  const entries = namesUnder(`${UNSENT}${club}/`).flatMap((name) => recall(name, []));
  return entries.sort((one, other) => one.postedAt - other.postedAt);
}

/** Takes over the entries that release 0.1 kept among its drafts. */
export function adoptOldEntries() {
  for (const name of namesUnder(`draft:${club}/`).filter((name) => name.endsWith("/outbox"))) {
    const { value: call, saved } = recall(name, { value: null, saved: 0 });
    const form = name.split("/").slice(1, -1).join("/");
    const page = `/clubs/${club}/${form === "new" ? form : `matches/${form}`}`;
    if (call) keep({ call, about: t("outbox-an-entry"), form, page, postedAt: saved });
    remember(name, null);
  }
}

/**
 * The match, if it already is as a PUT or PATCH would make it. These take no `Idempotency-Key`, so
 * the repeat of one that arrived is refused for its version like any other.
 * @param {Call} call
 */
async function alreadySaved({ method, path, body }) {
  const match = await get(path.replace(/\/(play|result)$/, ""));
  const again = { .../** @type {object} */ (body), version: match.version };
  if (method === "PATCH") {
    const players = match.players.map((/** @type {Api.PlayerRef?} */ player) => player?.id);
    return same(changedFields({ ...match, players, reason: Object(body).reason }, again), {})
      ? match
      : null;
  }
  const trial = await send({ method, path: `${path}?dry_run=true`, body: again }).catch(() => ({}));
  return PLAY.every((part) => same(trial[part], match[part])) ? match : null;
}

/**
 * The id of the match that a seating's table has already, if the call would only have started one
 * there. A call that brings a result stays refused, so that its figures are not lost.
 * @param {Call} call
 * @param {Refused["problem"]} problem
 */
function begunElsewhere({ body }, { code, pointer, match_ids }) {
  if (code !== "table_closed" || pointer !== "/seating") return undefined;
  const onlyStarts = Object.keys(Object(body).play).every((it) => ["game", "setup"].includes(it));
  return onlyStarts ? match_ids?.[0] : undefined;
}

/**
 * Sends an entry, and gives the answer. The repeat of one that arrived succeeds too.
 * @param {Call} call
 * @returns {Promise<any>}
 */
export async function deliver(call) {
  try {
    return await send(call);
  } catch (failure) {
    const code = failure instanceof Refused && failure.problem.code;
    // Only calls that mean the same match share an id, so the match is this call's.
    if (code === "id_taken") return get(`${call.path}/${Object(call.body).id}`);
    const begun = failure instanceof Refused && begunElsewhere(call, failure.problem);
    if (begun) return get(`${call.path}/${begun}`);
    const saved = code === "stale_version" && call.method !== "POST" && (await alreadySaved(call));
    if (!saved) throw failure;
    return saved;
  }
}

/** The task of a form whose entries outlast the page. */
export class Outbox extends Task {
  /** The entry on its way. It holds the form's input, which is no draft meanwhile. @type {Unsent?} */
  sending = null;
  #form;
  #settle;

  /**
   * @param {string} form A name that is unique in the club.
   * @param {(answer: Promise<any>, entry: Unsent) => Promise<string | void>} settle Gives the news.
   */
  constructor(form, settle) {
    super();
    this.#form = form;
    this.#settle = settle;
  }

  /**
   * @param {string} about
   * @param {() => Call | Promise<Call>} prepare
   * @param {unknown} [typed]
   */
  post(about, prepare, typed) {
    return this.run(async () => {
      const call = { ...(await prepare()), key: newId() };
      const page = location.pathname + location.search;
      return this.#send({ call, about, form: this.#form, page, postedAt: Date.now(), typed });
    });
  }

  /**
   * Takes up an entry that this form left unanswered, or that was refused on another page.
   * @param {(typed: any) => unknown} [restore] Puts its input back into the form.
   */
  resume(restore) {
    const entry = unsent().find(({ form }) => form === this.#form);
    if (!entry) return;
    if (entry.typed) restore?.(entry.typed);
    void this.run(() => this.#send(entry));
  }

  /** @param {Unsent} entry */
  async #send(entry) {
    inForms.add(entry.call.key);
    keep((this.sending = entry));
    redraw();
    const answer = entry.refusal ? Promise.reject(new Refused(entry.refusal)) : deliver(entry.call);
    answer.then(
      () => forget(entry),
      () => {},
    );
    try {
      return await this.#settle(answer, entry);
    } finally {
      // Drawing saves refused input as a draft again, before the entry that held it goes.
      this.sending = null;
      redraw();
      // An entry that the end of a sign-in has stopped waits for the next one.
      if (may("member")) forget(entry);
    }
  }
}
