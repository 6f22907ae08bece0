// Scores: so far, and at the end line by line.

import { h } from "../lib/dom.js";
import { figure, named, rich, t } from "../lib/language.js";
import { warningWords } from "../lib/sentences.js";
import { houseName } from "./houses.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Names } from "../lib/words.js" */

/**
 * @param {{seats: number[], house?: Api.House | null}} side
 * @param {Names} names
 */
export function sideName({ seats, house }, names) {
  return h("span.who", h("b", seats.map(names).join(", ")), house && houseName(house));
}

/**
 * @param {{seats: number[], house?: Api.House | null, score: number, note?: Child}[]} sides
 * @param {Names} names
 */
export function scoreboard(sides, names) {
  const tiles = sides.map((side) =>
    h(
      "li",
      sideName(side, names),
      h("strong.score", figure(side.score)),
      side.note && h("small", side.note),
    ),
  );
  return h("ul.scoreboard", { "aria-label": t("match-page-so-far") }, tiles);
}

/**
 * @param {Api.Outcome} outcome
 * @param {Names} names
 */
export function scoreLines({ sides }, names) {
  const sideCard = (/** @type {Api.Side} */ side) => {
    const rank =
      sides.length === 1
        ? h("span.tag", side.rank === 1 ? t("placings-won") : t("placings-lost"))
        : h(
            "span.rank",
            { "data-rank": side.rank },
            h("span.unseen", t("common-place-unseen", { rank: side.rank }), " "),
            side.rank,
          );
    const score = side.score !== null && h("strong.score", figure(side.score));
    const lines = side.lines.map((line) => {
      const remarks = [
        line.count !== undefined && `× ${figure(line.count)}`,
        line.round !== undefined && t("score-line-round", { round: line.round }),
        line.seat !== undefined && side.seats.length > 1 && names(line.seat),
      ];
      const what = h(
        "span",
        line.name ?? named("score-line", line.kind),
        " ",
        h("small", remarks.filter(Boolean).join(" · ")),
      );
      const isTieBreak = line.kind === "tie_break";
      return h(
        "li",
        what,
        h("span", isTieBreak ? named("score-line", line.kind) : figure(line.points)),
      );
    });
    return h(
      "li.card",
      h("div.side", rank, sideName(side, names), score),
      lines.length > 0 && h("ul.lines", lines),
    );
  };
  return h("ol.outcome", { "aria-label": t("match-page-result") }, sides.map(sideCard));
}

/**
 * @param {string[]} assumed The settings.
 * @param {import("../lib/dom.js").Attributes} link To the form in which they are replaced.
 */
export function assumedNote(assumed, link) {
  const words = rich("numbers-assumed", {
    settings: assumed,
    link: h("a", link, t("numbers-enter-yours")),
  });
  return assumed.length > 0 && h("p.assumed", words);
}

/**
 * @param {Api.Warning[]} warnings
 * @param {Names} names
 */
export function warningList(warnings, names) {
  const items = warnings.map((warning) => h("li", warningWords(warning, names)));
  return items.length > 0 && h("ul.warnings", { "aria-label": t("match-page-warnings") }, items);
}
