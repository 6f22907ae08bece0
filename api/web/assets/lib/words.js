// Players' names, searching among names, and small helpers.

import { t } from "./language.js";

/** @typedef {(seat: number) => string} Names The name of the player in each seat. */

/**
 * @param {({name: string} | null)[]} players By seat. Null is a guest.
 * @returns {Names}
 */
export function namesOf(players) {
  const guests = players.flatMap((player, seat) => (player ? [] : [seat]));
  return (seat) =>
    players[seat]?.name ??
    (guests.length > 1 ? t("guest-numbered", { number: guests.indexOf(seat) + 1 }) : t("guest"));
}

/**
 * The same for a match, whose guests may have names.
 * @param {{players: ({name: string} | null)[], guests?: (string | null)[]}} match
 * @returns {Names}
 */
export const namesIn =
  ({ players, guests }) =>
  (seat) =>
    guests?.[seat] ?? namesOf(players)(seat);

/** Letters that Unicode does not take apart into a plain letter and a mark. */
const PLAIN_LETTERS = new Map(
  Object.entries({
    ł: "l",
    ø: "o",
    đ: "d",
    ð: "d",
    ħ: "h",
    ı: "i",
    ß: "ss",
    æ: "ae",
    œ: "oe",
    þ: "th",
  }),
);

/**
 * In small letters, without accents and apostrophes: "Łódź" is "lodz".
 * @param {string} text
 */
export const unaccented = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, "")
    .replace(/\p{L}/gu, (letter) => PLAIN_LETTERS.get(letter) ?? letter);

/**
 * Whether a name has every word that was typed into a search field.
 * @param {string} sought
 * @param {string} name
 */
export const finds = (sought, name) =>
  unaccented(sought)
    .split(/\s+/)
    .every((word) => unaccented(name).includes(word));

/** @param {string} timeZone */
export function today(timeZone) {
  /** @type {Intl.DateTimeFormatOptions} */
  const digits = { year: "numeric", month: "2-digit", day: "2-digit" };
  const parts = new Intl.DateTimeFormat("en", { ...digits, timeZone }).formatToParts();
  return ["year", "month", "day"]
    .map((type) => parts.find((part) => part.type === type)?.value)
    .join("-");
}

/**
 * 0, 1, 2 … up to but not with `length`.
 * @param {number} length
 */
export const upTo = (length) => Array.from({ length }, (_, index) => index);
