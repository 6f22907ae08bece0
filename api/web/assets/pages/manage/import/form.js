// Choosing a file, settling how it is read, and storing it.

import { Refused } from "../../../lib/api.js";
import { control, h } from "../../../lib/dom.js";
import { form } from "../../../lib/form.js";
import { t } from "../../../lib/language.js";
import { Task } from "../../../lib/task.js";
import { Attempt } from "./attempt.js";
import { newNames } from "./names.js";
import { optionFields } from "./options.js";
import { loadImports } from "./past.js";
import { reportCard } from "./report.js";
import { sheetEditor } from "./sheet.js";

const importing = new Task();
let attempt = new Attempt();

async function preview() {
  await importing.run(() => attempt.preview());
  document.querySelector(".sheet-top .open")?.scrollIntoView({ block: "nearest", inline: "end" });
}

/** @param {boolean} stores */
async function submit(stores) {
  if (attempt.hasOpenColumn) throw new Refused({ detail: t("upload-open-columns") });
  if (!stores) return attempt.preview();
  await attempt.store();
  await loadImports();
}

/** @param {Api.SheetStart} sheet */
const editor = (sheet) =>
  sheetEditor(sheet, attempt.guessed.get(sheet.name) ?? new Set(), (reading) => {
    attempt.readAs(sheet, reading);
    if (!attempt.hasOpenColumn) void preview();
  });

export function importForm() {
  const onchange = (/** @type {Event} */ event) => {
    attempt = new Attempt(control(event).files?.[0]);
    void preview();
  };
  const { report, sheets } = attempt;
  const isStored = Boolean(report?.id);
  const stores = report !== null && !isStored;
  const action = stores ? t("upload-import") : t("upload-preview");
  return form(
    { task: importing, submit: () => importing.run(() => submit(stores)), action },
    (cause) => [
      h("p.hint", t("upload-about")),
      h(
        "div.field",
        h("label", h("span", t("upload-file")), h("input", { type: "file", onchange })),
      ),
      h("div.stack", !isStored && sheets.map(editor)),
      cause.rest(),
      optionFields(attempt, preview),
      report && reportCard(report, newNames(report, attempt, preview)),
    ],
  );
}
