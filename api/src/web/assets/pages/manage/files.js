// Import, always by way of a preview, and export.

import { Refused, clubApi, download, send } from "../../lib/api.js";
import { button, choice, field, fold } from "../../lib/controls.js";
import { control, h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { club } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { count, plain } from "../../lib/words.js";

/** @typedef {{report: Api.ImportReport, stored: boolean}} Shown */

const MOST_BYTES = 64 * 2 ** 20;
const MOST_REMARKS = 100;

const [importing, exporting] = [new Task(), new Task()];
const options = { game: "", date_order: "", decimal: "", columns: "", encoding: "", sheet: "" };
/** @type {File | undefined} */
let file;
/** @type {Shown | null} */
let shown = null;

/** @param {boolean} stores */
async function upload(stores) {
  shown = stores ? shown : null;
  if (!file) throw new Refused({ detail: "Choose a file first." });
  if (file.size > MOST_BYTES)
    throw new Refused({ detail: "The file is over the limit of 64 MiB." });
  // Read now, or a file that has since been changed or moved would pass for a lost connection.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refused({ detail: "The file has changed or moved. Choose it again." });
  });
  const query = new URLSearchParams([
    ...Object.entries(options).filter(([, value]) => value),
    ["dry_run", String(!stores)],
  ]);
  const report = await send({
    method: "POST",
    path: `${clubApi}/imports?${query}`,
    body: new Blob([bytes]),
    slow: true,
  });
  shown = { report, stored: stores };
}

/** @param {keyof typeof options} option */
const setter = (option) => (/** @type {string} */ value) => {
  options[option] = value;
  shown = null;
};

function optionFields() {
  const either = (/** @type {Record<string, string>} */ labels) =>
    Object.entries({ "": "Automatic", ...labels }).map(([value, label]) => ({
      value,
      label,
    }));
  const fields = fold(
    "If a spreadsheet is unclear",
    field("Game", options.game, setter("game"), { hint: "For rows that name none." }),
    choice(
      "Date order",
      either({ dmy: "Day first", mdy: "Month first" }),
      options.date_order,
      setter("date_order"),
    ),
    choice(
      "Decimal mark",
      either({ point: "Point", comma: "Comma" }),
      options.decimal,
      setter("decimal"),
    ),
    field("Columns", options.columns, setter("columns"), {
      hint: "What other headers mean, as in score:total_points,rank:place.",
    }),
    field("Encoding", options.encoding, setter("encoding"), { hint: "Such as windows-1250." }),
    field("Sheet", options.sheet, setter("sheet"), {
      hint: "The one sheet of a workbook to read.",
    }),
  );
  if (importing.problem?.code === "invalid_import") fields.setAttribute("open", "");
  return fields;
}

/**
 * @param {string} title
 * @param {Api.ImportRemark[]} remarks
 */
function remarkList(title, remarks) {
  const items = remarks
    .slice(0, MOST_REMARKS)
    .map(({ where, reason }) => h("li", h("b", where), `: ${plain(reason)}`));
  const more =
    remarks.length > MOST_REMARKS && h("li", `And ${remarks.length - MOST_REMARKS} more.`);
  return remarks.length > 0 && [h("p.subtitle", title), h("ul.warnings", items, more)];
}

/** @param {Shown} shown */
function reportCard({ report, stored }) {
  const { created, updated, unchanged, players_created, skipped, warnings } = report;
  const counts = {
    "New matches": created,
    Updated: updated,
    "Already here": unchanged,
    Skipped: skipped.length,
    "New players": players_created,
  };
  return h(
    "div.card.stack",
    { role: "status" },
    h(
      "p.title",
      stored
        ? `Imported ${count(created, "new match", "new matches")}`
        : "Preview: nothing is stored yet",
    ),
    h(
      "dl.figures",
      Object.entries(counts).map(([name, number]) => h("div", h("dt", name), h("dd", number))),
    ),
    remarkList("Skipped", skipped),
    remarkList("Worth a look", warnings),
  );
}

function importForm() {
  const onchange = (/** @type {Event} */ event) => {
    file = control(event).files?.[0];
    void importing.run(() => upload(false));
  };
  const stores = shown?.stored === false;
  const submit = () => importing.run(() => upload(stores));
  return form({ task: importing, submit, action: stores ? "Import" : "Preview" }, (cause) => [
    h(
      "p.hint",
      "A spreadsheet (CSV or xlsx), an export of BG Stats or BoardGameGeek, or Duelbook’s own. Importing a file twice adds nothing.",
    ),
    h("div.field", h("label", h("span", "File"), h("input", { type: "file", onchange }))),
    cause.rest(),
    optionFields(),
    shown && reportCard(shown),
  ]);
}

/** @param {"json" | "csv"} format */
async function save(format) {
  const href = URL.createObjectURL(
    await download({ method: "GET", path: `${clubApi}/export?format=${format}`, slow: true }),
  );
  h("a", { href, download: `${club}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function exportForm() {
  const beside = [
    button("Everything, as JSON", () => exporting.run(() => save("json"))),
    button("The results, as CSV", () => exporting.run(() => save("csv"))),
  ];
  return form({ task: exporting, beside }, () =>
    h("p.hint", "The JSON file has all but the tokens, and restores the club on any server."),
  );
}

export const start = () =>
  mount(() => [h("h2", "Import"), importForm(), h("h2", "Export"), exportForm()]);
