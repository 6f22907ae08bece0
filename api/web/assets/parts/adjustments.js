// The penalties and bonuses of a season or a tournament.

import { all, post, send } from "../lib/api.js";
import { button, field, menu, stepper } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { figure, t } from "../lib/language.js";
import { Task } from "../lib/task.js";
import { upsetWords } from "./upsets.js";

/** @param {number} points */
const signed = (points) => (points > 0 ? `+${figure(points)}` : figure(points));

const blank = () => ({ player: "", points: -1, reason: "" });

export class Adjustments {
  #path;
  #task = new Task();
  #typed = blank();
  /** @type {Api.Adjustment[]} */
  #given = [];

  /** @param {string} owner The path of the season or the tournament. */
  constructor(owner) {
    this.#path = `${owner}/adjustments`;
  }

  async load() {
    this.#given = await all(this.#path);
  }

  /**
   * @param {Api.PlayerRef[]} players Who can get one.
   * @param {string} none What to say while there are none.
   * @param {boolean} isOpen
   */
  view(players, none, isOpen) {
    const rows = this.#given.map((adjustment) => this.#row(adjustment, isOpen));
    return [
      rows.length > 0 ? h("ul.rows.card", rows) : h("p.empty", none),
      isOpen && this.#form(players),
    ];
  }

  /** @param {() => Promise<any>} write */
  #change(write) {
    return this.#task.run(async () => {
      const answer = await write();
      await this.load();
      return upsetWords(answer ?? {});
    });
  }

  /**
   * @param {Api.Adjustment} adjustment
   * @param {boolean} isOpen
   */
  #row({ id, player, points, reason }, isOpen) {
    const [amount, { name }] = [signed(points), player];
    const remove = () =>
      confirm(t("adjustments-remove-question", { points: amount, name })) &&
      this.#change(() => send({ method: "DELETE", path: `${this.#path}/${id}` }));
    return h(
      "li.line",
      { "data-key": id },
      h("span", t("adjustments-row", { points: amount, name }), h("small", reason)),
      isOpen &&
        button(t("common-remove"), remove, {
          "aria-label": t("adjustments-remove", { points: amount, name }),
        }),
    );
  }

  /** @param {Api.PlayerRef[]} players */
  #form(players) {
    const [task, typed] = [this.#task, this.#typed];
    const submit = () =>
      this.#change(async () => {
        const made = await post(this.#path, typed);
        this.#typed = blank();
        return made;
      });
    const options = players.map(({ id, name }) => ({ value: id, label: name }));
    return form({ task, submit, action: typed.player && t("adjustments-add") }, (cause) => [
      menu(
        t("common-player"),
        [{ value: "", label: t("common-choose") }, ...options],
        typed.player,
        (player) => (typed.player = player),
      ),
      stepper(t("common-points"), typed.points, (points) => (typed.points = points), {
        min: -Infinity,
        hint: t("adjustments-hint"),
      }),
      cause.about(/^\/points/),
      field(t("adjustments-reason"), typed.reason, (reason) => (typed.reason = reason), {
        required: true,
        maxlength: 200,
      }),
    ]);
  }
}
