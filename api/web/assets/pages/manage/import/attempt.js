// One file on its way in: what the owner has said of it, and what the server has answered.

import { Refused, clubApi, send } from "../../../lib/api.js";
import { t } from "../../../lib/language.js";

/** @typedef {{meant: string, name: string}} Meant A player's id, or another name in the file. */

const MOST_BYTES = 64 * 2 ** 20;
const MOST_URL_BYTES = 65_534;

export class Attempt {
  /** By their names in the API, which are also their labels on the page. */
  options = {
    game: "",
    date: "",
    year: "",
    scores: "",
    date_order: "",
    decimal: "",
    encoding: "",
    sheet: "",
    repeats: "",
  };
  /** @type {Api.SheetStart[]} */
  sheets = [];
  /** Whether the readings of `sheets` are sent, in place of those that the server would choose. */
  sendsReading = false;
  /** @type {Map<string | null, Set<number>>} By sheet, the columns that only a guess has filled in. */
  guessed = new Map();
  /** @type {Map<string, Meant>} By the name in the file. */
  players = new Map();
  /** @type {Map<string, string>} How each new title is won. */
  titles = new Map();
  /** @type {Api.ImportReport | null} */
  report = null;
  /** @type {Set<string>} The options that the server has asked for. */
  asked = new Set();

  /** @param {File} [file] */
  constructor(file) {
    this.file = file;
  }

  get readings() {
    return this.sheets.flatMap((sheet) => sheet.readings.slice(0, 1));
  }

  get hasOpenColumn() {
    return this.readings.some((it) => it.layout !== "ignore" && it.columns.includes("unassigned"));
  }

  /**
   * @param {keyof Attempt["options"]} option
   * @param {string} value
   */
  set(option, value) {
    this.options[option] = value;
    this.report = null;
    if (option === "game") this.titles.clear();
    if (option === "sheet" || option === "encoding") {
      Object.assign(this, { sheets: [], sendsReading: false });
      this.#forgetNames();
    }
  }

  /**
   * @param {Api.SheetStart} sheet
   * @param {Api.SheetReading} reading
   */
  readAs(sheet, reading) {
    sheet.readings = [reading];
    Object.assign(this, { sendsReading: true, report: null });
    this.#forgetNames();
  }

  /** Another reading may find other names and titles in the file. */
  #forgetNames() {
    this.players.clear();
    this.titles.clear();
  }

  /** Shows what the file would give. A proposed reading is tried at once, as that stores nothing. */
  async preview() {
    if (this.hasOpenColumn) return;
    const hadReading = this.sendsReading;
    try {
      await this.#upload(false);
    } catch (failure) {
      const asksForReading = failure instanceof Refused && failure.problem.asks_for === "reading";
      if (hadReading || !asksForReading || this.readings.length === 0) throw failure;
      this.sendsReading = true;
      this.guessed = new Map(this.sheets.map((it) => [it.name, new Set(it.open_columns)]));
      await this.preview();
    }
  }

  store() {
    return this.#upload(true);
  }

  /** @param {boolean} stores */
  async #upload(stores) {
    const body = await this.#contents();
    const path = `${clubApi}/imports?${this.#query(stores)}`;
    if (path.length > MOST_URL_BYTES) throw new Refused({ detail: t("upload-too-many-answers") });
    try {
      /** @type {Api.ImportReport} */
      const report = await send({ method: "POST", path, body, slow: true });
      Object.assign(this, { report, sheets: report.sheets });
    } catch (failure) {
      if (failure instanceof Refused && failure.problem.code === "invalid_import") {
        const { sheets = this.sheets, asks_for } = failure.problem;
        Object.assign(this, { report: null, sheets });
        if (asks_for) this.asked.add(asks_for);
      }
      throw failure;
    }
  }

  async #contents() {
    if (!this.file) throw new Refused({ detail: t("upload-no-file") });
    if (this.file.size > MOST_BYTES) throw new Refused({ detail: t("upload-too-large") });
    // Read now, or a file that has since been changed or moved would pass for a lost connection.
    const bytes = await this.file.arrayBuffer().catch(() => {
      throw new Refused({ detail: t("upload-file-gone") });
    });
    return new Blob([bytes]);
  }

  /** @param {boolean} stores */
  #query(stores) {
    const query = new URLSearchParams(Object.entries(this.options).filter(([, value]) => value));
    if (this.sendsReading) query.set("reading", JSON.stringify(this.readings));
    const players = [...this.players].map(([name, { meant }]) => [name, meant]);
    if (players.length > 0) query.set("players", JSON.stringify(Object.fromEntries(players)));
    if (this.titles.size > 0) query.set("titles", JSON.stringify(Object.fromEntries(this.titles)));
    query.set("dry_run", String(!stores));
    return query;
  }
}
