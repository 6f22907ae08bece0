// The organiser's buttons for the clock of the round that is on.

import { post } from "../../lib/api.js";
import { button, stepper } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { t } from "../../lib/language.js";
import { club } from "../../lib/session.js";
import { recall, remember } from "../../lib/storage.js";
import { Task } from "../../lib/task.js";
import { RoundClock } from "../../parts/clock.js";
import { tournamentApi } from "./shared.js";

const LAST_LENGTH = `round-minutes:${club}`;
const USUAL_MINUTES = 45;
const EXTENSIONS = [1, 5];

const [clock, task] = [new RoundClock(), new Task()];
let minutes = recall(LAST_LENGTH, USUAL_MINUTES);
/** The number of the newest published round, while that lacks a result. @type {number | undefined} */
let round;

const roundApi = () => (round ? `${tournamentApi}/rounds/${round}` : undefined);

/** @param {Api.TournamentRound[]} rounds */
export function readClock(rounds) {
  const newest = rounds.filter(({ status }) => status !== "draft").pop();
  round = newest?.status === "published" ? newest.number : undefined;
  return clock.read(roundApi());
}

/** @param {Api.ClockChange} change */
const send = (change) =>
  task.run(async () => {
    await post(`${roundApi()}/clock`, change).finally(() => clock.read(roundApi()));
  });

function starting() {
  const submit = () => {
    remember(LAST_LENGTH, minutes);
    return send({ action: "start", minutes });
  };
  const beside = h("button", { type: "submit" }, t("clock-start"));
  const range = { min: 1, max: 1440, step: 5 };
  return form({ task, submit, beside, key: "start" }, () =>
    stepper(t("clock-minutes"), minutes, (typed) => (minutes = typed), range),
  );
}

function running() {
  const beside = [
    clock.state.status === "paused"
      ? button(t("clock-resume"), () => send({ action: "resume" }))
      : button(t("clock-pause"), () => send({ action: "pause" })),
    ...EXTENSIONS.map((minutes) =>
      button(t("clock-extend", { minutes }), () => send({ action: "extend", minutes })),
    ),
    button(
      t("clock-remove"),
      () => confirm(t("clock-remove-question")) && send({ action: "remove" }),
    ),
  ];
  return form({ task, beside, key: "running" }, () => clock.face());
}

export function clockControls() {
  if (!round) return null;
  const controls = clock.state.status === "unset" ? starting() : running();
  return h("div.card.stack", h("p.title", t("clock-heading", { round })), controls);
}
