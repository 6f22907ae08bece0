// The imports so far, and undoing one after a look at what that would do.

import { all, allByName, clubApi, send } from "../../../lib/api.js";
import { button } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { form } from "../../../lib/form.js";
import { moment, rich, t } from "../../../lib/language.js";
import { Task } from "../../../lib/task.js";

const MOST_KEPT_LISTED = 100;
/** @type {Record<string, string>} Any other format is a spreadsheet's. */
const SOURCES = { bgstats: "BG Stats", bgg: "BoardGameGeek", duelbook: t("uploads-from-export") };

const undoing = new Task();
/** @type {Api.StoredImport[]} */
let imports = [];
/** @type {Api.Player[]} */
let players = [];
/** @type {{id: string, isDryRun: boolean, report: Api.UndoReport} | null} */
let shown = null;

export const clubPlayers = () => players;

/** Reads the imports, and the players, whom imports add and undoing removes. */
export async function loadImports() {
  /** @type {[Api.StoredImport[], Api.Player[]]} */
  const [entries, everyone] = await Promise.all([
    all(`${clubApi}/imports`),
    allByName(`${clubApi}/players`),
  ]);
  imports = entries.filter(
    (entry) =>
      entry.format === "duelbook" || entry.created + entry.updated + entry.players_created > 0,
  );
  players = everyone;
}

/**
 * @param {string} id
 * @param {boolean} isDryRun
 */
async function undo(id, isDryRun) {
  const path = `${clubApi}/imports/${id}/undo?dry_run=${isDryRun}`;
  shown = { id, isDryRun, report: await send({ method: "POST", path, slow: true }) };
  if (!isDryRun) await loadImports();
}

/** @param {Api.UndoReport} report */
function removedBy(report) {
  const { seasons_removed, tournaments_removed, rulesets_removed } = report;
  return [
    t("uploads-matches", { count: report.removed }),
    seasons_removed > 0 && t("uploads-seasons", { count: seasons_removed }),
    tournaments_removed > 0 && t("uploads-tournaments", { count: tournaments_removed }),
    rulesets_removed > 0 && t("uploads-rulesets", { count: rulesets_removed }),
    t("uploads-players", { count: report.players_removed }),
    t("uploads-titles", { count: report.titles_removed }),
  ].filter(Boolean);
}

/** @param {Api.UndoReport} report */
function restoredBy(report) {
  const { players_restored, titles_restored, seasons_restored, tournaments_restored } = report;
  return [
    players_restored > 0 && t("uploads-players", { count: players_restored }),
    titles_restored > 0 && t("uploads-titles", { count: titles_restored }),
    seasons_restored > 0 && t("uploads-seasons", { count: seasons_restored }),
    tournaments_restored > 0 && t("uploads-tournaments", { count: tournaments_restored }),
    t("uploads-overwritten", { count: report.restored }),
  ].filter(Boolean);
}

/** @param {NonNullable<typeof shown>} answer */
function outcome({ id, isDryRun, report }) {
  const { kept, warnings } = report;
  const [gone, back] = [removedBy(report), restoredBy(report)];
  const stays = kept
    .slice(0, MOST_KEPT_LISTED)
    .map(({ name, reason }) => h("li", rich("uploads-stays", { name: h("b", name), reason })));
  return h(
    "div.stack",
    h(
      "p",
      { role: "status" },
      isDryRun ? t("uploads-would-undo", { gone, back }) : t("uploads-did-undo", { gone, back }),
    ),
    stays.length + warnings.length > 0 &&
      h(
        "ul.warnings",
        warnings.map(({ message }) => h("li", message)),
        stays,
        kept.length > stays.length &&
          h("li", t("common-and-more", { count: kept.length - stays.length })),
      ),
    isDryRun &&
      h(
        "div.actions",
        button(t("uploads-keep"), () => (shown = null)),
        button(t("uploads-confirm"), () => undoing.run(() => undo(id, false))),
      ),
  );
}

/** @param {Api.StoredImport} entry */
function origin({ format, created_at, first_day: from, last_day: to }) {
  const [time, source] = [moment(created_at), SOURCES[format] ?? t("uploads-from-spreadsheet")];
  if (!from) return t("uploads-origin", { time, source });
  return from === to
    ? t("uploads-origin-of-day", { time, source, date: from })
    : t("uploads-origin-of-days", { time, source, from, to });
}

/** @param {Api.StoredImport} entry */
function importLine(entry) {
  const { id, created, updated, created_at, undone_at } = entry;
  const when = moment(created_at);
  const action =
    undone_at && !entry.undoable
      ? h("span.tag", t("uploads-undone"))
      : button(
          undone_at ? t("uploads-undo-rest") : t("uploads-undo"),
          () => undoing.run(() => undo(id, true)),
          {
            "aria-label": undone_at
              ? t("uploads-undo-rest-of", { time: when })
              : t("uploads-undo-of", { time: when }),
          },
        );
  return h(
    "li.stack",
    { "data-key": id },
    h(
      "div.line",
      h(
        "span",
        t("uploads-counts", { created, updated }),
        h("small", origin(entry)),
        entry.readings.length > 0 && h("small", t("uploads-remembered")),
      ),
      action,
    ),
    shown?.id === id && outcome(shown),
  );
}

export const pastImports = () =>
  h(
    "div.stack",
    imports.length > 0 && [
      h("h2", t("uploads-heading")),
      form({ task: undoing }, () => h("ul.rows.card.past-imports", imports.map(importLine))),
    ],
  );
