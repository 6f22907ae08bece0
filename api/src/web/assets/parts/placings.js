// Only the result: a place or a score for each side. Every game can be entered this way.

import { card, choice, field, stepper, tick } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { upTo } from "../lib/words.js";
import { entry } from "../games/entry.js";
import { sideName } from "./score.js";

/** @import { Names } from "../lib/words.js" */
/** @typedef {{seats: number[], house?: Api.House | null}} Side */
/** @typedef {{team: number, rank: number, score: string}} Row Rank 0 is none. */

const MOST_CHIPS = 8;

/**
 * @param {object} table
 * @param {number} table.seats
 * @param {Names} table.names
 * @param {Side[]} [table.sides] Where the set-up fixes them. Otherwise the players form teams.
 * @param {Api.Outcome | null} [table.outcome] To start from.
 */
export function placingsEntry({ seats, names, sides, outcome }) {
  /** @param {number} seat @returns {Row} */
  const blankRow = (seat) => {
    const side = outcome?.sides.find((side) => side.seats.includes(seat));
    return {
      team: side?.seats[0] ?? seat,
      rank: side?.rank ?? 0,
      score: String(side?.score ?? ""),
    };
  };

  /** Each side, with the row of its first seat. @param {{teams: boolean, rows: Row[]}} draft */
  const placed = ({ teams, rows }) => {
    const teamOf = (/** @type {number} */ seat) => (teams ? rows[seat]?.team : seat);
    const formed = [...new Set(upTo(seats).map(teamOf))].map((team) => {
      const members = upTo(seats).filter((seat) => teamOf(seat) === team);
      // Imported placings name their houses, and a correction must not lose them.
      return {
        seats: members,
        house: outcome?.sides.find((side) => side.seats[0] === members[0])?.house,
      };
    });
    return (sides ?? formed).map((side) => ({
      side,
      row: (rows[side.seats[0] ?? 0] ??= blankRow(0)),
    }));
  };

  /** @param {Row} row @param {string} of @param {number} places */
  const place = (row, of, places) => {
    const set = (/** @type {number} */ rank) => (row.rank = rank);
    if (places > MOST_CHIPS)
      return stepper("Place", row.rank, set, { of, max: places, hint: "0 for none" });
    const options = upTo(places).map((index) => ({ value: index + 1, label: index + 1 }));
    return choice(
      { name: "Place", of },
      [...options, { value: 0, label: "By score" }],
      row.rank,
      set,
    );
  };

  /** @param {Row} row @param {number} seat */
  const team = (row, seat) => {
    const options = upTo(seats).map((value) => ({
      value,
      label: value < 26 ? String.fromCharCode(65 + value) : value + 1,
    }));
    return choice(`${names(seat)}’s team`, options, row.team, (value) => (row.team = value));
  };

  return entry({
    step: `placings ${seats}`,
    title: "Who came where?",
    action: "Save the result",
    blank: () => ({
      teams: !!outcome && outcome.sides.length < seats,
      rows: upTo(seats).map(blankRow),
    }),
    fields: (draft, { cause }) => [
      h("p.hint", "Give each side its place, or only its score: then the highest wins."),
      !sides &&
        seats > 2 &&
        tick("We played in teams", draft.teams, (teams) => (draft.teams = teams)),
      h("div.stack", null, !sides && draft.teams && draft.rows.map(team)),
      h(
        "div.cards",
        placed(draft).map(({ side, row }, index, all) => {
          const of = side.seats.map(names).join(", ");
          const attributes = { type: "number", step: "any", "aria-label": `Score, ${of}` };
          return card(
            sideName(side, names),
            place(row, of, all.length),
            field("Score", row.score, (score) => (row.score = score), attributes),
            cause.about(new RegExp(`/placings/${index}\\b`)),
          );
        }),
      ),
    ],
    build: (draft) =>
      placed(draft).map(({ side, row }) => ({
        seats: side.seats,
        house: side.house ?? undefined,
        rank: row.rank || undefined,
        score: row.score === "" ? undefined : Number(row.score),
      })),
  });
}
