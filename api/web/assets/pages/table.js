// A match, as it is played.

import { GAMES } from "../games/index.js";
import { all, clubApi, get } from "../lib/api.js";
import { fold } from "../lib/controls.js";
import { h, mount } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { t } from "../lib/language.js";
import { clubPage, mayDo } from "../lib/session.js";
import { namesIn } from "../lib/words.js";
import { approvalLink, approvalNotes, notYours } from "../parts/approval.js";
import { clockOfMatch } from "../parts/clock.js";
import { MatchEditor } from "../parts/match-editor.js";
import { entryOf, moveWords } from "../parts/log.js";
import {
  callOn,
  goesByLog,
  isOver,
  loadLog,
  matchApi,
  matchPage,
  newPlay,
  resultTabs,
  titleOf,
} from "../parts/match.js";
import { scoreLines, warningList } from "../parts/score.js";
import { Again } from "../parts/starting.js";
import { TableNumbers, assumedSoFar } from "../parts/table-numbers.js";
import { isUndo, undoButton } from "../parts/undo.js";
import { usualWays } from "../parts/usual-way.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Task } from "../lib/task.js" */
/** @import { Match, Tab } from "../parts/match.js" */

/**
 * @param {Match} match
 * @returns {Tab[]}
 */
function moveTabs(match) {
  const [game, names] = [GAMES[match.game], namesIn(match)];
  const call = (/** @type {unknown} */ move) =>
    callOn(match, "POST", "/moves", { game: match.game, moves: [move] });
  /** @type {Tab["replacing"]} */
  const replacing = (newer) =>
    goesByLog(newer) &&
    newer.version === match.version + 1 &&
    newer.move_count === match.move_count + 1
      ? async (move) => newPlay(newer, { moves: [...(await loadLog()).slice(0, -1), move] })
      : null;
  const tabs = [
    { name: "Moves", label: t("editor-tab-moves"), entry: game?.move(match, names) },
    { name: "Round", label: t("editor-tab-round"), entry: game?.round(match, names) },
    { name: "Card", label: t("editor-tab-card"), entry: game?.aside?.(match, names) },
    { name: "Finish", label: t("pad-finish"), entry: game?.finish?.(match) },
  ];
  const shared = { call, replacing, ifBlank: t("editor-blank") };
  return tabs.flatMap(({ entry, ...tab }) => (entry ? [{ ...tab, entry, ...shared }] : []));
}

/** @param {Match} match */
const tabsOf = (match) => (isOver(match) ? [] : [...moveTabs(match), ...resultTabs(match)]);

/**
 * Says what an undo took back, and opens its form as it was filled in.
 * @param {MatchEditor} editor
 * @param {import("../lib/api.js").Call} undo
 */
async function afterUndo(editor, undo) {
  const before = editor.match;
  const { match, changes } = await editor.readStory();
  const version = Object(undo.body).version + 1;
  const isLatest = match.version === version;
  const [move] = changes.find(({ entry }) => entry.version === version)?.removed ?? [];
  if (undo.method === "PUT") {
    if (!Object(undo.body).play.moves) return t("at-table-undone-correction");
    const name = before.sheet ? "Sheet" : "Placings";
    const [was, is] = [before, match].map((one) =>
      resultTabs(one).find((tab) => tab.name === name),
    );
    if (isLatest && was && is) editor.offer(match, is, was.entry.blank());
    return t("at-table-undone-result");
  }
  const entry = isLatest && entryOf(match, move);
  const tab = entry && moveTabs(match).find((tab) => tab.entry.step === entry.step);
  if (tab && tab.entry.read) editor.offer(match, tab, tab.entry.read(move));
  const words = moveWords(match, move);
  return isLatest
    ? t("at-table-undone-in-round", { round: match.state?.round, move: words })
    : t("at-table-undone", { move: words });
}

/**
 * @param {Match} before
 * @param {Match} after
 */
function savedWords(before, after) {
  const round = after.rounds?.length ?? 0;
  const isNewRound = round > (before.rounds?.length ?? 0);
  return isNewRound ? t("at-table-round-saved", { round }) : t("common-saved");
}

/**
 * @param {MatchEditor} editor
 * @param {Api.Outcome} outcome
 * @param {Again} again
 */
function ending(editor, outcome, again) {
  const { match, outbox, haste } = editor;
  const names = namesIn(match);
  const beside = [
    mayDo("correct", match) && undoButton(editor),
    h("a.button", { href: clubPage }, t("at-table-standings")),
    // It stands where the last round was sent from.
    again.button(match, { class: "primary", disabled: haste.isOn }),
  ];
  const task = again.outbox.busy || again.outbox.problem ? again.outbox : outbox;
  return form({ task, names, beside, docked: true }, () => [
    h("h2", { tabindex: -1, "data-lead": true }, t("match-page-result")),
    scoreLines(outcome, names),
    h("div.stack", null, approvalNotes(match)),
  ]);
}

/**
 * @param {MatchEditor} editor
 * @param {Api.GameInfo} info
 * @param {TableNumbers} numbers
 * @param {Again} again
 */
function view(editor, info, numbers, again) {
  editor.catchUp();
  const { match } = editor;
  const [game, names] = [GAMES[match.game], namesIn(match)];
  const { state, outcome, warnings } = match;
  const waits = match.needs.length > 0;
  const round =
    !!state?.round &&
    ("last_round" in state && state.last_round
      ? t("common-round-of", { round: state.round, rounds: state.last_round })
      : t("common-round", { round: state.round }));
  const heading = h(
    "p.heading",
    h("b", titleOf(match) ?? info.title),
    !match.counts && h("span.tag", t("match-mark-not-counted")),
    h("span", outcome ? t("at-table-finished") : waits ? t("match-mark-waiting") : round),
  );
  const links = h(
    "p.links",
    h("a", { href: matchPage }, t("at-table-match-page")),
    match.move_count > 0 && h("a", { href: `${matchPage}/log` }, t("at-table-log")),
    approvalLink(match),
    mayDo("correct", match) &&
      h(
        "a",
        { href: `${matchPage}/correct` },
        match.voided ? t("at-table-restore") : t("match-page-correct"),
      ),
    h("a", { href: `${clubPage}/new` }, t("at-table-another")),
  );
  if (!match.voided && !isOver(match) && !mayDo("keep_score", match))
    return [heading, ...notYours(match)];
  if (match.voided) return [heading, h("p.empty", t("at-table-voided")), links];

  const latest = warnings.filter(({ move_index }) =>
    move_index === null ? isOver(match) || !match.move_count : move_index === match.move_count - 1,
  );
  const earlier = warnings.filter((warning) => !latest.includes(warning));
  const question = numbers.question();
  const isOpening = question && !waits;
  const asked = isOpening
    ? question
    : editor.view(t("at-table-enter-by"), tabsOf, undoButton(editor));
  const alone = (/** @type {Task} */ task, /** @type {Child} */ beside) =>
    form({ task, names, beside }, () => null);
  const waiting = () => [
    question,
    alone(editor.outbox, undoButton(editor)),
    alone(again.outbox, again.button(match, { class: "whole" })),
  ];
  const end = () => (outcome ? ending(editor, outcome, again) : waits && waiting());
  return [
    heading,
    h(
      waits ? "div.stack.undecided" : "div.stack",
      null,
      !outcome && !isOpening && game?.board(match, names),
    ),
    h("div", { role: "status" }, warningList(latest, names)),
    h("div.stack", null, asked ?? end()),
    h("div.stack", null, !outcome && !isOpening && game?.holdings?.(match, names)),
    earlier.length > 0 &&
      fold(t("at-table-earlier-remarks", { count: earlier.length }), warningList(earlier, names)),
    numbers.note(),
    links,
  ];
}

export async function start() {
  const [match, games, { time_zone }] = await Promise.all([
    get(matchApi),
    all("/v1/games"),
    get(clubApi),
  ]);
  /** @type {MatchEditor} */
  const editor = new MatchEditor("table", match, async (entry, saved) =>
    isUndo(entry) ? afterUndo(editor, entry.call) : savedWords(editor.match, saved),
  );
  const again = new Again(match, time_zone);
  const info = games.find(({ id }) => id === match.game);
  const [assumed] = await Promise.all([assumedSoFar(match, info), GAMES[match.game]?.prepare?.()]);
  editor.opensOn = await usualWays(await editor.readStory());
  const numbers = new TableNumbers(editor, assumed);
  editor.open();
  again.outbox.resume();
  const clock = clockOfMatch(match);
  mount(() => [!editor.match.outcome && clock.face(), view(editor, info, numbers, again)].flat());
}
