// Who plays: tapped in the order in which they sit.

import { allByName, clubApi, post } from "../lib/api.js";
import { button, choices, field, fold } from "../lib/controls.js";
import { h, redraw } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { t } from "../lib/language.js";
import { PLAYER_EVENT, follow } from "../lib/live.js";
import { Task } from "../lib/task.js";
import { finds, namesOf } from "../lib/words.js";

/** @typedef {(string | null)[]} Seats A player's id for each seat, or null for a guest. */

/** @typedef {(from: import("../games/entry.js").Origins) => unknown} Reseated Told of each change. */

/** A club with more players than this gets a search field. */
const FEW = 12;
const MOST_SHOWN = 60;

/** @param {number} seat −1 for someone who is not seated. */
const number = (seat) => h("b.seat", { "aria-hidden": "true" }, seat >= 0 && seat + 1);

/**
 * @param {Seats} seats
 * @param {string | null} id
 * @param {Reseated} [reseated]
 */
function seat(seats, id, reseated) {
  const from = [...seats.keys(), -1];
  seats.push(id);
  reseated?.(from);
}

/**
 * @param {Seats} seats
 * @param {number} left
 * @param {Reseated} [reseated]
 */
export function unseat(seats, left, reseated) {
  const from = [...seats.keys()].filter((was) => was !== left);
  seats.splice(left, 1);
  reseated?.(from);
}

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
    return new Seating(await allByName(`${clubApi}/players`));
  }

  /** Keeps up with players who are added or renamed on another phone. */
  keepUp() {
    follow(async () => {
      this.#players = await allByName(`${clubApi}/players`).catch(() => this.#players);
      redraw();
    }, PLAYER_EVENT);
  }

  /**
   * Leaves out players who have been merged or deleted since a draft seated them.
   * @param {Seats} seats
   */
  stillKnown(seats) {
    return seats.filter((id) => id === null || this.#players.some((player) => player.id === id));
  }

  /**
   * What to ask before going on, if a name was typed and never seated.
   * @param {Seats} seats
   */
  question(seats) {
    const names = seats.map((_, seat) => this.names(seats)(seat));
    const stray = [this.#newcomer, this.#sought]
      .map((text) => text.trim())
      .find((text) => text && !names.some((name) => finds(text, name)));
    return !!stray && t("seating-not-seated", { text: stray });
  }

  /** @param {Seats} seats */
  names(seats) {
    return namesOf(seats.map((id) => this.#players.find((player) => player.id === id) ?? null));
  }

  /** The players who fit the search, or else all but the archived. */
  #found() {
    const sought = this.#sought.trim();
    return this.#players.filter(({ name, archived }) => (sought ? finds(sought, name) : !archived));
  }

  /**
   * @param {Seats} seats Changed in place.
   * @param {string} legend
   * @param {Reseated} [reseated]
   */
  #chips(seats, legend, reseated) {
    const [sought, found] = [this.#sought.trim(), this.#found()];
    const shown = new Set([...found.slice(0, MOST_SHOWN).map(({ id }) => id), ...seats]);
    const unshown = found.filter(({ id }) => !shown.has(id)).length;
    const options = this.#players
      .filter(({ id }) => shown.has(id))
      .map(({ id, name, archived }) => ({
        value: id,
        label: [number(seats.indexOf(id)), name, archived && h("span.tag", t("common-archived"))],
      }));
    const toggle = (/** @type {Seats} */ wanted) => {
      const left = seats.findIndex((id) => !wanted.includes(id));
      if (left >= 0) return unseat(seats, left, reseated);
      this.#sought = "";
      seat(seats, wanted.at(-1) ?? null, reseated);
    };
    const isSearched = this.#players.length > FEW || this.#players.some(({ archived }) => archived);
    return [
      isSearched &&
        field(t("seating-find"), this.#sought, (text) => (this.#sought = text), { type: "search" }),
      choices(legend, options, seats, toggle),
      unshown > 0 && h("p.hint", t("seating-more", { count: unshown })),
      sought && found.length === 0 && h("p.hint", t("seating-not-found", { text: sought })),
    ];
  }

  /**
   * The players of one table, with any guests.
   * @param {Seats} seats Changed in place.
   * @param {string} legend
   * @param {Reseated} [reseated]
   */
  picker(seats, legend, reseated) {
    const names = this.names(seats);
    const guest = (/** @type {number} */ seat) =>
      button([number(seat), names(seat), " ✕"], () => unseat(seats, seat, reseated), {
        "aria-label": t("common-remove-named", { name: names(seat) }),
      });
    return [
      ...this.#chips(seats, legend, reseated),
      h(
        "div.actions",
        seats.map((id, seat) => id === null && guest(seat)),
        button(t("seating-add-guest"), () => seat(seats, null, reseated)),
      ),
    ];
  }

  /**
   * Any number of members. It has a form of its own, so it cannot stand in another.
   * @param {Seats} chosen Changed in place.
   * @param {string} legend
   */
  crowd(chosen, legend) {
    const others = this.#found().flatMap(({ id }) => (chosen.includes(id) ? [] : [id]));
    return [
      ...this.#chips(chosen, legend),
      h(
        "div.actions",
        button(t("seating-everyone"), () => chosen.push(...others)),
        button(t("common-nobody"), () => chosen.splice(0)),
      ),
      fold(t("seating-someone-new"), this.newcomerForm(chosen)),
    ];
  }

  /**
   * @param {Seats} seats Gains the new player.
   * @param {Reseated} [reseated]
   */
  newcomerForm(seats, reseated) {
    const submit = () =>
      this.#adding.run(async () => {
        /** @type {Api.Player} */
        const player = await post(`${clubApi}/players`, { name: this.#newcomer });
        if (!this.#players.some(({ id }) => id === player.id)) this.#players.push(player);
        seat(seats, player.id, reseated);
        this.#newcomer = this.#sought = "";
      });
    const beside = h("button", { type: "submit" }, t("seating-add"));
    return form({ task: this.#adding, submit, beside }, () =>
      field(t("seating-new-name"), this.#newcomer, (name) => (this.#newcomer = name), {
        required: true,
        maxlength: 200,
      }),
    );
  }
}
