// What an import would do, or has done.

import { h } from "../../../lib/dom.js";
import { rich, t } from "../../../lib/language.js";
import { withCode } from "../../../lib/sentences.js";
import { clubPage } from "../../../lib/session.js";
import { namesOf, upTo } from "../../../lib/words.js";

const MOST_LISTED = 100;

/**
 * @template T
 * @param {string} title
 * @param {T[]} things
 * @param {(thing: T) => import("../../../lib/dom.js").Child} line
 */
export function section(title, things, line, { style = "rows", total = things.length } = {}) {
  const items = things.slice(0, MOST_LISTED).map((thing) => h("li", null, line(thing)));
  const more =
    total > items.length && h("li", t("common-and-more", { count: total - items.length }));
  return h("div", total > 0 && [h("p.subtitle", title), h(`ul.${style}`, items, more)]);
}

/** @param {Api.ImportRemark} remark */
const remarkLine = ({ where, reason }) => [h("b", where), ": ", ...withCode(reason)];

/** @param {Api.SampleMatch} match */
function sampleLine({ played_on, title, counts, sides }) {
  const side = (/** @type {Api.SampleSide} */ { rank, players, score }) => {
    const place =
      sides.length > 1 ? `${rank}.` : rank === 1 ? t("upload-sample-won") : t("upload-sample-lost");
    const names = upTo(players.length).map(
      namesOf(players.map((name) => (name === null ? null : { name }))),
    );
    return score === null
      ? t("upload-sample-side", { place, names })
      : t("upload-sample-side-scored", { place, names, score });
  };
  const [name, told] = [h("b", title), sides.map(side)];
  return counts
    ? rich("upload-sample-match", { title: name, date: played_on, sides: told })
    : rich("upload-sample-uncounted", { title: name, date: played_on, sides: told });
}

/** @param {Api.ImportTableRow[]} rows */
function table(rows) {
  const line = (/** @type {Api.ImportTableRow} */ { player, played, won }) =>
    h("tr", h("th", { scope: "row" }, player), h("td", played), h("td", won));
  const head = [t("common-player"), t("upload-table-games"), t("upload-table-wins")].map((name) =>
    h("th", { scope: "col" }, name),
  );
  return h(
    "div",
    rows.length > 0 && [
      h("p.subtitle", t("upload-table")),
      h(
        "table.import-table",
        h("thead", h("tr", head)),
        h("tbody", rows.slice(0, MOST_LISTED).map(line)),
      ),
      rows.length > MOST_LISTED && h("p.hint", t("upload-table-cut", { count: MOST_LISTED })),
    ],
  );
}

/**
 * @param {Api.ImportReport} report
 * @param {(HTMLElement | false)[]} newNames The parts about its new players and titles.
 */
export function reportCard(report, newNames) {
  const { id, created, updated, unchanged, players_created, skipped, first_day, last_day } = report;
  const counts = [
    [t("upload-created"), created],
    [t("upload-updated"), updated],
    [t("upload-unchanged"), unchanged],
    [t("upload-skipped"), skipped.length],
    [t("upload-new-players"), players_created],
  ];
  const facts = [
    first_day &&
      last_day &&
      (first_day === last_day
        ? t("upload-played-on", { date: first_day })
        : t("upload-played-between", { from: first_day, to: last_day })),
    report.encoding && t("upload-read-as", { encoding: report.encoding }),
  ];
  return h(
    "div.card.stack.import-report",
    h(
      "p.title",
      { role: "status" },
      id ? t("upload-imported", { count: created }) : t("upload-previewed"),
    ),
    h(
      "dl.figures",
      counts.map(([name, number]) => h("div", h("dt", name), h("dd", number))),
    ),
    h("p.hint", facts.filter(Boolean).join(" ")),
    table(report.table),
    section(t("upload-sample"), report.sample, sampleLine, { style: "rows.sample" }),
    newNames,
    section(
      id ? t("upload-overwritten") : t("upload-would-overwrite"),
      report.overwritten,
      ({ where, match_id }) =>
        h(
          "a",
          { href: `${clubPage}/matches/${match_id}`, target: "_blank" },
          t("upload-match-of", { where }),
        ),
      { total: updated },
    ),
    section(t("upload-skipped"), skipped, remarkLine, { style: "warnings" }),
    section(t("upload-warnings"), report.warnings, remarkLine, { style: "warnings" }),
  );
}
