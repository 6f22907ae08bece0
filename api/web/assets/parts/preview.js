// The score that a mend would give, before it is saved.

import { Refused, post } from "../lib/api.js";
import { pause } from "../lib/connection.js";
import { h, redraw } from "../lib/dom.js";
import { figure, t } from "../lib/language.js";
import { refusalWords } from "../lib/sentences.js";
import { namesIn } from "../lib/words.js";
import { titleOf, winsOf } from "./match.js";
import { sideName } from "./score.js";

/** @import { Match } from "./match.js" */

const TYPING_MS = 150;

/** @type {{play: string, answer?: any}} */
let previewed = { play: "" };

/**
 * Judges moves or a sheet under the match's settings, and stores nothing.
 * @param {Match} match
 * @param {object} play Its set-up is the match's, if it has none.
 */
export const judge = (match, play) => {
  const { game, setup, rules } = match;
  const told = { title: titleOf(match), rules: { ...rules, wins: winsOf(match) } };
  return post("/v1/score", { game, setup, ...told, ...play });
};

/** @param {any} judged @returns {{seats: number[], house?: Api.House, score: number}[]} */
const scores = ({ outcome, state }) =>
  outcome?.sides ??
  state?.houses ??
  state?.sides ??
  (state?.seats ?? []).map((/** @type {any} */ { seat, score, stuns }) => ({
    seats: [seat],
    score: score ?? stuns,
  }));

/**
 * @param {Match} match
 * @param {object} play
 * @param {(refusal: string, problem: Refused["problem"]) => string} explain
 */
function scoreChanges(match, play, explain) {
  const asked = JSON.stringify(play);
  if (asked !== previewed.play) {
    const own = (previewed = { play: asked });
    void pause(TYPING_MS).then(async () => {
      if (own !== previewed) return;
      Object.assign(own, { answer: await judge(match, play).catch((failure) => failure) });
      redraw();
    });
  }
  const [{ answer }, names] = [previewed, namesIn(match)];
  if (!answer) return h("p.hint", t("log-working"));
  if (answer instanceof Refused)
    return h("p.assumed", explain(refusalWords(answer.problem, names), answer.problem));
  const lines = scores(answer).map((side) => {
    const was = scores(match).find(({ seats }) => seats.includes(side.seats[0] ?? 0))?.score ?? 0;
    const change = was === side.score ? figure(was) : `${figure(was)} → ${figure(side.score)}`;
    return h("li", sideName(side, names), h("span", change));
  });
  const fate = answer.needs.length > 0 ? t("log-would-wait") : t("log-would-reopen");
  const reopens = match.outcome && !answer.outcome && h("p.assumed", fate);
  return [h("ul.lines", lines), reopens];
}

/**
 * @param {Match} match
 * @param {object} play As for `judge`.
 * @param {Parameters<typeof scoreChanges>[2]} [explain] Says more about a refusal.
 */
export const preview = (match, play, explain = (refusal) => refusal) =>
  h(
    "div.card.stack",
    { role: "status" },
    h("p.title", t("log-preview")),
    scoreChanges(match, play, explain),
  );
