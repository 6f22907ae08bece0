// The server's refusals and warnings are written for programmers. These are for people.

import { worded } from "./language.js";
import { label, plain } from "./words.js";

/** @import { Names } from "./words.js" */

/** What the forms call a field, where its name does not say. @type {Record<string, string>} */
const FIELDS = {
  adjustment: "Honoris from cards",
  best_of: "number of results that count",
  from: "first day",
  location: "place",
  min_played: "number of matches needed",
  opponent_health: "opponent’s health",
  played_on: "date",
  points_by_rank: "points by place",
  position: "pawn",
  rank: "place",
  rewards: "cards",
  slug: "short name",
  to: "last day",
};

/** @type {[RegExp, string][]} */
const REWORDINGS = [
  [/must be of type .*integer.*/, "must be a whole number."],
  [/must be of type .*number.*/, "must be a number."],
  [
    /(must be of type|must match the pattern|is not valid:|is not a known field).*/,
    "is not valid.",
  ],
  [/Only some sides have a rank.*/, "Give a place to everyone, or to nobody."],
  [/With no ranks, every side needs a score/, "Give everyone a place, or everyone a score"],
  [/There is no rank (\S+) The winner's rank/, "There is no place $1 The winner’s place"],
  [/ sits in both seat \d+ and seat \d+/, " is seated twice"],
  [/The club has no player "[0-9a-f-]{36}".*/, "One of these players has been merged or deleted."],
  [/with the slug/, "with the short name"],
  [/Record `none` there/, "Choose “None” there"],
  [/`(adjust|adjustment)` needs `mage_cards`.*/, "entry needs a variant with cards."],
  [/needs `grand_mage` among.*/, "needs the variant Grand mage."],
  [/Next is a `(\w+)` from/, "Next is the $1 of"],
];

/**
 * "/moves/0/seats/1/potions" is "Ben’s potions".
 * @param {string} pointer
 * @param {Names} [names]
 */
function subject(pointer, names) {
  const fields = pointer.split("/").filter((step) => /\D/.test(step));
  const [field = "entry", parent] = fields.reverse();
  const words = FIELDS[field] ?? field.replaceAll("_", " ");
  if (parent === "point_cards") return `${label(field)}’s point cards`;
  const seat = /(?:^|\/)(?:seats|steps)\/(\d+)/.exec(pointer)?.[1];
  return seat && names ? `${names(Number(seat))}’s ${words}` : `The ${words}`;
}

/**
 * @param {{detail: string, code?: string, pointer?: string, wording?: object}} problem
 * @param {Names} [names]
 */
export function refusalWords(problem, names) {
  const { code, pointer } = problem;
  const detail = worded(problem, names) ?? problem.detail;
  const reworded = REWORDINGS.reduce((text, [found, words]) => text.replace(found, words), detail);
  const fault = code === "invalid_field" && pointer && /^`[^`]*` (.*)/s.exec(reworded)?.[1];
  return fault ? `${subject(pointer, names)} ${plain(fault, names)}` : plain(reworded, names);
}

/**
 * Leaves out the advice on which field to send.
 * @param {Api.Warning} warning
 * @param {Names} names
 */
export const warningWords = (warning, names) =>
  plain((worded(warning, names) ?? warning.message).replace(/ Give `.*/, ""), names);
