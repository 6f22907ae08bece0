// What a game's module gives to the pages. It holds no rules: it offers what `state` awaits, and
// the server judges what is sent.

/** @import { Child } from "../lib/dom.js" */
/** @import { Cause } from "../lib/form.js" */
/** @import { Names } from "../lib/words.js" */

/** @typedef {Extract<Api.Match, {state: unknown}>} Ruled A match of a game that has rules. */

/**
 * One thing to enter: a move, a round, a sheet or placings.
 * @template Draft
 * @template Built
 * @typedef {object} Entry
 * @property {string} step Names what is asked. What was typed is kept under it, so it must stay the
 *   same while another phone enters something else.
 * @property {string} title
 * @property {() => Draft} blank Plain JSON.
 * @property {(draft: Draft, tools: {cause: Cause, send: (built: Built) => unknown}) => Child} fields
 *   Its controls change the draft in place. `send` is for an entry that takes one tap.
 * @property {string} [action] The words on the button that sends what `build` makes.
 * @property {(draft: Draft) => Built} [build]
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
 * @template {Ruled} Match
 * @template [Setup=NonNullable<Match["setup"]>]
 * @typedef {object} Game
 * @property {(seats: number, earlier?: Setup) => Setup} setup A set-up for this many seats, which
 *   keeps what it can of an earlier one.
 * @property {(setup: Setup, names: Names, forSheet: boolean) => Child} setupFields With `forSheet`,
 *   only those that bear on a sheet.
 * @property {(setup: Setup) => {seats: number[], house?: Api.House | null}[]} sides
 * @property {(match: Running<Match>, names: Names) => Child} board The score so far.
 * @property {(match: Running<Match>, names: Names) => Child} [holdings] More of the state.
 * @property {(match: Running<Match>, names: Names) => Entry<any, unknown> | null} move
 * @property {(match: Running<Match>, names: Names) => Entry<any, unknown>} round
 * @property {(match: Running<Match>, names: Names) => Entry<any, unknown> | null} [aside] A move that
 *   may come at any time.
 * @property {(known: Known<Match>, names: Names) => Entry<any, unknown>} sheet
 * @property {Record<string, (index: number) => string>} [tables] For each setting that is a list,
 *   what an entry stands for.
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
