// What can be changed about a tournament once it is set up, and deleting it.

import { send } from "../../lib/api.js";
import { button, field, stepper } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { saveChanges } from "../../lib/edit.js";
import { form } from "../../lib/form.js";
import { t } from "../../lib/language.js";
import { changedFields } from "../../lib/merge.js";
import { clubPage } from "../../lib/session.js";
import { Task, leaveFor } from "../../lib/task.js";
import { upsetWords } from "../../parts/upsets.js";
import { scoringBody, scoringFields, scoringOf } from "./scoring.js";
import { isKnockout, seriesChoice, tournamentApi } from "./shared.js";

/** @param {Api.Tournament} tournament */
function formOf(tournament) {
  const { name, rounds, points, points_by_rank, tie_breaks } = tournament;
  const { final_best_of } = tournament;
  const fields = () => ({ name, rounds, final_best_of, scoring: scoringOf(tournament) });
  const stored = { name, rounds, final_best_of, points, points_by_rank, tie_breaks };
  return { stored, blank: fields(), typed: fields() };
}

export class Settings {
  #task = new Task();
  #form;
  #read;

  /**
   * @param {Api.Tournament} tournament
   * @param {() => Promise<unknown>} read Reads the tournament again.
   */
  constructor(tournament, read) {
    this.#form = formOf(tournament);
    this.#read = read;
  }

  /** @param {string} format */
  async #save(format) {
    const { stored, blank, typed } = this.#form;
    const body = (/** @type {typeof typed} */ { scoring, ...rest }) => ({
      ...rest,
      ...scoringBody(scoring, format),
    });
    const wanted = Object.assign({ ...stored }, changedFields(body(blank), body(typed)));
    const saved = await saveChanges(tournamentApi, stored, wanted);
    this.#form = formOf(saved);
    await this.#read();
    return upsetWords(saved) || t("common-saved");
  }

  /** @param {Api.Tournament} tournament */
  view({ name, format, best_of, closed_at }) {
    const [task, { typed }] = [this.#task, this.#form];
    const hasRounds = !closed_at && (format === "swiss" || format === "tables");
    const discard = () =>
      confirm(t("organise-delete-question", { name })) &&
      task.run(async () => {
        await send({ method: "DELETE", path: tournamentApi });
        await leaveFor(`${clubPage}/tournaments`);
      });
    const submit = () => task.run(() => this.#save(format));
    const beside = !closed_at && button(t("organise-delete"), discard);
    return form({ task, submit, action: t("common-save"), beside }, () => [
      field(t("common-name"), typed.name, (name) => (typed.name = name), {
        required: true,
        maxlength: 200,
      }),
      hasRounds &&
        stepper(t("tourney-rounds"), typed.rounds, (number) => (typed.rounds = number), { min: 1 }),
      !closed_at &&
        (isKnockout(format)
          ? seriesChoice(
              t("organise-final"),
              typed.final_best_of ?? best_of,
              (games) => (typed.final_best_of = games),
            )
          : h("div.stack", scoringFields(typed.scoring, format))),
    ]);
  }
}
