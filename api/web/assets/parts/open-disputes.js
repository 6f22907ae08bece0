// Closing a season or a tournament in which results are disputed, or must still be confirmed.

import { clubApi, get, post } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { day, t } from "../lib/language.js";
import { clubPage } from "../lib/session.js";
import { namesOf } from "../lib/words.js";

/** @import { Refused } from "../lib/api.js" */

const MOST_NAMED = 20;

export class OpenDisputes {
  /** @type {Api.Match[]} */
  #matches = [];
  #count = 0;

  /**
   * Closes it. If that is refused for its open disputes, they are read for `view`.
   * @param {string} path Of the season or the tournament.
   * @param {boolean} [despite]
   */
  async close(path, despite = false) {
    this.#matches = [];
    try {
      return await post(`${path}/close${despite ? "?despite_disputes=true" : ""}`);
    } catch (failure) {
      const { code, match_ids = [] } = /** @type {Refused} */ (failure).problem ?? {};
      const named = code === "open_disputes" ? match_ids.slice(0, MOST_NAMED) : [];
      this.#matches = await Promise.all(named.map((id) => get(`${clubApi}/matches/${id}`)));
      this.#count = match_ids.length;
      throw failure;
    }
  }

  /** @param {() => unknown} closeAnyway */
  view(closeAnyway) {
    if (this.#matches.length === 0) return null;
    const link = (/** @type {Api.Match} */ { id, played_on, players }) => {
      const names = players.map((_, seat) => namesOf(players)(seat)).join(", ");
      return h(
        "li",
        h("a", { href: `${clubPage}/matches/${id}/confirm` }, `${day(played_on)}: ${names}`),
      );
    };
    const more = this.#count - this.#matches.length;
    return h(
      "div.card.stack",
      h("ul.stack", this.#matches.map(link)),
      more > 0 && h("p.hint", t("common-and-more", { count: more })),
      h("p.hint", t("approval-close-hint")),
      h("div.actions", button(t("approval-close-anyway"), closeAnyway)),
    );
  }
}
