// Import, always by way of a preview; the imports so far, to undo; and export.

import { clubApi } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { t } from "../../lib/language.js";
import { club } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { saveFile } from "../../parts/download.js";
import { importForm } from "./import/form.js";
import { loadImports, pastImports } from "./import/past.js";

const exporting = new Task();

/** @param {"json" | "csv"} format */
const save = (format) => saveFile(`${clubApi}/export?format=${format}`, `${club}.${format}`);

function exportForm() {
  const beside = [
    button(t("files-json"), () => exporting.run(() => save("json"))),
    button(t("files-csv"), () => exporting.run(() => save("csv"))),
  ];
  return form({ task: exporting, beside }, () => h("p.hint", t("files-hint")));
}

export async function start() {
  await loadImports();
  mount(() => [
    h("h2", t("files-import")),
    importForm(),
    pastImports(),
    h("h2", t("files-export")),
    exportForm(),
  ]);
}
