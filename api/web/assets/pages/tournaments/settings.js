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
import { scoringBody, scoringFields, scoringOf } from "./scoring.js";
import { isKnockout, tournamentApi } from "./shared.js";

/** @param {Api.Tournament} tournament */
function formOf(tournament) {
  const { name, rounds, points, points_by_rank, tie_breaks } = tournament;
  const fields = () => ({ name, rounds, scoring: scoringOf(tournament) });
  const stored = { name, rounds, points, points_by_rank, tie_breaks };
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
    this.#form = formOf(await saveChanges(tournamentApi, stored, wanted));
    await this.#read();
    return t("common-saved");
  }

  /** @param {Api.Tournament} tournament */
  view({ name, format }) {
    const [task, { typed }] = [this.#task, this.#form];
    const hasRounds = format === "swiss" || format === "tables";
    const discard = () =>
      confirm(t("organise-delete-question", { name })) &&
      task.run(async () => {
        await send({ method: "DELETE", path: tournamentApi });
        await leaveFor(`${clubPage}/tournaments`);
      });
    const submit = () => task.run(() => this.#save(format));
    const beside = button(t("organise-delete"), discard);
    return form({ task, submit, action: t("common-save"), beside }, () => [
      field(t("common-name"), typed.name, (name) => (typed.name = name), {
        required: true,
        maxlength: 200,
      }),
      hasRounds &&
        stepper(t("tourney-rounds"), typed.rounds, (number) => (typed.rounds = number), { min: 1 }),
      !isKnockout(format) && h("div.stack", scoringFields(typed.scoring, format)),
    ]);
  }
}
