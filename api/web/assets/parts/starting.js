// Sending a new match, and going on to it.

import { GAMES } from "../games/index.js";
import { clubApi, newId } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { t } from "../lib/language.js";
import { Outbox } from "../lib/outbox.js";
import { club, clubPage } from "../lib/session.js";
import { remember } from "../lib/storage.js";
import { leaveFor } from "../lib/task.js";
import { namesOf, today, upTo } from "../lib/words.js";
import { seatsOf } from "./match.js";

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
 * @returns {import("../lib/api.js").Call}
 */
export const creation = (match) => ({
  method: "POST",
  path: `${clubApi}/matches`,
  body: { ...match, id: newId() },
});

/**
 * @param {string} title
 * @param {number} seats
 * @param {import("../lib/words.js").Names} names
 */
export const aboutNew = (title, seats, names) =>
  t("outbox-about", { what: title, names: upTo(seats).map(names) });

/** Another match with the same seats and set-up. */
export class Again {
  #outbox;
  #zone;

  /**
   * @param {Match} match
   * @param {string} zone The club's time zone.
   */
  constructor(match, zone) {
    this.#outbox = starter(`${match.id}/again`);
    this.#zone = zone;
  }

  resume() {
    this.#outbox.resume();
  }

  /** @param {Match} match */
  form(match) {
    const { id, game, setup, players, location } = match;
    // The next game of a series has to be started from its table, or it would not count there.
    if (match.table) {
      const href = `${clubPage}/tournaments/${match.tournament}/tables/${match.table}`;
      return h("a.button", { href }, t("start-back-to-table"));
    }
    if (!setup || !GAMES[game])
      return h("a.button", { href: `${clubPage}/new?again=${id}` }, t("match-page-play-again"));
    const names = namesOf(players);
    const submit = () =>
      this.#outbox.post(aboutNew(t("start-new-match"), players.length, names), () =>
        creation({
          played_on: today(this.#zone),
          players: seatsOf(match),
          location,
          play: { game, setup },
        }),
      );
    return form(
      {
        task: this.#outbox,
        submit,
        names,
        beside: h("button.whole", { type: "submit" }, t("match-page-play-again")),
      },
      () => null,
    );
  }
}
