// Merging two players: what it leaves in closed seasons, and the matches that stand in its way.

import { Refused, all, clubApi, get, post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { day, t } from "../../lib/language.js";
import { clubPage } from "../../lib/session.js";

/** @typedef {{id: string, name: string}} Named */

const MOST_LINKED = 20;

/**
 * The names of the closed seasons whose final table has a row for each of the players.
 * @param {Named[]} players
 */
async function finalTablesWith(players) {
  const names = [];
  for (const { id, name, closed_at } of await all(`${clubApi}/seasons`)) {
    if (!closed_at) continue;
    /** @type {{rows: {player: Named}[]}} */
    const { rows } = await get(`${clubApi}/standings?season=${id}`);
    if (players.every(({ id }) => rows.some(({ player }) => player.id === id))) names.push(name);
  }
  return names;
}

export class Merging {
  /** @type {Api.Match[]} The first of the matches that the last attempt was refused for. */
  #shared = [];
  #unlinked = 0;

  /**
   * Asks first. Gives whether the two were merged.
   * @param {Named} leaving
   * @param {Named} staying
   */
  async attempt(leaving, staying) {
    [this.#shared, this.#unlinked] = [[], 0];
    const seasons = await finalTablesWith([leaving, staying]);
    const question = [
      seasons.length > 0 && t("manage-players-merge-twice", { seasons, name: staying.name }),
      t("manage-players-merge-question", { name: leaving.name, into: staying.name }),
    ];
    if (!confirm(question.filter(Boolean).join("\n\n"))) return false;
    try {
      await post(`${clubApi}/players/${leaving.id}/merge`, { into: staying.id });
      return true;
    } catch (failure) {
      const ids = (failure instanceof Refused && failure.problem.match_ids) || [];
      const first = ids.slice(0, MOST_LINKED);
      this.#shared = await Promise.all(first.map((id) => get(`${clubApi}/matches/${id}`)));
      this.#unlinked = ids.length - first.length;
      throw failure;
    }
  }

  /** Links to where those matches are corrected. */
  obstacles() {
    const link = (/** @type {Api.Match} */ { id, played_on, voided }) =>
      h(
        "li",
        h("a", { href: `${clubPage}/matches/${id}/correct` }, day(played_on)),
        voided && [" ", h("span.tag", t("manage-players-merge-voided"))],
      );
    return [
      this.#shared.length > 0 && h("ul.links", this.#shared.map(link)),
      this.#unlinked > 0 && h("p.hint", t("common-and-more", { count: this.#unlinked })),
    ];
  }
}
