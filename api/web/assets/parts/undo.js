// Taking back one step of a match: a move, a result by hand, or a correction of that result.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { same } from "../lib/merge.js";
import { namesIn } from "../lib/words.js";
import { moveWords } from "./log.js";
import { callOn, goesByLog, newPlay, seatsOf, titleOf, underSetup } from "./match.js";
import { resultWords } from "./story.js";

/** @import { Unsent } from "../lib/outbox.js" */
/** @import { Match } from "./match.js" */
/** @import { MatchEditor } from "./match-editor.js" */
/** @import { Story } from "./story.js" */

/**
 * A match's play at one version.
 * @typedef {object} Stage
 * @property {boolean} isLog
 * @property {{title?: string, setup?: any, sheet?: unknown, placings?: unknown}} play
 * @property {(string | null)[]} players
 * @property {Api.Outcome | null} outcome
 */
/** @typedef {{before: Stage, after: Stage}} Step */

/** @param {Api.EarlierMatch} earlier @returns {Stage} */
function stageOf({ play, players, outcome }) {
  const { title, setup, sheet, placings } = Object(play);
  return { isLog: !sheet && !placings, play: { title, setup, sheet, placings }, players, outcome };
}

/** @param {Match} match @returns {Stage} */
const stageNow = (match) => ({
  isLog: goesByLog(match),
  play: { title: titleOf(match), setup: match.setup, sheet: match.sheet },
  players: seatsOf(match),
  outcome: match.outcome,
});

/** @param {Stage} one @param {Stage} other */
function isSameResult(one, other) {
  const figures = (/** @type {Stage} */ { isLog, play, outcome }) => [
    isLog,
    play.setup,
    play.sheet ?? outcome?.sides.map(({ seats, rank, score }) => [seats, rank, score]),
  ];
  return same(figures(one), figures(other));
}

/**
 * The results by hand that lead to the present one, the oldest first. One that was taken back is
 * left out, so that a second Undo goes further back and does not bring it in again.
 * @param {Story} story
 */
function stepsByHand({ match, changes }) {
  /** @type {Step[]} */
  const steps = [];
  for (const [index, { entry }] of changes.entries()) {
    if (!entry.before) continue;
    // Only added moves have no `before`, and only a log takes them.
    const next = changes[index + 1]?.entry;
    const after = next ? next.before && stageOf(next.before) : stageNow(match);
    const [before, last] = [stageOf(entry.before), steps.at(-1)];
    const isByHand = ["result_set", "play_replaced"].includes(entry.action);
    if (!after || after.isLog) steps.length = 0;
    else if (isByHand && !(last && isSameResult(last.before, after))) steps.push({ before, after });
    else if (isByHand) steps.pop();
  }
  return steps;
}

/**
 * The call that drops a result by hand, so that the log goes on.
 * @param {Story} story
 */
function reopening(story) {
  const { match, log } = story;
  const setup = stepsByHand(story)[0]?.before.play.setup ?? match.setup;
  const moves = log.map((move) => underSetup(match, move, setup, match.setup));
  return newPlay(match, { title: titleOf(match), moves });
}

/**
 * The call that brings back an earlier result by hand. The title and the players stay as they are
 * now, unless this very step changed them.
 * @param {Match} match
 * @param {Step} step
 */
function restoring(match, { before, after }) {
  const title = before.play.title === after.play.title ? titleOf(match) : before.play.title;
  const play = { ...before.play, game: match.game, title };
  return same(before.players, after.players)
    ? callOn(match, "PUT", "/result", { play })
    : newPlay(match, play, before.players);
}

/** @param {MatchEditor} editor */
function currentStory({ story, match }) {
  return story?.match.version === match.version ? story : undefined;
}

/**
 * A new play or result that no form's input stands behind takes a result by hand back.
 * @param {Unsent} entry
 */
export const isUndo = ({ call, typed }) => !typed && /\/(undo|play|result)$/.test(call.path);

/**
 * Undo asks where the step that would go may not be the one that the person has in mind.
 * @param {MatchEditor} editor
 */
function doubt(editor) {
  const { match, theirs, lastSaved, haste } = editor;
  const action = theirs?.entry.action ?? "";
  const isNews = theirs && (editor.hasNews || !["created", "moves_added"].includes(action));
  const isDouble = haste.isOn && lastSaved && isUndo(lastSaved);
  if (!isNews && !isDouble) return false;
  const move = goesByLog(match) && currentStory(editor)?.log.at(-1);
  const step = move ? moveWords(match, move) : resultWords(match.outcome, namesIn(match));
  if (!isNews) return t("at-table-undo-more", { step });
  return action === "undone"
    ? t("at-table-undo-after-undo", { step })
    : t("at-table-undo-after-change", { step });
}

/** @param {MatchEditor} editor */
function undoing(editor) {
  const { match } = editor;
  if (goesByLog(match)) return match.move_count > 0 && (() => callOn(match, "POST", "/undo", {}));
  const story = currentStory(editor);
  const step = story && stepsByHand(story).at(-1);
  return step && (() => (step.before.isLog ? reopening(story) : restoring(match, step)));
}

/** @param {MatchEditor} editor */
export function undoButton(editor) {
  const call = undoing(editor);
  const undo = () => {
    const question = doubt(editor);
    if (call && (!question || confirm(question))) void editor.post(t("at-table-undo"), call);
  };
  return button(t("at-table-undo"), undo, { disabled: !call });
}

/**
 * The way back from a result by hand that has closed a log.
 * @param {MatchEditor} editor
 */
export function wayBack(editor) {
  const story = !goesByLog(editor.match) && !editor.match.voided && currentStory(editor);
  const hasMoves = editor.match.move_count > 0;
  if (!story || !(hasMoves || stepsByHand(story)[0]?.before.isLog)) return null;
  const reopen = () =>
    confirm(t("log-reopen-question")) && editor.post(t("log-reopen"), () => reopening(story));
  return h(
    "div.notice.line",
    h("p", hasMoves ? t("log-by-hand") : t("match-page-by-hand")),
    button(t("log-reopen"), reopen),
  );
}
