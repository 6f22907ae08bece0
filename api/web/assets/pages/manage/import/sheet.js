// The top of a sheet, with a menu over each column that says what it is.

import { menu } from "../../../lib/controls.js";
import { control, h } from "../../../lib/dom.js";
import { upTo } from "../../../lib/words.js";

/** @typedef {Record<string, string>} Labels By the name that the API has for each. */

const MOST_COLUMNS = 100;

/** @type {Labels} */
const LAYOUTS = {
  row_per_match: "A row per match, with names in the cells",
  row_per_seat: "A row per player in each match",
  column_per_player: "A column of scores per player",
  column_per_match: "A column per match, dates across the top",
};

/** @type {Labels} */
const OF_A_MATCH = {
  date: "Date",
  game: "Game",
  winner: "Winner",
  match: "Match number",
  table: "Table or round",
  counts: "Counts, yes or no",
  location: "Location",
  notes: "Notes",
};

/**
 * The meanings that a column can have in this reading's layout.
 * @param {Api.SheetReading} reading
 * @returns {Labels}
 */
function meanings({ layout, columns }) {
  const ignore = { ignore: "Not read" };
  switch (layout) {
    case "column_per_match":
      return { ...ignore, player: "Player", date_in_header: "A match" };
    case "column_per_player":
      return { ...ignore, player_in_header: "A player’s scores", ...OF_A_MATCH };
    case "row_per_seat":
      return {
        ...ignore,
        player: "Player",
        score: "Score",
        rank: "Rank",
        team: "Team",
        house: "House",
        opponent: "Opponent",
        opponent_score: "Opponent’s score",
        ...OF_A_MATCH,
      };
    default:
      return {
        ...ignore,
        ...OF_A_MATCH,
        loser: "Loser",
        winner_score: "Winner’s score",
        loser_score: "Loser’s score",
        result: "Result, as 3:1 or B+R",
        draw: "Draw, yes or no",
        players: "All the players",
        scores: "All the scores",
        ...ofSides(
          Math.max(2, ...columns.map((meaning) => Number(/\d+$/.exec(meaning)?.[0] ?? 0))) + 1,
        ),
      };
  }
}

/**
 * @param {number} sides
 * @returns {Labels}
 */
function ofSides(sides) {
  const roles = {
    player: "Player #",
    score: "Score #",
    place: "Finished in place #",
    players: "Players of side #",
    rank: "Rank of #",
    winner: "Whether # won",
    team: "Team of #",
    house: "House of #",
  };
  return Object.fromEntries(
    Object.entries(roles).flatMap(([role, words]) =>
      upTo(sides).map((side) => [`${role}_${side + 1}`, words.replace("#", String(side + 1))]),
    ),
  );
}

/** @param {Labels} labels */
const entries = (labels) => Object.entries(labels).map(([value, label]) => ({ value, label }));

/**
 * @param {Api.SheetStart} sheet
 * @param {(reading: Api.SheetReading) => unknown} set
 */
export function sheetEditor({ name, rows, readings }, set) {
  const reading = readings[0] ?? {
    sheet: name,
    layout: "row_per_match",
    header_row: rows[0]?.number ?? 1,
    columns: [],
  };
  const width = Math.max(reading.columns.length, ...rows.map(({ cells }) => cells.length));
  const columns = upTo(width).map((column) => reading.columns[column] ?? "ignore");
  const header = rows.find(({ number }) => number === reading.header_row)?.cells ?? [];
  const labels = meanings(reading);

  const setLayout = (/** @type {string} */ layout) => {
    const candidate = readings.find((other) => other.layout === layout);
    const allowed = meanings({ ...reading, layout });
    set(
      candidate ?? {
        ...reading,
        layout,
        columns: columns.map((meaning) => (meaning in allowed ? meaning : "ignore")),
      },
    );
  };
  const columnMenu = (/** @type {number} */ column) => {
    const onchange = (/** @type {Event} */ event) =>
      set({
        ...reading,
        columns: columns.map((own, index) => (index === column ? control(event).value : own)),
      });
    const options = entries(labels).map(({ value, label }) =>
      h("option", { value, selected: value === columns[column] }, label),
    );
    const named = `Column ${column + 1}${header[column] ? `, ${header[column]}` : ""}`;
    return h("td", h("select", { "aria-label": named, onchange }, options));
  };
  const shown = upTo(Math.min(width, MOST_COLUMNS));
  const line = (/** @type {Api.SheetRow} */ { number, cells }) =>
    h(
      "tr",
      shown.map((column) => {
        const isHeader = number === reading.header_row && cells[column];
        const isRead = columns[column] !== "ignore" && number >= reading.header_row;
        return h(`${isHeader ? "th" : "td"}${isRead ? "" : ".unread"}`, cells[column]);
      }),
    );
  const headerRows = rows.map(({ number }) => ({ value: String(number), label: `Row ${number}` }));
  return h(
    "div.card.stack",
    h("p.title", name ? `How the sheet ${name} is read` : "How the sheet is read"),
    menu("Layout", entries(LAYOUTS), reading.layout, setLayout),
    menu("Header", headerRows, String(reading.header_row), (row) =>
      set({ ...reading, header_row: Number(row) }),
    ),
    h("div.sheet-top", h("table", h("tbody", h("tr", shown.map(columnMenu)), rows.map(line)))),
    width > MOST_COLUMNS && h("p.hint", `Only the first ${MOST_COLUMNS} columns are shown.`),
  );
}
