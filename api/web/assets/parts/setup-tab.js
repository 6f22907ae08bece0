// Correcting how a match was set up: its title, who sat at it, and the game's own set-up.

import { entry } from "../games/entry.js";
import { GAMES } from "../games/index.js";
import { Refused } from "../lib/api.js";
import { fold } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { merge, same } from "../lib/merge.js";
import { namesIn } from "../lib/words.js";
import {
  callOn,
  goesByLog,
  loadLog,
  newPlay,
  seatsOf,
  titleOf,
  underSetup,
  winsOf,
} from "./match.js";
import { placingsEntry } from "./placings.js";
import { judge, preview } from "./preview.js";
import { resultWords } from "./story.js";
import { newTitleRules, titleFields, winsOfTyped } from "./title.js";

/** @import { Match, Tab } from "./match.js" */
/** @import { Seating, Seats } from "./seating.js" */

/**
 * @typedef {object} Setting
 * @property {string} [title]
 * @property {Api.Wins} [wins]
 * @property {Seats} seats
 * @property {any} setup
 * @property {any} result
 * @property {any} [untyped] `result` without what has been typed into it.
 */

/** @param {Api.Outcome | null} outcome */
const winners = (outcome) =>
  outcome?.sides.flatMap(({ rank, seats }) => (rank === 1 ? seats : [])).sort();

/**
 * Asks before another set-up gives a finished match other winners.
 * @param {Match} match
 * @param {object} play
 */
async function checkWinners(match, play) {
  // A refusal is left to the call that saves.
  const { outcome } = await judge(match, play).catch(() => ({}));
  if (!outcome || same(winners(outcome), winners(match.outcome))) return;
  const result = resultWords(outcome, namesIn(match));
  if (!confirm(t("correct-other-winner", { result })))
    throw new Refused({ detail: t("correct-not-saved") });
}

/**
 * @param {Match} match
 * @param {Api.GameInfo} info
 * @param {Seating} seating
 * @param {import("./title.js").Title[]} titles
 * @param {any[]} [log] The match's, once it is at hand.
 * @returns {Tab[]}
 */
export function setupTab(match, { min_seats, max_seats }, seating, titles, log) {
  const { sheet, rules, outcome, move_count } = match;
  const isLog = goesByLog(match);
  const game = match.setup ? GAMES[match.game] : undefined;
  const mayReseat = min_seats < max_seats && move_count === 0;
  if ((!game && !mayReseat) || (match.setup && !game)) return [];

  /** Other seats or houses call for other figures, so a result by hand is sent again with them. */
  const resultOf = (/** @type {Omit<Setting, "result">} */ draft) => {
    const { title, seats, setup } = draft;
    const names = seating.names(seats);
    if (isLog) return null;
    if (sheet && game) return game.sheet({ setup, rules, sheet }, names);
    const wins = title === titleOf(match) ? winsOf(match) : winsOfTyped(titles, draft);
    return placingsEntry({ seats: seats.length, names, sides: game?.sides(setup), outcome, wins });
  };

  /** @param {Setting} draft */
  const picker = (draft) =>
    seating.picker(draft.seats, t("correct-players"), (from) => {
      draft.setup = game?.setup(from.length, draft.setup, from);
      draft.result = resultOf(draft)?.reseat?.(draft.result, from);
    });

  const isSameTable = (/** @type {Setting} */ { seats }) => same(seats, seatsOf(match));

  /** A sheet's counts go with their players as the set-up changes. @param {Setting} draft */
  const carrySheet = (draft) => {
    const { setup } = draft;
    if (!sheet || !game || !isSameTable(draft)) return;
    const carried = underSetup(match, sheet, match.setup, setup);
    const untyped = game.sheet({ setup, rules, sheet: carried }, String).blank();
    Object.assign(draft, { untyped, result: merge(draft.untyped, draft.result, untyped).merged });
  };

  /** @param {Setting} draft @param {any[]} moves */
  const playOf = (draft, moves) => ({
    setup: draft.setup ?? undefined,
    ...(isLog
      ? { moves: moves.map((move) => underSetup(match, move, match.setup, draft.setup)) }
      : { [sheet ? "sheet" : "placings"]: resultOf(draft)?.build?.(draft.result) }),
  });

  /** Whether the same moves or counts are scored under another set-up. @param {Setting} draft */
  const isRescored = (draft) =>
    (isLog ? move_count > 0 : !!sheet) && isSameTable(draft) && !same(draft.setup, match.setup);

  const setting = entry({
    step: `setup ${seatsOf(match)} ${isLog ? "log" : sheet ? "sheet" : "placings"}`,
    title: t("correct-set-up"),
    action: t("correct-save-set-up"),
    /** @returns {Setting} */
    blank() {
      const table = {
        title: titleOf(match),
        seats: seatsOf(match),
        setup: structuredClone(match.setup),
      };
      return { ...table, result: resultOf(table)?.blank(), untyped: resultOf(table)?.blank() };
    },
    fields: (draft, { cause }) => [
      draft.title !== undefined && titleFields(titles, draft),
      mayReseat && fold(t("correct-reseat"), picker(draft)),
      min_seats < max_seats && !mayReseat && h("p.hint", t("correct-seats-fixed")),
      h(
        "div.stack",
        { onchange: () => carrySheet(draft) },
        game?.setupFields(draft.setup, seating.names(draft.seats), false),
      ),
      h("div.stack", null, resultOf(draft)?.fields(draft.result, { cause, send() {} })),
      log && isRescored(draft) && preview(match, playOf(draft, log)),
    ],
    question: (draft) =>
      seating.question(draft.seats) || (resultOf(draft)?.question?.(draft.result) ?? false),
    build: (draft) => draft,
  });

  /** @param {Setting} draft */
  async function call(draft) {
    const { title, seats } = draft;
    const scored = playOf(draft, isLog ? await loadLog() : []);
    if (outcome && isRescored(draft)) await checkWinners(match, scored);
    const told = title !== titleOf(match) && newTitleRules(titles, draft);
    const play = { game: match.game, title, ...told, ...scored };
    if (!isSameTable(draft)) return newPlay(match, play, seats);
    return isLog ? newPlay(match, play) : callOn(match, "PUT", "/result", { play });
  }
  const ofSeats = titleOf(match)
    ? { name: "Title and seats", label: t("editor-tab-title-and-seats") }
    : { name: "Seats", label: t("editor-tab-seats") };
  const tab = game ? { name: "Set-up", label: t("editor-tab-set-up") } : ofSeats;
  return [{ ...tab, entry: setting, call }];
}
