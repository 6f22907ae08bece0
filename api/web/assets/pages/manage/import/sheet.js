// The top of a sheet, with a menu over each column that says what it is.

import { button, menu } from "../../../lib/controls.js";
import { control, h } from "../../../lib/dom.js";
import { count, upTo } from "../../../lib/words.js";

/** @typedef {Record<string, string>} Labels By the name that the API has for each. */
/** @typedef {(reading: Api.SheetReading) => unknown} SetReading */

const MOST_COLUMNS = 100;

/** @type {Labels} */
const LAYOUTS = {
  row_per_match: "A row per match, with names in the cells",
  row_per_seat: "A row per player in each match",
  column_per_player: "A column of scores per player",
  column_per_match: "A column per match, dates across the top",
  crosstable: "A crosstable of everyone against everyone",
  ignore: "Ignore this sheet",
};

const HIDDEN_ROWS = { read: "Read them", skip: "Skip them" };
const MARKS = { open: "Open", guessed: "A guess", settled: "" };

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
  const ignore = { ignore: "Ignore" };
  switch (layout) {
    case "column_per_match":
      return { ...ignore, player: "Player", date_in_header: "A match" };
    case "crosstable":
      return { ...ignore, player: "Player", player_in_header: "Results against this player" };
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
        result: "Result, as 3:1, ½ or B+R",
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
 * The sheet's first rows under a row of menus.
 * @param {Api.SheetStart} sheet
 * @param {Api.SheetReading} reading
 * @param {Set<number>} guessed
 * @param {SetReading} set
 */
function top({ rows, hidden_columns }, reading, guessed, set) {
  const { columns, header_row } = reading;
  const header = rows.find(({ number }) => number === header_row)?.cells ?? [];
  const labels = meanings(reading);
  const isOpen = (/** @type {number} */ column) => columns[column] === "unassigned";
  const columnMenu = (/** @type {number} */ column) => {
    const meaning = columns[column] ?? "ignore";
    const onchange = (/** @type {Event} */ event) => {
      guessed.delete(column);
      const chosen = control(event).value;
      set({ ...reading, columns: columns.map((own, index) => (index === column ? chosen : own)) });
    };
    const offered = isOpen(column) ? { unassigned: "Choose…", ...labels } : labels;
    const options = entries(offered).map(({ value, label }) =>
      h("option", { value, selected: value === meaning }, label),
    );
    const named = `Column ${column + 1}${header[column] ? `, ${header[column]}` : ""}`;
    const mark = isOpen(column) ? "open" : guessed.has(column) ? "guessed" : "settled";
    const notes = [MARKS[mark], hidden_columns.includes(column) && "Hidden"].filter(Boolean);
    const select = h(
      "select",
      { "aria-label": named, "aria-invalid": String(isOpen(column)), onchange },
      options,
    );
    return h(`td.${mark}`, h("small", notes.join(", ")), select);
  };
  const shown = upTo(Math.min(columns.length, MOST_COLUMNS));
  const line = (/** @type {Api.SheetRow} */ { number, cells }) =>
    h(
      "tr",
      shown.map((column) => {
        const isHeader = number === header_row && cells[column];
        const isRead = columns[column] !== "ignore" && number >= header_row;
        return h(`${isHeader ? "th" : "td"}${isRead ? "" : ".unread"}`, cells[column]);
      }),
    );
  return h("div.sheet-top", h("table", h("tbody", h("tr", shown.map(columnMenu)), rows.map(line))));
}

/**
 * What is still to be said of the columns, or where their reading comes from.
 * @param {Api.SheetStart} sheet
 * @param {Api.SheetReading} reading
 * @param {Set<number>} guessed
 * @param {SetReading} set
 */
function standing({ settled_by }, reading, guessed, set) {
  const open = reading.columns.filter((meaning) => meaning === "unassigned").length;
  if (open > 0) {
    const columns = reading.columns.map((own) => (own === "unassigned" ? "ignore" : own));
    const ignoreTheRest = () => {
      reading.columns.forEach((own, column) => own === "unassigned" && guessed.delete(column));
      set({ ...reading, columns });
    };
    return h(
      "div.line",
      h("span", { role: "status" }, `Say what is in ${count(open, "open column")}.`),
      button("Ignore the rest", ignoreTheRest),
    );
  }
  if (guessed.size > 0)
    return h(
      "p.hint",
      "Check the guesses, and the table that they give. Importing confirms them, and the club remembers them.",
    );
  return (
    settled_by === "remembered" &&
    h("p.hint", "This is the reading that the club confirmed before.")
  );
}

/**
 * @param {Api.SheetStart} sheet
 * @param {Set<number>} guessed The columns to mark, until the owner has chosen their meaning.
 * @param {SetReading} set
 */
export function sheetEditor(sheet, guessed, set) {
  const { name, rows, readings, hidden_rows } = sheet;
  const given = readings[0] ?? {
    sheet: name,
    layout: "row_per_match",
    header_row: rows[0]?.number ?? 1,
    columns: [],
  };
  const width = Math.max(given.columns.length, ...rows.map(({ cells }) => cells.length));
  const reading = {
    ...given,
    columns: upTo(width).map((column) => given.columns[column] ?? "ignore"),
  };
  const setLayout = (/** @type {string} */ layout) => {
    const allowed = meanings({ ...reading, layout });
    const fits = (/** @type {string} */ meaning) => layout === "ignore" || meaning in allowed;
    set({
      ...reading,
      layout,
      columns: reading.columns.map((it) => (fits(it) ? it : "unassigned")),
    });
  };
  const headerRows = [
    ...rows.map(({ number }) => ({ value: String(number), label: `Row ${number}` })),
    { value: "0", label: "None" },
  ];
  return h(
    "div.card.stack.reading",
    h("p.title", name ? `Reading of the sheet ${name}` : "Reading"),
    menu("Layout", entries(LAYOUTS), reading.layout, setLayout),
    reading.layout !== "ignore" && [
      menu("Header row", headerRows, String(reading.header_row), (row) =>
        set({ ...reading, header_row: Number(row) }),
      ),
      hidden_rows > 0 &&
        menu(
          `Hidden rows: ${hidden_rows}`,
          entries(HIDDEN_ROWS),
          reading.hidden_rows ?? "read",
          (choice) => set({ ...reading, hidden_rows: choice === "skip" ? "skip" : "read" }),
        ),
      h("p.subtitle", "Columns"),
      top(sheet, reading, guessed, set),
      width > MOST_COLUMNS && h("p.hint", `Only the first ${MOST_COLUMNS} columns are shown.`),
      standing(sheet, reading, guessed, set),
    ],
  );
}
