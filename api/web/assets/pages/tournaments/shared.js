// What the pages that run a tournament share.

import { clubApi } from "../../lib/api.js";
import { choice, stepper, tick } from "../../lib/controls.js";
import { h, redraw } from "../../lib/dom.js";
import { listed, named, t } from "../../lib/language.js";
import { clubPage } from "../../lib/session.js";
import { crest } from "../../parts/houses.js";

/** @import { Child } from "../../lib/dom.js" */

const [, id = ""] = /\/tournaments\/([^/]+)/.exec(location.pathname) ?? [];
export const tournamentApi = `${clubApi}/tournaments/${id}`;
export const tournamentPage = `${clubPage}/tournaments/${id}`;

const LARGEST_TABLE = 16;
/** For a game that has no limit of its own. */
const USUAL_TABLE = 4;

/** @param {Api.PlayerRef[]} players */
export const namesIn = (players) => listed(players.map(({ name }) => name));

/** @param {Api.PlayerRef[]} players */
export const idsOf = (players) => players.map(({ id }) => id);

/** @param {Api.PlayerRef[]} players */
export const optionsOf = (players) => players.map(({ id, name }) => ({ value: id, label: name }));

/** @param {string} format */
export const isKnockout = (format) => format.endsWith("knockout");

/**
 * Who is at a table and has not forfeited, in seat order.
 * @param {{players: Api.PlayerRef[], forfeits?: Api.PlayerRef[]}} table
 */
export const present = ({ players, forfeits = [] }) =>
  players.filter(({ id }) => !idsOf(forfeits).includes(id));

/**
 * A table as a card in a list of the class `pairings`.
 * @param {Child} title
 * @param {Pick<Api.TournamentTable, "players" | "houses"> & Partial<Api.TournamentTable>} table
 */
export function tableCard(title, table) {
  const { players, houses, games_won = [], results = [] } = table;
  const seat = (/** @type {Api.PlayerRef} */ player, /** @type {number} */ at) => {
    const place = present(table).indexOf(player);
    const rank = results.find((result) => result.player.id === player.id)?.rank;
    const result = games_won.some(Boolean) ? games_won[at] : rank && t("common-place", { rank });
    const house = houses[place];
    return h(
      "li",
      house && [crest(house), h("span.unseen", `${named("house", house)} `)],
      h("span.player", player.name),
      h("b", null, place < 0 ? t("tourney-forfeit") : result),
    );
  };
  return h("li.card", h("p.title", title), h("ul", players.map(seat)));
}

/**
 * The most players at a table, and the fields that change it and keep every table full, if the
 * game leaves a choice.
 * @param {Api.GameInfo} game
 * @param {number} least
 * @param {{table_size: number | null, exact: boolean}} typed Changed in place. A null size is the
 *   game's usual one.
 */
export function tableSize({ min_seats, max_seats }, least, typed) {
  const size = typed.table_size ?? (max_seats > LARGEST_TABLE ? USUAL_TABLE : max_seats);
  const range = { min: Math.max(least, min_seats), max: Math.min(LARGEST_TABLE, max_seats) };
  const set = (/** @type {number} */ chosen) => (typed.table_size = chosen);
  return {
    size,
    field: range.min < range.max && [
      stepper(t("organise-table-size"), size, set, range),
      tick(t("organise-exact"), typed.exact, (checked) => (typed.exact = checked)),
    ],
  };
}

/**
 * The choice of how many games a meeting has at most.
 * @param {string} legend
 * @param {number} value
 * @param {(games: number) => unknown} set
 */
export function seriesChoice(legend, value, set) {
  const lengths = [...new Set([1, 3, 5, 7, value])].map((count) => ({
    value: count,
    label: count === 1 ? t("organise-one-game") : t("organise-best-of", { count }),
  }));
  return choice(legend, lengths, value, set);
}

/**
 * A function that reads from the server and draws what it got, unless a later call has done so.
 * @template T
 * @param {() => Promise<T>} load
 * @param {(loaded: T) => unknown} take
 */
export function reader(load, take) {
  let [begun, taken] = [0, 0];
  return async () => {
    const own = ++begun;
    const loaded = await load();
    if (own < taken) return;
    taken = own;
    take(loaded);
    redraw();
  };
}
