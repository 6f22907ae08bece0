// What a game's module gives to the pages. It holds no rules: it offers what `state` awaits, and
// the server judges what is sent.

import { t } from "../lib/language.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Cause } from "../lib/form.js" */
/** @import { Names } from "../lib/words.js" */

/** @typedef {Extract<Api.Match, {state: unknown}>} Ruled A match of a game that this release knows. */

/** @typedef {number[]} Origins For each seat, the one that its player had before; −1 if new. */

/**
 * One thing to enter: a move, a round, a sheet or placings.
 * @template Draft
 * @template Built
 * @typedef {object} Entry
 * @property {string} step Names what is asked, and of whom. What was typed for one step is never
 *   taken for another, unless the person says so.
 * @property {string} title
 * @property {(draft: Draft) => string} [titleFor] A title that depends on what is typed.
 * @property {() => Draft} blank Plain JSON, whole: drawing it adds nothing to it.
 * @property {(draft: Draft, tools: {cause: Cause, send: (built: Built) => unknown}) => Child} fields
 *   Its controls change the draft in place. `send` is for an entry that takes one tap.
 * @property {string} [action] The words on the button that sends what `build` makes.
 * @property {(draft: Draft) => Built} [build]
 * @property {(stored: any) => Draft} [read] The reverse of `build`, for a move that is taken back
 *   or mended.
 * @property {(draft: Draft) => string | false} [question] What to ask before sending something that
 *   is allowed, but seldom meant.
 * @property {(draft: Draft) => string | false} [missing] What is still to be filled in.
 * @property {(draft: Draft, from: Origins) => Draft} [reseat] The draft for other seats.
 * @property {string} [adopt] The words on a button that takes over what was typed for an earlier
 *   step of this kind.
 * @property {(draft: Draft) => boolean} [isStillDue] Whether the draft holds after further moves
 *   within the same step.
 * @property {"usual" | "impossible"} [blankIs] A move whose form is untouched is asked about before
 *   it is sent. One that is `usual` is asked about only as a double tap, and one that is
 *   `impossible` is refused.
 * @property {boolean} [repeats] The same move often comes twice running, and is not asked about.
 * @property {boolean} [merges] Its fields are independent, so a draft takes in others' changes to
 *   the fields that it has left alone.
 */

/**
 * What is known when a sheet is to be filled in.
 * @template {Ruled} Match
 * @typedef {Pick<Match, "rules"> & Partial<Pick<Match, "sheet" | "state" | "rounds">>
 *   & {setup: NonNullable<Match["setup"]>}} Known
 */

/**
 * @template {Ruled} Match
 * @typedef {Match & {state: NonNullable<Match["state"]>}} Running
 */

/**
 * How to ask a table for a setting: a number, a list of numbers, or one of some options.
 * @typedef {object} Question
 * @property {string} setting Its words are the catalogue's `numbers-question` and `numbers-where`.
 * @property {{entry: (index: number) => string, shown: number, isFixed?: boolean}} [list] What each
 *   entry stands for, and how many fields there are at first.
 * @property {{value: string, label: string}[]} [options]
 * @property {(setup: any) => boolean} [applies] Whether it bears on a game with this set-up.
 */

/**
 * @template {Ruled} Match
 * @template [Setup=NonNullable<Match["setup"]>]
 * @typedef {object} Game
 * @property {(seats: number, earlier?: Setup, from?: Origins) => Setup} setup A set-up for this many
 *   seats, in which each player keeps what they had in an earlier one.
 * @property {(setup: Setup, names: Names, forSheet: boolean) => Child} setupFields With `forSheet`,
 *   only those that bear on a sheet.
 * @property {(setup: Setup) => {seats: number[], house?: Api.House | null}[]} sides
 * @property {(match: Running<Match>, names: Names) => Child} board The score so far.
 * @property {(match: Running<Match>, names: Names) => Child} [holdings] More of the state.
 * @property {(match: Running<Match>, names: Names) => Entry<any, unknown> | null} move
 * @property {(match: Running<Match>, names: Names) => Entry<any, unknown> | null} round
 * @property {(match: Running<Match>) => Entry<any, unknown> | null} [finish] A move that ends the game.
 * @property {(match: Running<Match>, names: Names) => Entry<any, unknown> | null} [aside] A move that
 *   may come at any time.
 * @property {(known: Known<Match>, names: Names) => Entry<any, unknown>} sheet
 * @property {(match: Match) => boolean} [hasSheet] Whether this match can be entered as one.
 * @property {(counts: any, before: Setup, after: Setup) => any} [underSetup] A move or a sheet for a
 *   corrected set-up, in which the same players have what they had.
 * @property {(move: any, names: Names) => string} words A move, as a sentence with all its figures.
 * @property {(move: any, earlier: any[]) => boolean} opensRound Whether a move is a round's first.
 * @property {(round: any) => unknown} [declared] The `declare_round` that a round comes to.
 * @property {Question[]} [box] A question for each setting that scores and is not known.
 * @property {() => Promise<void>} [prepare] Loads what `move` needs.
 */

/**
 * Lets the type checker hold an entry's parts to its draft.
 * @template Draft
 * @template Built
 * @param {Entry<Draft, Built>} parts
 */
export const entry = (parts) => parts;

/**
 * @param {number[]} seats
 * @param {Names} names
 */
export const seatOptions = (seats, names) =>
  seats.map((seat) => ({ value: seat, label: names(seat) }));

/**
 * The seat that a player has now, or the first if they have left.
 * @param {number | undefined} seat
 * @param {Origins} from
 */
export const seatNow = (seat, from) => Math.max(0, from.indexOf(seat ?? 0));

/**
 * What a form for a whole round says and asks when the round has moves already.
 * @param {number} round
 */
export const replacesMoves = (round) => ({
  note: t("entry-round-begun", { round }),
  question: t("entry-round-replaces", { round }),
});
