// Who plays: tapped in the order in which they sit.

import { all, clubApi, post } from "../lib/api.js";
import { button, choices, field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { Task } from "../lib/task.js";
import { namesOf } from "../lib/words.js";

/** @typedef {(string | null)[]} Seats A player's id for each seat, or null for a guest. */

/** A club with more players than this gets a search field. */
const MOST_SHOWN = 24;

export class Seating {
  #players;
  #sought = "";
  #newcomer = "";
  #adding = new Task();

  /** @param {Api.Player[]} players */
  constructor(players) {
    this.#players = players;
  }

  static async load() {
    return new Seating(await all(`${clubApi}/players`));
  }

  /**
   * Leaves out players who have been merged or deleted since a draft seated them.
   * @param {Seats} seats
   */
  stillKnown(seats) {
    return seats.filter((id) => id === null || this.#players.some((player) => player.id === id));
  }

  /** @param {Seats} seats */
  names(seats) {
    return namesOf(seats.map((id) => this.#players.find((player) => player.id === id) ?? null));
  }

  /**
   * @param {Seats} seats Changed in place.
   * @param {string} legend
   */
  picker(seats, legend) {
    const names = this.names(seats);
    const sought = this.#sought.trim().toLowerCase();
    const found = this.#players.filter(
      ({ name, archived }) => !archived && name.toLowerCase().includes(sought),
    );
    const shown = new Set([...found.slice(0, MOST_SHOWN).map(({ id }) => id), ...seats]);
    const number = (/** @type {number} */ seat) =>
      h("b.seat", { "aria-hidden": "true" }, seat >= 0 && seat + 1);
    const options = this.#players
      .filter(({ id }) => shown.has(id))
      .map(({ id, name }) => ({ value: id, label: [number(seats.indexOf(id)), name] }));
    const guest = (/** @type {number} */ seat) =>
      button([number(seat), names(seat), " ✕"], () => seats.splice(seat, 1), {
        "aria-label": `Remove ${names(seat)}`,
      });
    return [
      this.#players.length > MOST_SHOWN &&
        field("Find a player", this.#sought, (text) => (this.#sought = text), { type: "search" }),
      choices(legend, options, seats, (seated) => seats.splice(0, seats.length, ...seated)),
      h(
        "div.actions",
        seats.map((id, seat) => id === null && guest(seat)),
        button("Add a guest", () => seats.push(null)),
      ),
    ];
  }

  /** @param {Seats} seats Gains the new player. */
  newcomerForm(seats) {
    const submit = () =>
      this.#adding.run(async () => {
        /** @type {Api.Player} */
        const player = await post(`${clubApi}/players`, { name: this.#newcomer });
        this.#players.push(player);
        seats.push(player.id);
        this.#newcomer = "";
      });
    const beside = h("button", { type: "submit" }, "Add and seat");
    return form({ task: this.#adding, submit, beside }, () =>
      field("New player’s name", this.#newcomer, (name) => (this.#newcomer = name), {
        required: true,
        maxlength: 200,
      }),
    );
  }
}
