// The match whose page this is, and the calls that change it.

import { GAMES } from "../games/index.js";
import { all, clubApi, send } from "../lib/api.js";
import { t } from "../lib/language.js";
import { changedFields } from "../lib/merge.js";
import { clubPage } from "../lib/session.js";
import { namesIn } from "../lib/words.js";
import { placingsEntry } from "./placings.js";

/** @import { Entry, Ruled } from "../games/entry.js" */
/** @import { Call } from "../lib/api.js" */

/** @typedef {Ruled} Match */

/**
 * One way to change one version of the match.
 * @typedef {object} Tab
 * @property {string} name What its draft is stored under, in any language.
 * @property {string} label
 * @property {Entry<any, any>} entry
 * @property {(built: any) => Call | Promise<Call>} call
 * @property {string | false} [ifBlank] What to ask before a form with nothing typed is sent. Without
 *   it, such a form is refused.
 * @property {(newer: Match) => Tab["call"] | null} [replacing] A call that puts the entry in the
 *   place of what has been entered since, where that is plain.
 */

const id = location.pathname.split("/")[4] ?? "";
export const matchApi = `${clubApi}/matches/${id}`;
export const matchPage = `${clubPage}/matches/${id}`;

/** @param {Match} match */
export const titleOf = (match) => ("title" in match ? match.title : undefined);

/**
 * Which score wins in a match of another game, or that it is won together.
 * @param {Match} match
 * @returns {string | undefined}
 */
export const winsOf = (match) => titleOf(match) && (Object(match.rules).wins ?? "highest");

/**
 * Whether a match's moves decide it. A sheet has a `state` too, while it waits for its numbers.
 * @param {Match} match
 */
export const goesByLog = ({ state, sheet }) => !!state && !sheet;

/** @param {Match} match */
export const isOver = ({ outcome, needs }) => !!outcome || needs.length > 0;

/** @param {Match} match */
export const seatsOf = (match) => match.players.map((player) => player?.id ?? null);

/**
 * A move or a sheet of the match, for another set-up than the one that it was entered under.
 * @param {Match} match
 * @param {unknown} counts
 * @param {unknown} before
 * @param {unknown} after
 */
export const underSetup = ({ game }, counts, before, after) =>
  GAMES[game]?.underSetup?.(counts, before, after) ?? counts;

/** @returns {Promise<any[]>} */
export const loadLog = async () => (await all(`${matchApi}/moves`)).map(({ move }) => move);

/**
 * A call that is refused if the match has moved on from this version.
 * @param {Match} match
 * @param {Call["method"]} method
 * @param {string} below
 * @param {object} body
 * @returns {Call}
 */
export const callOn = ({ version }, method, below, body) => ({
  method,
  path: matchApi + below,
  body: { version, ...body },
});

/**
 * A call that gives the match a new play, under the same settings.
 * @param {Match} match
 * @param {object} play
 * @param {(string | null)[]} [players]
 */
export async function newPlay(match, play, players) {
  const setup = match.setup ?? undefined;
  const { game, rules, outcome } = match;
  const placings = setup ? undefined : outcome?.sides.map(({ seats, rank }) => ({ seats, rank }));
  const bare = { game, setup, title: titleOf(match), placings };
  // A new play drops the settings that the old one brought itself. A trial shows which they are.
  const trial = await send(callOn(match, "PUT", "/play?dry_run=true", { play: bare }));
  const own = changedFields(trial.rules, rules ?? {});
  return callOn(match, "PUT", "/play", { play: { game, setup, rules: own, ...play }, players });
}

/**
 * The ways to set the result by hand.
 * @param {Match} match
 * @returns {Tab[]}
 */
export function resultTabs(match) {
  const { setup, players, outcome } = match;
  const [game, names] = [GAMES[match.game], namesIn(match)];
  /** @type {(name: string, label: string, entry: Tab["entry"]) => Tab} */
  const tab = (name, label, entry) => {
    const on = (/** @type {Match} */ version) => (/** @type {unknown} */ built) => {
      const play = { game: match.game, title: titleOf(version), [name.toLowerCase()]: built };
      return callOn(version, "PUT", "/result", { play });
    };
    return {
      name,
      label,
      entry,
      call: on(match),
      replacing: (newer) => (newer.outcome ? on(newer) : null),
    };
  };
  const sides = setup && winsOf(match) !== "together" ? game?.sides(setup) : undefined;
  const placings = tab(
    "Placings",
    t("editor-tab-placings"),
    placingsEntry({ seats: players.length, names, sides, outcome, wins: winsOf(match) }),
  );
  if (!game || !setup || game.hasSheet?.(match) === false) return [placings];
  const sheet = tab("Sheet", t("editor-tab-sheet"), game.sheet(match, names));
  // A game that is broken off ends with what its rounds have brought, which its sheet opens on.
  const isMidway = goesByLog(match) && !isOver(match) && !!match.rounds?.length;
  return [{ ...sheet, ifBlank: isMidway && t("editor-end-early") }, placings];
}
