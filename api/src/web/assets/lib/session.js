// The token that this browser holds for each club. There are no cookies.

import { forgetDraftsOf, recall, remember } from "./storage.js";

/** @typedef {{token: string, role: Api.Role, expires_at?: string | null}} Session */

/** @type {Api.Role[]} */
const ROLES = ["reader", "scorer", "owner"];

/** The slug of the club whose page this is; empty on other pages. */
export const club = document.body.dataset.club ?? "";

/** The address of that club's wall. */
export const clubPage = `/clubs/${encodeURIComponent(club)}`;

/** @returns {Map<string, Session>} By club. */
export function sessions() {
  const held = Object.entries(recall("sessions", /** @type {Record<string, Session>} */ ({})));
  return new Map(
    held.filter(([, { expires_at }]) => !expires_at || new Date(expires_at) > new Date()),
  );
}

/**
 * Whether the token held for a club has this role or a higher one.
 * @param {Api.Role} role
 */
export function may(role, slug = club) {
  const held = sessions().get(slug);
  return held !== undefined && ROLES.indexOf(held.role) >= ROLES.indexOf(role);
}

/** @returns {Record<string, string>} */
export function authorization(token = sessions().get(club)?.token) {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/**
 * @param {string} slug
 * @param {Session} session
 */
export function signIn(slug, session) {
  remember("sessions", Object.fromEntries(sessions().set(slug, session)));
}

/** @param {string} slug */
export function signOut(slug) {
  const others = [...sessions()].filter(([held]) => held !== slug);
  remember("sessions", Object.fromEntries(others));
  forgetDraftsOf(slug);
}

/** The sign-in page, which then leads back here. */
export function signInPage() {
  return `/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`;
}
