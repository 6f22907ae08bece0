// Only the result: a place or a score for each side. Every game can be entered this way.

import { entry } from "../games/entry.js";
import { card, choice, field, stepper, tick } from "../lib/controls.js";
import { decimal, numberInput, typedForm } from "../lib/decimals.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { upTo } from "../lib/words.js";
import { sideName } from "./score.js";

/** @import { Names } from "../lib/words.js" */
/** @typedef {{seats: number[], house?: Api.House | null}} Side */
/** @typedef {{team: number, rank: number, score: string, house?: Api.House | null}} Row Rank 0 is none. */
/** @typedef {{teams: boolean, rows: Row[]}} Placed A row for each seat. */

const MOST_CHIPS = 8;

/** The ranks of a side that has no opponent. */
const AGAINST_THE_GAME = [
  { value: 1, label: t("placings-won") },
  { value: 2, label: t("placings-lost") },
];

/**
 * @param {number} seat
 * @returns {Row}
 */
const blankRow = (seat) => ({ team: seat, rank: 0, score: "" });

/**
 * @param {object} table
 * @param {number} table.seats
 * @param {Names} table.names
 * @param {Side[]} [table.sides] Where the set-up fixes them. Otherwise the players form teams.
 * @param {Api.Outcome | null} [table.outcome] To start from.
 * @param {string} [table.wins] The title's: `highest`, `lowest` or `together`. Only a title has one.
 */
export function placingsEntry({ seats, names, sides, outcome, wins }) {
  const isTogether = wins === "together";
  const mayTeam = !sides && !isTogether;
  const hint = wins === "lowest" ? t("placings-hint-lowest") : t("placings-hint-highest");
  /** @type {(one: number, other: number) => boolean} */
  const beats = (one, other) => (wins === "lowest" ? one < other : one > other);

  // Places that only repeat the scores are left out, so that a corrected score decides again.
  const stored = outcome?.sides ?? [];
  const wentByScore =
    stored.length > 1 &&
    stored.every(
      ({ rank, score }) =>
        score !== null &&
        rank === 1 + stored.filter((other) => beats(other.score ?? NaN, score)).length,
    );

  /** @param {number} seat @returns {Row} */
  const storedRow = (seat) => {
    const side = stored.find((side) => side.seats.includes(seat));
    if (!side) return blankRow(seat);
    const { seats, rank, score, house } = side;
    // Imported placings name their houses, and a correction must not lose them.
    return {
      team: seats[0] ?? seat,
      rank: wentByScore ? 0 : rank,
      score: score === null ? "" : typedForm(score),
      house,
    };
  };

  /** Each side with its figures, and a way to set them for all its seats. @param {Placed} draft */
  const placed = ({ teams, rows }) => {
    const teamOf = (/** @type {number} */ seat) =>
      isTogether ? 0 : teams ? rows[seat]?.team : seat;
    const formed = [...new Set(upTo(seats).map(teamOf))].map((team) => {
      const members = upTo(seats).filter((seat) => teamOf(seat) === team);
      return { seats: members, house: rows[members[0] ?? 0]?.house };
    });
    return (sides ?? formed).map((side) => {
      const own = rows.filter((_, seat) => side.seats.includes(seat));
      const set = (/** @type {Partial<Row>} */ part) => own.map((row) => Object.assign(row, part));
      return { side, of: side.seats.map(names).join(", "), row: own[0] ?? blankRow(0), set };
    });
  };

  /** @param {ReturnType<typeof placed>[number]} side @param {number} places */
  const place = ({ of, row, set }, places) => {
    const setRank = (/** @type {number} */ rank) => set({ rank });
    if (places === 1)
      return choice({ name: t("common-result"), of }, AGAINST_THE_GAME, row.rank, setRank);
    if (places > MOST_CHIPS)
      return stepper(t("placings-place"), row.rank, setRank, {
        of,
        max: places,
        hint: t("placings-no-place"),
      });
    const ranks = upTo(Math.max(places, row.rank)).map((index) => index + 1);
    const options = ranks.map((rank) => ({ value: rank, label: String(rank) }));
    options.push({ value: 0, label: t("placings-by-score") });
    return choice({ name: t("placings-place"), of }, options, row.rank, setRank);
  };

  /** @param {Row} row @param {number} seat */
  const team = (row, seat) => {
    const options = upTo(seats).map((value) => ({
      value,
      label: value < 26 ? String.fromCharCode(65 + value) : value + 1,
    }));
    return choice(
      t("placings-team-of", { name: names(seat) }),
      options,
      row.team,
      (value) => (row.team = value),
    );
  };

  return entry({
    step: `placings ${seats} ${JSON.stringify(sides?.map((side) => side.seats))}`,
    title: t("placings-title"),
    action: t("entry-save-result"),
    /** @returns {Placed} */
    blank: () => ({ teams: !!outcome && stored.length < seats, rows: upTo(seats).map(storedRow) }),
    fields: (draft, { cause }) => [
      !isTogether && h("p.hint", hint),
      mayTeam &&
        (seats > 2 || draft.teams) &&
        tick(t("placings-teams"), draft.teams, (teams) => (draft.teams = teams)),
      h("div.stack", null, mayTeam && draft.teams && draft.rows.map(team)),
      h(
        "div.cards",
        placed(draft).map((each, index, all) => {
          const attributes = {
            ...numberInput(),
            "aria-label": t("control-whose", { field: t("common-score"), name: each.of }),
          };
          return card(
            sideName(each.side, names),
            place(each, all.length),
            field(t("common-score"), each.row.score, (score) => each.set({ score }), attributes),
            cause.about(new RegExp(`/placings/${index}\\b`)),
          );
        }),
      ),
    ],
    question(draft) {
      const [first, second] = placed(draft);
      if (!second && !first?.row.rank) return t("placings-neither");
      const ranks = new Set(placed(draft).map(({ row }) => row.rank));
      if (second && wins && ranks.size === 1 && !ranks.has(0) && !ranks.has(1))
        return t("placings-all-lost");
      const given = placed(draft).filter(({ row }) => row.rank > 0 && row.score !== "");
      const doubts = given.flatMap(({ of, row }) =>
        given
          .filter(
            (other) =>
              other.row.rank >= row.rank && beats(decimal(other.row.score), decimal(row.score)),
          )
          .map((other) =>
            t("placings-doubt", {
              side: other.of,
              score: decimal(other.row.score),
              rank: other.row.rank,
              other: of,
              other_score: decimal(row.score),
              other_rank: row.rank,
            }),
          ),
      );
      return doubts[0] ?? false;
    },
    reseat({ teams, rows }, from) {
      const kept = from.map((was) => rows[was]);
      const moved = kept.map((row, seat) =>
        row ? { ...row, team: kept.findIndex((mate) => mate?.team === row.team) } : blankRow(seat),
      );
      return { teams: teams && from.length > 2, rows: moved };
    },
    build: (draft) =>
      placed(draft).map(({ side, row }, _, all) => ({
        seats: side.seats,
        house: side.house ?? undefined,
        rank: row.rank || (all.length === 1 ? 1 : undefined),
        score: row.score === "" ? undefined : decimal(row.score),
      })),
  });
}
