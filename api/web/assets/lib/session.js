// The tokens that this browser holds for each club. There are no cookies.
//
// A new token never replaces one that is held. The highest role is used, so when a scorer's link
// runs out, the reader's sign-in from before takes over.

import { forgetInputOf, recall, remember } from "./storage.js";

/** @typedef {{token: string, role: Api.Role, isPerson?: boolean, expires_at?: string | null}} Session */

/** @type {Api.Role[]} */
const ROLES = ["reader", "member", "scorer", "owner"];
const EXPIRY_CHECK_MS = 5000;
const CHANGED = "sessions-changed";

/** The slug of the club whose page this is; empty on other pages. */
export const club = document.body.dataset.club ?? "";

/** The address of that club's wall. */
export const clubPage = `/clubs/${encodeURIComponent(club)}`;

/** @returns {Map<string, Session[]>} By club, the newest first, less those that have expired. */
function held() {
  const stored = recall("sessions", /** @type {Record<string, Session | Session[]>} */ ({}));
  const lasts = (/** @type {Session} */ { expires_at }) =>
    !expires_at || new Date(expires_at) > new Date();
  return new Map(Object.entries(stored).map(([slug, all]) => [slug, [all].flat().filter(lasts)]));
}

/**
 * @param {string} slug
 * @param {(sessions: Session[]) => Session[]} change
 */
function update(slug, change) {
  const all = held();
  all.set(slug, change(all.get(slug) ?? []));
  remember("sessions", Object.fromEntries([...all].filter(([, kept]) => kept.length > 0)));
  dispatchEvent(new Event(CHANGED));
}

/** @returns {Map<string, Session>} The one in use, by club. */
export function sessions() {
  const rank = (/** @type {Session} */ { role }) => ROLES.indexOf(role);
  const best = [...held()].flatMap(([slug, all]) => {
    const [first] = all.sort((one, other) => rank(other) - rank(one));
    return first ? [/** @type {const} */ ([slug, first])] : [];
  });
  return new Map(best);
}

/**
 * Whether the token held for a club has this role or a higher one.
 * @param {Api.Role} role
 */
export function may(role, slug = club) {
  const session = sessions().get(slug);
  return session !== undefined && ROLES.indexOf(session.role) >= ROLES.indexOf(role);
}

/**
 * Whether the token held may do this to a match. The server says so of a person's token.
 * @param {Api.MatchRight} right
 * @param {{may?: string[]}} match
 */
export const mayDo = (right, match) =>
  (right !== "dispute" && may("scorer")) || !!match.may?.includes(right);

/**
 * The page on which a club opens: a person's own, or else the wall.
 * @param {string} slug
 */
export const firstPage = (slug) => `/clubs/${slug}${sessions().get(slug)?.isPerson ? "/me" : ""}`;

/** The token in use for this page's club. */
export const heldToken = () => sessions().get(club)?.token;

/** @returns {Record<string, string>} */
export function authorization(token = heldToken()) {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/**
 * @param {string} slug
 * @param {Session} session
 */
export function signIn(slug, session) {
  update(slug, (all) => [session, ...all.filter(({ token }) => token !== session.token)]);
}

/** @param {string} dead A token of this page's club that the server no longer knows. */
export function dropToken(dead) {
  update(club, (all) => all.filter(({ token }) => token !== dead));
}

/** @param {string} slug */
export function signOut(slug) {
  update(slug, () => []);
  forgetInputOf(slug);
}

/**
 * Calls `changed` when another token, or none, comes into use for this page's club: by a sign-in or
 * a sign-out in any tab, by expiry or by revocation.
 * @param {() => unknown} changed
 */
export function watchSession(changed) {
  let last = heldToken();
  const check = () => {
    if (heldToken() === last) return;
    last = heldToken();
    changed();
  };
  for (const event of ["storage", "pageshow", CHANGED]) addEventListener(event, check);
  setInterval(check, EXPIRY_CHECK_MS);
}

/** The sign-in page, which then leads back here. */
export function signInPage() {
  return `/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`;
}
