// Correcting how a match was set up: its title, who sat at it, and the game's own set-up.

import { entry } from "../games/entry.js";
import { GAMES } from "../games/index.js";
import { fold } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { same } from "../lib/merge.js";
import { callOn, goesByLog, loadLog, newPlay, seatsOf, titleOf, winsOf } from "./match.js";
import { placingsEntry } from "./placings.js";
import { newTitleRules, titleFields, winsOfTyped } from "./title.js";

/** @import { Match, Tab } from "./match.js" */
/** @import { Seating, Seats } from "./seating.js" */
/** @typedef {{title?: string, wins?: Api.Wins, seats: Seats, setup: any, result: any}} Setting */

/**
 * @param {Match} match
 * @param {Api.GameInfo} info
 * @param {Seating} seating
 * @param {import("./title.js").Title[]} titles
 * @returns {Tab[]}
 */
export function setupTab(match, { min_seats, max_seats }, seating, titles) {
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
      return { ...table, result: resultOf(table)?.blank() };
    },
    fields: (draft, { cause }) => [
      draft.title !== undefined && titleFields(titles, draft),
      mayReseat && fold(t("correct-reseat"), picker(draft)),
      min_seats < max_seats && !mayReseat && h("p.hint", t("correct-seats-fixed")),
      h("div.stack", null, game?.setupFields(draft.setup, seating.names(draft.seats), false)),
      h("div.stack", null, resultOf(draft)?.fields(draft.result, { cause, send() {} })),
    ],
    question: (draft) =>
      seating.question(draft.seats) || (resultOf(draft)?.question?.(draft.result) ?? false),
    build: (draft) => draft,
  });

  /** @param {Setting} draft */
  async function call(draft) {
    const { title, seats, setup } = draft;
    const result = isLog
      ? { moves: await loadLog() }
      : { [sheet ? "sheet" : "placings"]: resultOf(draft)?.build?.(draft.result) };
    const told = title !== titleOf(match) && newTitleRules(titles, draft);
    const play = { game: match.game, title, setup: setup ?? undefined, ...told, ...result };
    if (!same(seats, seatsOf(match))) return newPlay(match, play, seats);
    return isLog ? newPlay(match, play) : callOn(match, "PUT", "/result", { play });
  }
  const ofSeats = titleOf(match)
    ? { name: "Title and seats", label: t("editor-tab-title-and-seats") }
    : { name: "Seats", label: t("editor-tab-seats") };
  const tab = game ? { name: "Set-up", label: t("editor-tab-set-up") } : ofSeats;
  return [{ ...tab, entry: setting, call }];
}
