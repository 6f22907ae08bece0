// What a match may note beside its result: each seat's role, its guests' names, and its minutes.

import { wholeInput } from "../games/pad/grid.js";
import { field } from "../lib/controls.js";
import { soFar } from "../lib/decimals.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";

/** @import { Names } from "../lib/words.js" */
/** @typedef {{seats: {role: string, guest: string}[], minutes: string}} Extras */
/** @typedef {{roles?: (string | null)[], guests?: (string | null)[], minutes?: number}} Noted */

/**
 * @param {unknown[]} players By seat.
 * @param {Noted} [noted]
 * @returns {Extras}
 */
export const extrasOf = (players, { roles, guests, minutes } = {}) => ({
  seats: players.map((_, seat) => ({ role: roles?.[seat] ?? "", guest: guests?.[seat] ?? "" })),
  minutes: String(minutes ?? ""),
});

/**
 * @param {Extras} extras
 * @param {import("../games/entry.js").Origins} from
 * @returns {Extras}
 */
export const reseatedExtras = ({ seats, minutes }, from) => ({
  seats: from.map((was) => seats[was] ?? { role: "", guest: "" }),
  minutes,
});

/**
 * @param {Extras} extras Changed in place.
 * @param {(string | null)[]} players
 * @param {Names} names
 */
export const extrasFields = (extras, players, names) => [
  extras.seats.map((own, seat) => {
    const input = (/** @type {"role" | "guest"} */ part, /** @type {string} */ label) =>
      field(label, own[part], (text) => (own[part] = text), { maxlength: 200 });
    return h(
      "div.stack",
      !players[seat] && input("guest", t("extras-name-of", { name: names(seat) })),
      input("role", t("extras-role-of", { name: names(seat) })),
    );
  }),
  field(t("extras-minutes"), extras.minutes, (text) => (extras.minutes = text), wholeInput()),
];

/**
 * The fields of a new match, or of a change to one.
 * @param {Extras} extras
 * @param {(string | null)[]} players
 */
export function builtExtras({ seats, minutes }, players) {
  const bySeat = (/** @type {(string | false)[]} */ texts) =>
    texts.some(Boolean) ? texts.map((text) => text || null) : [];
  return {
    roles: bySeat(seats.map(({ role }) => role.trim())),
    guests: bySeat(seats.map(({ guest }, seat) => !players[seat] && guest.trim())),
    minutes: soFar(minutes) || null,
  };
}
