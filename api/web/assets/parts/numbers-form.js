// The one screen on which a scorer gives the club the numbers on its box.

import { Refused, clubApi, send } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { t } from "../lib/language.js";
import { club, clubPage } from "../lib/session.js";
import { Draft } from "../lib/storage.js";
import { Task } from "../lib/task.js";
import { gapIn, questionFields, questionsOf, settingWords } from "./box-questions.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @param {string} game
 * @param {string} [match] The id of the match to come back to.
 */
export const numbersPage = (game, match) =>
  `${clubPage}/numbers?${new URLSearchParams({ game, ...(match && { match }) })}`;

export class NumbersForm {
  #game;
  #draft;
  #settle;
  task = new Task();

  /**
   * @param {string} game
   * @param {(given: Promise<Api.NumbersReport>) => Promise<string | void>} settle Gives the news.
   */
  constructor(game, settle) {
    this.#game = game;
    this.#settle = settle;
    /** @type {Draft<import("./box-questions.js").Rules>} */
    this.#draft = new Draft(`${club}/numbers/${game}`, {});
  }

  /** @param {string[]} missing */
  async #give(missing) {
    const [game, typed] = [this.#game, this.#draft.value];
    const rules = Object.fromEntries(
      Object.entries(typed).filter(([name]) => missing.includes(name)),
    );
    const gap = gapIn(game, rules);
    if (gap) throw gap;
    if (Object.keys(rules).length === 0) throw new Refused({ detail: t("numbers-none-typed") });
    const given = await send({
      method: "POST",
      path: `${clubApi}/numbers`,
      body: { game, rules },
      slow: true,
    }).catch((failure) => {
      if (failure.problem?.code !== "already_given") throw failure;
      const words = settingWords([failure.problem.pointer.split("/")[2]]);
      throw new Refused({
        detail: t("numbers-given-meanwhile", { numbers: words }),
      });
    });
    this.#draft.save((this.#draft.value = {}));
    return given;
  }

  /**
   * @param {object} asking
   * @param {string} asking.title
   * @param {string} asking.why
   * @param {string[]} asking.missing The settings to ask for.
   * @param {string[]} [asking.needs] Those of them that a match waits for.
   * @param {Child} [asking.beside] Further buttons.
   */
  view({ title, why, missing, needs = [], beside }) {
    const { task } = this;
    const asked = questionsOf(this.#game).filter(({ setting }) => missing.includes(setting));
    const submit = () => task.run(() => this.#settle(this.#give(missing)));
    const isSpare = (/** @type {string} */ setting) => needs.length > 0 && !needs.includes(setting);
    asked.sort((one, other) => Number(isSpare(one.setting)) - Number(isSpare(other.setting)));
    const firstSpare = asked.find(({ setting }) => isSpare(setting));
    this.#draft.save();
    const options = {
      task,
      submit,
      action: t("numbers-save"),
      beside,
      docked: true,
      key: "numbers",
    };
    return form(options, (cause) => [
      h("h2.asked", { tabindex: -1, "data-lead": true }, title),
      h("p", why),
      asked.map((question) => [
        question === firstSpare && h("h3", t("numbers-spare")),
        questionFields(question, this.#draft.value, cause),
      ]),
      h("p.hint", t("numbers-leave-out")),
    ]);
  }
}
