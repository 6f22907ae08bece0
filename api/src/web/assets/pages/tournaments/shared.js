// What the pages that run a tournament share.

import { clubApi } from "../../lib/api.js";
import { choices, field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { clubPage } from "../../lib/session.js";
import { finds, listed } from "../../lib/words.js";
import { crest } from "../../parts/houses.js";

/** @import { Child } from "../../lib/dom.js" */

const [, id = ""] = /\/tournaments\/([^/]+)/.exec(location.pathname) ?? [];
export const tournamentApi = `${clubApi}/tournaments/${id}`;
export const tournamentPage = `${clubPage}/tournaments/${id}`;

/** A longer list of players gets a search field. */
const FEW = 24;

/** @param {Api.PlayerRef[]} players */
export const namesIn = (players) => listed(players.map(({ name }) => name));

/** @param {Api.PlayerRef[]} players */
export const optionsOf = (players) => players.map(({ id, name }) => ({ value: id, label: name }));

/** @param {string} format */
export const isKnockout = (format) => format.endsWith("knockout");

/**
 * Who is at a table and has not forfeited, in seat order.
 * @param {Api.TournamentTable} table
 */
export const present = ({ players, forfeits }) =>
  players.filter(({ id }) => !forfeits.some((away) => away.id === id));

/**
 * A table as a card in a list of the class `pairings`.
 * @param {Child} title
 * @param {Api.PlayerRef[]} players
 * @param {string[]} houses By seat; empty for a game that has none.
 */
export function tableCard(title, players, houses) {
  const seat = (/** @type {Api.PlayerRef} */ { name }, /** @type {number} */ at) => {
    const house = /** @type {Api.House | undefined} */ (houses[at]);
    return h("li", house && [crest(house), h("span.unseen", `${house} `)], h("span.player", name));
  };
  return h("li.card", h("p.title", title), h("ul", players.map(seat)));
}

/** Any number of a club's players, kept in the order in which they were tapped. */
export class PlayerPicker {
  #players;
  #sought = "";

  /** @param {Api.Player[]} players */
  constructor(players) {
    this.#players = players;
  }

  /** Leaves out those who have been merged or deleted. @param {string[]} ids */
  stillKnown(ids) {
    return ids.filter((id) => this.#players.some((player) => player.id === id));
  }

  /**
   * @param {string} legend
   * @param {string[]} chosen
   * @param {(chosen: string[]) => unknown} set
   */
  view(legend, chosen, set) {
    const sought = this.#sought.trim();
    const shown = this.#players.filter(
      ({ id, name, archived }) => chosen.includes(id) || (sought ? finds(sought, name) : !archived),
    );
    const options = shown.map(({ id, name }) => ({
      value: id,
      label: [h("b.seat", { "aria-hidden": "true" }, chosen.indexOf(id) + 1 || ""), name],
    }));
    const everyone = [...new Set([...chosen, ...shown.map(({ id }) => id)])];
    const pick = (/** @type {string} */ words, /** @type {string[]} */ ids) =>
      h("button", { type: "button", onclick: () => set(ids) }, words);
    return [
      this.#players.length > FEW &&
        field("Find a player", this.#sought, (text) => (this.#sought = text), { type: "search" }),
      choices(legend, options, chosen, set),
      h("div.actions", pick("Everyone", everyone), pick("Nobody", [])),
    ];
  }
}
