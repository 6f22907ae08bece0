// What an owner fixes by hand before a round is paired.

import { button, choices, fold } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { isKnockout, namesIn, optionsOf } from "./shared.js";

export class Wishes {
  /** @type {Record<"absent" | "excused" | "byes" | "seating", string[]>} */
  #lists = { absent: [], excused: [], byes: [], seating: [] };
  /** @type {string[][]} */
  #tables = [];

  /** Starts from who is away in a round, which pairing it again would otherwise forget.
   * @param {Api.TournamentRound} [round] */
  constructor(round) {
    this.#lists.absent = round?.absent.map(({ id }) => id) ?? [];
    this.#lists.excused = round?.excused.map(({ id }) => id) ?? [];
  }

  /** A table that is still being tapped together is sent too, so that it is not dropped unseen.
   * @param {Api.Tournament} tournament */
  body({ entrants }) {
    const isIn = (/** @type {string} */ id) =>
      entrants.some(({ player, withdrawn }) => player.id === id && !withdrawn);
    const { absent, excused, byes, seating } = this.#lists;
    return {
      absent: absent.filter(isIn),
      excused: excused.filter(isIn),
      byes: byes.filter(isIn),
      tables: [...this.#tables, seating].filter((table) => table.length > 0),
    };
  }

  /** @param {Api.Tournament} tournament */
  view({ entrants, format, table_size }) {
    const active = entrants.filter(({ withdrawn }) => !withdrawn).map(({ player }) => player);
    const lists = this.#lists;
    const taken = [...Object.values(lists), ...this.#tables].flat();
    const closeTable = () => this.#tables.push(lists.seating.splice(0));
    const list = (/** @type {string} */ legend, /** @type {keyof typeof lists} */ key) => {
      const free = active.filter(({ id }) => lists[key].includes(id) || !taken.includes(id));
      return choices(legend, optionsOf(free), lists[key], (ids) => {
        lists[key] = ids;
        if (key === "seating" && ids.length === table_size) closeTable();
      });
    };
    const made = this.#tables.map((table, at) => {
      const names = namesIn(table.flatMap((id) => active.filter((player) => player.id === id)));
      const remove = () => this.#tables.splice(at, 1);
      return h(
        "div.line",
        h("span", names),
        button("Remove", remove, { "aria-label": `Remove ${names}` }),
      );
    });
    const canExcuse = format === "swiss" || format === "tables";
    return [
      fold(
        "Someone is away this round",
        list("Absent, for no points", "absent"),
        canExcuse && list("Excused, for a draw", "excused"),
      ),
      !isKnockout(format) &&
        fold(
          "Pair by hand",
          h("div.stack", made),
          list("Tap a table’s players, the first to play first", "seating"),
          lists.seating.length > 1 && button("That is the whole table", closeTable),
          list(format === "round_robin" ? "Rests" : "Has a bye", "byes"),
          h("p.hint", "Everyone else is paired as usual."),
        ),
    ];
  }
}
