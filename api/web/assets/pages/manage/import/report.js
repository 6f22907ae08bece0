// What an import would do, or has done.

import { h } from "../../../lib/dom.js";
import { clubPage } from "../../../lib/session.js";
import { count, day, figure, plain } from "../../../lib/words.js";

const MOST_LISTED = 100;

/**
 * @template T
 * @param {string} title
 * @param {T[]} things
 * @param {(thing: T) => import("../../../lib/dom.js").Child} line
 */
export function section(title, things, line, { style = "rows", total = things.length } = {}) {
  const items = things.slice(0, MOST_LISTED).map((thing) => h("li", null, line(thing)));
  const more = total > items.length && h("li", `And ${total - items.length} more.`);
  return h("div", total > 0 && [h("p.subtitle", title), h(`ul.${style}`, items, more)]);
}

/** @param {Api.ImportRemark} remark */
const remarkLine = ({ where, reason }) => [h("b", where), `: ${plain(reason)}`];

/** @param {Api.SampleMatch} match */
function sampleLine({ played_on, title, counts, sides }) {
  const side = (/** @type {Api.SampleSide} */ { rank, players, score }) => {
    const place = sides.length > 1 ? `${rank}.` : rank === 1 ? "Won:" : "Lost:";
    const names = players.map((name) => name ?? "a guest").join(" and ");
    return `${place} ${names}${score === null ? "" : ` (${figure(score)})`}`;
  };
  return [
    h("b", title),
    `, ${day(played_on)}: ${sides.map(side).join(", ")}`,
    !counts && " (does not count)",
  ];
}

/** @param {Api.ImportTableRow[]} rows */
function table(rows) {
  const line = (/** @type {Api.ImportTableRow} */ { player, played, won }) =>
    h("tr", h("th", { scope: "row" }, player), h("td", played), h("td", won));
  const head = ["Player", "Games", "Wins"].map((name) => h("th", { scope: "col" }, name));
  return h(
    "div",
    rows.length > 0 && [
      h("p.subtitle", "The table of this file"),
      h(
        "table.import-table",
        h("thead", h("tr", head)),
        h("tbody", rows.slice(0, MOST_LISTED).map(line)),
      ),
      rows.length > MOST_LISTED && h("p.hint", `These are the first ${MOST_LISTED} players.`),
    ],
  );
}

/**
 * @param {Api.ImportReport} report
 * @param {(HTMLElement | false)[]} newNames The parts about its new players and titles.
 */
export function reportCard(report, newNames) {
  const { id, created, updated, unchanged, players_created, skipped, first_day, last_day } = report;
  const counts = {
    "New matches": created,
    Updated: updated,
    "Already here": unchanged,
    Skipped: skipped.length,
    "New players": players_created,
  };
  const facts = [
    first_day &&
      last_day &&
      (first_day === last_day
        ? `Played on ${day(first_day)}.`
        : `Played from ${day(first_day)} to ${day(last_day)}.`),
    report.encoding && `Read as ${report.encoding}.`,
  ];
  return h(
    "div.card.stack.import-report",
    h(
      "p.title",
      { role: "status" },
      id
        ? `Imported ${count(created, "new match", "new matches")}`
        : "Preview: nothing is stored yet",
    ),
    h(
      "dl.figures",
      Object.entries(counts).map(([name, number]) => h("div", h("dt", name), h("dd", number))),
    ),
    h("p.hint", facts.filter(Boolean).join(" ")),
    table(report.table),
    section("The first matches, as read", report.sample, sampleLine, { style: "rows.sample" }),
    newNames,
    section(
      id ? "Overwritten" : "Would be overwritten",
      report.overwritten,
      ({ where, match_id }) =>
        h(
          "a",
          { href: `${clubPage}/matches/${match_id}`, target: "_blank" },
          `The match of ${where}`,
        ),
      { total: updated },
    ),
    section("Skipped", skipped, remarkLine, { style: "warnings" }),
    section("Worth a look", report.warnings, remarkLine, { style: "warnings" }),
  );
}
