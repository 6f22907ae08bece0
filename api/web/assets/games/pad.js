// Any other game, on its title's score pad or by rounds of plain points.

import { button, choice, tick } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { upTo } from "../lib/words.js";
import { scoreboard } from "../parts/score.js";
import { entry } from "./entry.js";
import { grid, roundList, typedColumn, valuesOf } from "./pad/grid.js";
import { rowsOf } from "./pad/totals.js";

/** @import { Names } from "../lib/words.js" */
/** @import { Game, Known, Running } from "./entry.js" */
/** @typedef {Api.OtherMatch} Match */
/** @typedef {Api.OtherSetup} Setup */

/**
 * The sides in which each seat has this team, in the order of their first seats.
 * @param {number[]} teams
 */
const sidesOf = (teams) =>
  [...new Set(teams)].map((team) => upTo(teams.length).filter((seat) => teams[seat] === team));

/** @param {Setup} setup @param {number} seat */
const sideOf = ({ sides }, seat) => sides.findIndex((side) => side.includes(seat));

/** @param {Setup} setup @param {Names} names */
function teamFields(setup, names) {
  const seats = upTo(setup.sides.flat().length);
  const hasTeams = setup.sides.length < seats.length;
  const form = (/** @type {(seat: number) => number} */ teamOf) =>
    (setup.sides = sidesOf(seats.map(teamOf)));
  const options = upTo(Math.min(setup.sides.length + 1, seats.length)).map((value) => ({
    value,
    label: value + 1,
  }));
  const team = (/** @type {number} */ own) =>
    choice(t("placings-team-of", { name: names(own) }), options, sideOf(setup, own), (chosen) =>
      form((seat) => (seat === own ? chosen : sideOf(setup, seat))),
    );
  return [
    seats.length > 2 &&
      tick(t("placings-teams"), hasTeams, (on) => form((seat) => (on ? seat % 2 : seat))),
    h("div.stack", null, hasTeams && seats.map(team)),
  ];
}

/** @param {Running<Match>} match @param {Names} names */
function round({ rules, state }, names) {
  const rows = rowsOf(rules);
  return entry({
    step: `round ${state.round} ${JSON.stringify([rows, state.sides.map(({ seats }) => seats)])}`,
    title: t("common-round", { round: state.round }),
    action: t("pad-record-round"),
    adopt: t("pad-adopt", { round: state.round }),
    blank: () => ({ columns: state.sides.map(() => typedColumn(rows)) }),
    fields: ({ columns }) => grid(rows, state.sides, columns, names),
    build: ({ columns }) => ({ type: "round", values: columns.map(valuesOf) }),
    read: (/** @type {Api.OtherMoveRound} */ { values }) => ({
      columns: values.map((own) => typedColumn(rows, own)),
    }),
  });
}

const finish = () =>
  entry({
    step: "finish",
    title: t("pad-finish-title"),
    blank: () => null,
    fields: (_, { send }) => [
      h("p", t("pad-finish-hint")),
      button(t("pad-finish-action"), () => send({ type: "finish" }), { class: "primary" }),
    ],
  });

/**
 * Its draft has a column for each seat, of which a team uses its first seat's.
 * @param {Known<Match>} known
 * @param {Names} names
 */
function sheet({ setup, rules, sheet }, names) {
  const rows = rowsOf(rules);
  const stored = (/** @type {number} */ seat) =>
    typedColumn(rows, sheet?.sides.find(({ seats }) => seats.includes(seat))?.values);
  const blank = () => ({ bySeat: upTo(setup.sides.flat().length).map(stored) });
  const columnOf = (/** @type {ReturnType<blank>} */ { bySeat }, /** @type {number[]} */ seats) =>
    bySeat[seats[0] ?? 0] ?? typedColumn(rows);
  return entry({
    step: `pad ${JSON.stringify([rows, setup.sides])}`,
    title: t("pad-title"),
    action: t("entry-save-result"),
    blank,
    fields: (draft) =>
      grid(
        rows,
        setup.sides.map((seats) => ({ seats })),
        setup.sides.map((seats) => columnOf(draft, seats)),
        names,
      ),
    reseat: ({ bySeat }, from) => ({ bySeat: from.map((was) => bySeat[was] ?? typedColumn(rows)) }),
    build: (draft) => ({
      sides: setup.sides.map((seats) => ({ seats, values: valuesOf(columnOf(draft, seats)) })),
    }),
  });
}

/** @type {Game<Match, Setup>} */
export const pad = {
  setup(seats, earlier, from = upTo(seats)) {
    const teams = from.map((was, seat) => (earlier && was >= 0 ? sideOf(earlier, was) : -1 - seat));
    return { sides: sidesOf(teams) };
  },
  setupFields: teamFields,
  sides: ({ sides }) => sides.map((seats) => ({ seats })),
  board: ({ state, rules }, names) =>
    state.round !== null && [
      scoreboard(
        state.sides.map(({ seats, score }) => ({ seats, score: score ?? 0 })),
        names,
      ),
      !!rules.pad?.ends_at && h("p.hint", t("pad-ends-at", { points: rules.pad.ends_at })),
    ],
  holdings: ({ rounds, state }, names) =>
    rounds.length > 0 && roundList(rounds, state.sides, names),
  move: () => null,
  round: (match, names) => (match.state.round === null ? null : round(match, names)),
  finish: ({ state }) =>
    "may_finish" in state.awaiting && state.awaiting.may_finish ? finish() : null,
  hasSheet: ({ state, sheet, rules }) =>
    !!sheet ||
    (state ? state.awaiting.type === "sheet" : rules.pad?.by_round !== true && !!rules.pad),
  sheet,
  words: (/** @type {Api.OtherMove} */ move) =>
    move.type === "round"
      ? t("pad-label-round", {
          sides: move.values.map((values) => t("pad-label-side", { values })),
        })
      : t("pad-label-finish"),
  opensRound: ({ type }) => type === "round",
};
