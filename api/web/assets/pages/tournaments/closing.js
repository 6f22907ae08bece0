// Closing a finished tournament, and reopening it.

import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { t } from "../../lib/language.js";
import { Task } from "../../lib/task.js";
import { OpenDisputes } from "../../parts/open-disputes.js";
import { upsetWords } from "../../parts/upsets.js";
import { tournamentApi } from "./shared.js";

const task = new Task();
const disputes = new OpenDisputes();

/**
 * @param {Api.Tournament} tournament
 * @param {() => Promise<unknown>} read Reads the tournament again.
 */
export function closingForm({ status, closed_at }, read) {
  if (status !== "finished") return null;
  const close = async (despite = false) => {
    await disputes.close(tournamentApi, despite).finally(read);
  };
  const reopen = async () =>
    upsetWords(await post(`${tournamentApi}/reopen`).finally(read)) || t("run-reopened");
  const [action, question, work] = closed_at
    ? [t("run-reopen"), t("run-reopen-question"), reopen]
    : [t("run-close"), t("run-close-question"), close];
  const submit = () => confirm(question) && task.run(work);
  return form({ task, submit, action, key: "closing" }, (cause) => [
    h("p", { role: "status" }, closed_at && t("tourney-closed")),
    cause.rest(),
    !closed_at && disputes.view(() => task.run(() => close(true))),
  ]);
}
