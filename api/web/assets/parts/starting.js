// Sending a new match, and going on to it.

import { GAMES } from "../games/index.js";
import { all, clubApi, newId } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { Outbox } from "../lib/outbox.js";
import { club, clubPage } from "../lib/session.js";
import { remember } from "../lib/storage.js";
import { leaveFor } from "../lib/task.js";
import { namesIn, today, upTo } from "../lib/words.js";
import { seatsOf, titleOf } from "./match.js";
import { chosenRuleset, rematchId } from "./rematch.js";

/** @import { Match } from "./match.js" */

/**
 * The outbox of a form that starts a match.
 * @param {string} name
 */
export const starter = (name) =>
  new Outbox(name, async (answer) => {
    const { id, game, outcome } = await answer;
    remember(`last-game:${club}`, game);
    await leaveFor(`${clubPage}/matches/${id}${outcome ? "" : "/table"}`);
  });

/**
 * With an id made for this one call, a match can be neither created twice nor taken for another.
 * @param {object} match
 * @param {string} [id] A `rematchId`, which other phones share.
 * @returns {import("../lib/api.js").Call}
 */
export const creation = (match, id = newId()) => ({
  method: "POST",
  path: `${clubApi}/matches`,
  body: { ...match, id },
});

/**
 * @param {string} title
 * @param {number} seats
 * @param {import("../lib/words.js").Names} names
 */
export const aboutNew = (title, seats, names) =>
  t("outbox-about", { what: title, names: upTo(seats).map(names) });

/** Another match with the same seats and set-up, which counts if this one does. */
export class Again {
  #zone;

  /**
   * @param {Match} match
   * @param {string} zone The club's time zone.
   */
  constructor(match, zone) {
    this.outbox = starter(`${match.id}/again`);
    this.#zone = zone;
  }

  /** @param {Match} match */
  async #start(match) {
    const { id, game, setup, counts, location } = match;
    const next = {
      played_on: today(this.#zone),
      players: seatsOf(match),
      counts,
      location,
      ruleset: chosenRuleset(match, await all(`${clubApi}/rulesets`)),
      guests: match.guests,
      play: { game, title: titleOf(match), setup },
    };
    return creation(next, await rematchId(id, next));
  }

  /**
   * For a form whose task is `outbox`.
   * @param {Match} match
   * @param {{class: string, disabled?: boolean}} looks
   */
  button(match, looks) {
    const { id, game, setup, players } = match;
    const link = (/** @type {string} */ href, /** @type {string} */ words) =>
      h("a.button", { href, class: looks.class }, words);
    // The next game of a series has to be started from its table, or it would not count there.
    if (match.table) {
      const href = `${clubPage}/tournaments/${match.tournament}/tables/${match.table}`;
      return link(href, t("start-back-to-table"));
    }
    if (!setup || !GAMES[game])
      return link(`${clubPage}/new?again=${id}`, t("match-page-play-again"));
    const about = aboutNew(t("start-new-match"), players.length, namesIn(match));
    const start = () => this.outbox.post(about, () => this.#start(match));
    return button(t("match-page-play-again"), start, looks);
  }
}
