// Requests. Each is repeated until the server answers it, and is safe to repeat: a POST has an
// `Idempotency-Key`, and a change to a match names the version that it saw.

import { backOff, report } from "./connection.js";
import { language, t } from "./language.js";
import { authorization, clubPage, dropToken, heldToken } from "./session.js";

/**
 * @typedef {object} Call
 * @property {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @property {string} path
 * @property {unknown} [body] Sent as JSON, unless it is a `Blob`.
 * @property {string} [key] The `Idempotency-Key` of a POST; a new one if left out.
 * @property {string} [token] In place of the one held for this club.
 * @property {string | null} [etag] Of the answer that is at hand. If that still holds, the status is 304.
 * @property {boolean} [slow] Lifts the time limit.
 * @property {() => boolean} [isWanted] Asked before each repeat. If it is not, the call is refused.
 */

const PATIENCE_MS = 20_000;
const WORTH_REPEATING = [408, 429, 502, 503, 504];

/** The root of the API of the club whose page this is. */
export const clubApi = `/v1${clubPage}`;

/** The server's answer that it will not do something, or a page's own. */
export class Refused extends Error {
  /** @param {Partial<Api.Problem> & {detail: string}} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** `crypto.randomUUID` is missing on plain http, as on a club's own network. */
export function newId() {
  const digit = () => (crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) & 15;
  return "xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx".replace(/x/g, () => digit().toString(16));
}

/**
 * Gives the whole answer to a call, whatever its status.
 * @param {Call} call
 * @returns {Promise<{status: number, body: Blob, etag?: string | null}>}
 */
export async function exchange({ method, path, body, key = newId(), token, etag, slow, isWanted }) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const request = { method, body: isJson ? JSON.stringify(body) : body };
  for (let failures = 0; isWanted?.() ?? true;) {
    const held = token ? undefined : heldToken();
    const headers = authorization(token ?? held);
    headers["Accept-Language"] = language();
    if (method === "POST") headers["Idempotency-Key"] = key;
    if (etag) headers["If-None-Match"] = etag;
    if (isJson) headers["Content-Type"] = "application/json";
    const attempt = new AbortController();
    const patience = slow ? undefined : setTimeout(() => attempt.abort(), PATIENCE_MS);
    try {
      const response = await fetch(path, { ...request, headers, signal: attempt.signal });
      const answer = {
        status: response.status,
        body: await response.blob(),
        etag: response.headers.get("ETag"),
      };
      if (answer.status === 401 && held) {
        // Another token, or none, may still do.
        dropToken(held);
        continue;
      }
      if (!WORTH_REPEATING.includes(answer.status)) {
        report(request, false);
        const wasDeleted = method === "DELETE" && failures > 0 && answer.status === 404;
        return wasDeleted ? { status: 204, body: new Blob() } : answer;
      }
    } catch {
      // Whether it arrived is not known, which is why a repeat must be harmless.
    } finally {
      clearTimeout(patience);
    }
    report(request, true);
    await backOff(failures++);
  }
  report(request, false);
  throw new Refused({ detail: t("connection-not-sent") });
}

/**
 * Gives the body of a successful answer, and throws any other as `Refused`.
 * @param {Call} call
 */
export async function download(call) {
  const { status, body } = await exchange(call);
  if (status < 300) return body;
  if (body.type.includes("problem+json")) throw new Refused(JSON.parse(await body.text()));
  throw new Refused({ status, detail: t("connection-status", { status }) });
}

/**
 * @param {Call} call
 * @returns {Promise<any>} The caller names the type.
 */
export async function send(call) {
  return JSON.parse((await (await download(call)).text()) || "null");
}

/** Drops a token that has been revoked. Reading a public club succeeds even with such a one. */
export async function checkSignIn() {
  if (heldToken()) await exchange({ method: "GET", path: "/v1/me" });
}

/** @param {string} path */
export const get = (path) => send({ method: "GET", path });

/**
 * @param {string} path
 * @param {unknown} [body]
 */
export const post = (path, body) => send({ method: "POST", path, body });

/**
 * @param {string} path
 * @param {unknown} body
 */
export const patch = (path, body) => send({ method: "PATCH", path, body });

/**
 * Every item of a list, through all of its pages.
 * @param {string} path
 * @returns {Promise<any[]>}
 */
export async function all(path) {
  const items = [];
  const query = new URLSearchParams({ limit: "500" });
  for (;;) {
    const page = await get(`${path}?${query}`);
    items.push(...page.items);
    if (!page.next) return items;
    query.set("after", page.next);
  }
}

/**
 * All players, titles or cards, in the order in which people look a name up: Ł beside L, and 9 before 10.
 * @param {string} path
 */
export async function allByName(path) {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return (await all(path)).sort((one, other) => compare(one.name, other.name));
}
