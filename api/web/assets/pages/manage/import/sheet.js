// The top of a sheet, with a menu over each column that says what it is.

import { button, menu } from "../../../lib/controls.js";
import { control, h } from "../../../lib/dom.js";
import { named, t } from "../../../lib/language.js";
import { upTo } from "../../../lib/words.js";

/** @typedef {Record<string, string>} Labels By the name that the API has for each. */
/** @typedef {(reading: Api.SheetReading) => unknown} SetReading */

const MOST_COLUMNS = 100;

/** @type {Labels} */
const LAYOUTS = {
  row_per_match: t("upload-layout-row-per-match"),
  row_per_seat: t("upload-layout-row-per-seat"),
  column_per_player: t("upload-layout-column-per-player"),
  column_per_match: t("upload-layout-column-per-match"),
  crosstable: t("upload-layout-crosstable"),
  ignore: t("upload-layout-ignore"),
};

const HIDDEN_ROWS = { read: t("upload-hidden-read"), skip: t("upload-hidden-skip") };
const EMPTY_ROWS = { separate: t("upload-empty-separate"), ignore: t("upload-empty-ignore") };
const MARKS = { open: t("upload-mark-open"), guessed: t("upload-mark-guessed"), settled: "" };

/** @type {Labels} */
const OF_A_MATCH = {
  date: t("common-date"),
  game: t("common-game"),
  winner: t("upload-holds-winner"),
  match: t("upload-holds-match"),
  table: t("upload-holds-table"),
  counts: t("upload-holds-counts"),
  location: t("upload-holds-location"),
  notes: t("common-notes"),
};

/**
 * The meanings that a column can have in this reading's layout.
 * @param {Api.SheetReading} reading
 * @returns {Labels}
 */
function meanings({ layout, columns }) {
  const ignore = { ignore: t("upload-holds-nothing") };
  switch (layout) {
    case "column_per_match":
      return { ...ignore, player: t("common-player"), date_in_header: t("upload-holds-a-match") };
    case "crosstable":
      return {
        ...ignore,
        player: t("common-player"),
        player_in_header: t("upload-holds-results-against"),
      };
    case "column_per_player":
      return { ...ignore, player_in_header: t("upload-holds-scores-of-player"), ...OF_A_MATCH };
    case "row_per_seat":
      return {
        ...ignore,
        player: t("common-player"),
        score: t("common-score"),
        rank: t("upload-holds-rank"),
        team: t("upload-holds-team"),
        house: t("upload-holds-house"),
        opponent: t("upload-holds-opponent"),
        opponent_score: t("upload-holds-opponent-score"),
        ...OF_A_MATCH,
      };
    default:
      return {
        ...ignore,
        ...OF_A_MATCH,
        loser: t("upload-holds-loser"),
        winner_score: t("upload-holds-winner-score"),
        loser_score: t("upload-holds-loser-score"),
        result: t("upload-holds-result"),
        draw: t("upload-holds-draw"),
        players: t("upload-holds-players"),
        scores: t("upload-holds-scores"),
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
  const roles = ["player", "score", "place", "players", "rank", "winner", "team", "house"];
  return Object.fromEntries(
    roles.flatMap((role) =>
      upTo(sides).map((side) => [
        `${role}_${side + 1}`,
        named("upload-holds-of-side", role, { side: side + 1 }),
      ]),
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
    const offered = isOpen(column) ? { unassigned: t("common-choose"), ...labels } : labels;
    const options = entries(offered).map(({ value, label }) =>
      h("option", { value, selected: value === meaning }, label),
    );
    const number = column + 1;
    const about = header[column]
      ? t("upload-column-headed", { number, header: header[column] })
      : t("upload-column", { number });
    const mark = isOpen(column) ? "open" : guessed.has(column) ? "guessed" : "settled";
    const notes = [MARKS[mark], hidden_columns.includes(column) && t("upload-mark-hidden")].filter(
      Boolean,
    );
    const select = h(
      "select",
      { "aria-label": about, "aria-invalid": String(isOpen(column)), onchange },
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
      h("span", { role: "status" }, t("upload-say-columns", { count: open })),
      button(t("upload-ignore-rest"), ignoreTheRest),
    );
  }
  if (guessed.size > 0) return h("p.hint", t("upload-check-guesses"));
  return settled_by === "remembered" && h("p.hint", t("upload-remembered"));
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
    ...rows.map(({ number }) => ({
      value: String(number),
      label: t("upload-row", { row: number }),
    })),
    { value: "0", label: t("upload-no-header") },
  ];
  return h(
    "div.card.stack.reading",
    h("p.title", name ? t("upload-reading-of", { name }) : t("upload-reading")),
    menu(t("upload-layout"), entries(LAYOUTS), reading.layout, setLayout),
    reading.layout !== "ignore" && [
      menu(t("upload-header-row"), headerRows, String(reading.header_row), (row) =>
        set({ ...reading, header_row: Number(row) }),
      ),
      hidden_rows > 0 &&
        menu(
          t("upload-hidden-rows", { count: hidden_rows }),
          entries(HIDDEN_ROWS),
          reading.hidden_rows ?? "read",
          (choice) => set({ ...reading, hidden_rows: choice === "skip" ? "skip" : "read" }),
        ),
      reading.empty_rows &&
        menu(t("upload-empty-rows"), entries(EMPTY_ROWS), reading.empty_rows, (empty_rows) =>
          set({ ...reading, empty_rows }),
        ),
      h("p.subtitle", t("upload-columns")),
      top(sheet, reading, guessed, set),
      width > MOST_COLUMNS && h("p.hint", t("upload-columns-cut", { count: MOST_COLUMNS })),
      standing(sheet, reading, guessed, set),
    ],
  );
}
