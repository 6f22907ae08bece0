// Choosing a file, settling how it is read, and storing it.

import { Refused, clubApi, send } from "../../../lib/api.js";
import { choice, field, fold } from "../../../lib/controls.js";
import { control, h } from "../../../lib/dom.js";
import { form } from "../../../lib/form.js";
import { Task } from "../../../lib/task.js";
import { loadImports } from "./past.js";
import { reportCard } from "./report.js";
import { sheetEditor } from "./sheet.js";

/** @import { Meant } from "./report.js" */

const MOST_BYTES = 64 * 2 ** 20;

/** All that is known and chosen about one file. */
class Attempt {
  options = {
    game: "",
    date: "",
    year: "",
    scores: "",
    date_order: "",
    decimal: "",
    encoding: "",
    sheet: "",
  };
  /** @type {Api.SheetStart[]} */
  sheets = [];
  /** Whether the owner has changed or confirmed the reading that the sheets show. */
  isReadingChosen = false;
  /** @type {Map<string, Meant>} By the name in the file. */
  players = new Map();
  /** @type {Api.ImportReport | null} */
  report = null;
  /** @type {string | undefined} The option that the last refusal asked for. */
  asksFor;

  /** @param {File} [file] */
  constructor(file) {
    this.file = file;
  }

  /** @param {boolean} stores */
  query(stores) {
    const query = new URLSearchParams(Object.entries(this.options).filter(([, value]) => value));
    const readings = this.sheets.flatMap((sheet) => sheet.readings.slice(0, 1));
    if (this.isReadingChosen && readings.length > 0) query.set("reading", JSON.stringify(readings));
    const players = [...this.players].map(([name, { meant }]) => [name, meant]);
    if (players.length > 0) query.set("players", JSON.stringify(Object.fromEntries(players)));
    query.set("dry_run", String(!stores));
    return query;
  }
}

const importing = new Task();
let attempt = new Attempt();

/** @param {boolean} stores */
async function upload(stores) {
  const { file } = attempt;
  if (!file) throw new Refused({ detail: "Choose a file first." });
  if (file.size > MOST_BYTES)
    throw new Refused({ detail: "The file is over the limit of 64 MiB." });
  // Read now, or a file that has since been changed or moved would pass for a lost connection.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refused({ detail: "The file has changed or moved. Choose it again." });
  });
  const path = `${clubApi}/imports?${attempt.query(stores)}`;
  try {
    /** @type {Api.ImportReport} */
    const report = await send({ method: "POST", path, body: new Blob([bytes]), slow: true });
    Object.assign(attempt, { report, sheets: report.sheets, asksFor: undefined });
  } catch (failure) {
    if (!(failure instanceof Refused) || failure.problem.code !== "invalid_import") throw failure;
    const { detail, sheets = attempt.sheets, asks_for } = failure.problem;
    Object.assign(attempt, { report: null, sheets, asksFor: asks_for });
    throw new Refused({ code: "invalid_import", detail: forThisPage(detail) });
  }
  if (stores) await loadImports();
}

/**
 * The server advises `columns=`, where this page has menus.
 * @param {string} detail
 */
function forThisPage(detail) {
  const sentences = detail.split(/(?<=\.) (?=[A-Z])/);
  const kept = sentences.filter((sentence) => !sentence.includes("`columns"));
  const advice =
    attempt.asksFor === "reading"
      ? "Say what each column is, or preview it as shown."
      : "Give it below, or choose its column.";
  return kept.length < sentences.length ? [...kept, advice].join(" ") : detail;
}

const preview = () => importing.run(() => upload(false));

function optionFields() {
  const { options, asksFor } = attempt;
  /** @param {keyof Attempt["options"]} option */
  const set = (option) => (/** @type {string} */ value) => {
    options[option] = value;
    attempt.report = null;
    // These two change the names and columns that the choices so far were about.
    if (option === "sheet" || option === "encoding")
      Object.assign(attempt, { isReadingChosen: false, players: new Map() });
  };
  /** @type {(name: string, option: keyof Attempt["options"], labels: Record<string, string>) => HTMLElement} */
  const oneOf = (name, option, labels) => {
    const entries = Object.entries({ "": "Automatic", ...labels });
    return choice(
      name,
      entries.map(([value, label]) => ({ value, label })),
      options[option],
      set(option),
    );
  };
  const all = {
    game: field("Game", options.game, set("game"), { hint: "For rows that name none." }),
    date: field("Date", options.date, set("date"), {
      type: "date",
      hint: "For a sheet without dates.",
    }),
    year: field("Year", options.year, set("year"), {
      inputmode: "numeric",
      hint: "For dates without one.",
    }),
    scores: oneOf("The numbers are", "scores", {
      highest: "Scores, highest wins",
      lowest: "Scores, lowest wins",
      places: "Places",
      running: "Running totals",
    }),
    date_order: oneOf("Date order", "date_order", { dmy: "Day first", mdy: "Month first" }),
    decimal: oneOf("Decimal mark", "decimal", { point: "Point", comma: "Comma" }),
    encoding: field("Encoding", options.encoding, set("encoding"), {
      hint: "If accents look wrong. Such as windows-1250.",
    }),
    sheet: field("Sheet", options.sheet, set("sheet"), {
      hint: "The one sheet of a workbook to read.",
    }),
  };
  const fields = fold("If a spreadsheet is unclear", Object.values(all));
  if (asksFor && asksFor in all) fields.setAttribute("open", "");
  return fields;
}

/**
 * @param {Api.SheetStart} sheet
 * @param {Api.SheetReading} reading
 */
function readAs(sheet, reading) {
  sheet.readings = [reading];
  attempt.isReadingChosen = true;
  void preview();
}

/**
 * @param {string} name
 * @param {Meant | null} meant
 */
function mapName(name, meant) {
  if (meant) attempt.players.set(name, meant);
  else attempt.players.delete(name);
  void preview();
}

export function importForm() {
  const onchange = (/** @type {Event} */ event) => {
    attempt = new Attempt(control(event).files?.[0]);
    void preview();
  };
  const { report, sheets, players, asksFor } = attempt;
  const isStored = Boolean(report?.id);
  const stores = report !== null && !isStored;
  const submit = () => {
    attempt.isReadingChosen ||= asksFor === "reading";
    return importing.run(() => upload(stores));
  };
  const action = stores ? "Import" : asksFor === "reading" ? "Preview as shown" : "Preview";
  return form({ task: importing, submit, action }, (cause) => [
    h(
      "p.hint",
      "A spreadsheet (CSV, xlsx, ods or xls), an export of BG Stats or BoardGameGeek, or Duelbook’s own. Importing a file twice adds nothing, and an import can be undone.",
    ),
    h("div.field", h("label", h("span", "File"), h("input", { type: "file", onchange }))),
    cause.rest(),
    h(
      "div.stack",
      !isStored && sheets.map((sheet) => sheetEditor(sheet, (reading) => readAs(sheet, reading))),
    ),
    optionFields(),
    report && reportCard(report, players, mapName),
  ]);
}
