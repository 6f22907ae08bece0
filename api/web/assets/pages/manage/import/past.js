// The imports so far, and undoing one after a look at what that would do.

import { all, allByName, clubApi, send } from "../../../lib/api.js";
import { button } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { form } from "../../../lib/form.js";
import { Task } from "../../../lib/task.js";
import { count, day, moment } from "../../../lib/words.js";

const MOST_KEPT_LISTED = 100;
/** @type {Record<string, string>} Any other format is a spreadsheet's. */
const SOURCES = { bgstats: "BG Stats", bgg: "BoardGameGeek", duelbook: "a Duelbook export" };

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

/** @param {Record<string, number>} numbers By noun. A zero is left out. */
const counted = (numbers) =>
  Object.entries(numbers).flatMap(([noun, number]) => (number > 0 ? [count(number, noun)] : []));

/** @param {NonNullable<typeof shown>} answer */
function outcome({ id, isDryRun, report }) {
  const { removed, restored, players_removed, titles_removed, kept, warnings } = report;
  const ofExport = counted({
    season: report.seasons_removed,
    tournament: report.tournaments_removed,
    ruleset: report.rulesets_removed,
  });
  const listed = [
    count(removed, "match", "matches"),
    ...ofExport,
    count(players_removed, "player"),
  ];
  const gone = `${listed.join(", ")} and ${count(titles_removed, "title")}`;
  const others = counted({
    player: report.players_restored,
    title: report.titles_restored,
    season: report.seasons_restored,
    tournament: report.tournaments_restored,
  });
  const matches = count(restored, "overwritten match", "overwritten matches");
  const back = others.length > 0 ? `${others.join(", ")} and ${matches}` : matches;
  const stays = kept
    .slice(0, MOST_KEPT_LISTED)
    .map(({ name, reason }) => h("li", h("b", name), ` stays. ${reason}`));
  return h(
    "div.stack",
    h(
      "p",
      { role: "status" },
      isDryRun
        ? `This would remove ${gone} for good, and put back ${back}.`
        : `Removed ${gone}, and put back ${back}.`,
    ),
    stays.length + warnings.length > 0 &&
      h(
        "ul.warnings",
        warnings.map(({ message }) => h("li", message)),
        stays,
        kept.length > stays.length && h("li", `And ${kept.length - stays.length} more.`),
      ),
    isDryRun &&
      h(
        "div.actions",
        button("Keep it", () => (shown = null)),
        button("Undo it", () => undoing.run(() => undo(id, false))),
      ),
  );
}

/** @param {Api.StoredImport} entry */
function importLine(entry) {
  const { id, format, created, updated, first_day, last_day, created_at, undone_at } = entry;
  const days = [...new Set([first_day, last_day])]
    .flatMap((it) => (it ? [day(it)] : []))
    .join(" to ");
  const when = moment(created_at);
  const action =
    undone_at && !entry.undoable
      ? h("span.tag", "Undone")
      : button(undone_at ? "Undo the rest" : "Undo", () => undoing.run(() => undo(id, true)), {
          "aria-label": `Undo ${undone_at ? "the rest of " : ""}the import of ${when}`,
        });
  return h(
    "li.stack",
    { "data-key": id },
    h(
      "div.line",
      h(
        "span",
        `${count(created, "new match", "new matches")}, ${updated} updated`,
        h(
          "small",
          `${when}, from ${SOURCES[format] ?? "a spreadsheet"}${days && `, played ${days}`}`,
        ),
        entry.readings.length > 0 && h("small", "The club remembers its reading."),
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
      h("h2", "Earlier imports"),
      form({ task: undoing }, () => h("ul.rows.card.past-imports", imports.map(importLine))),
    ],
  );
