// What an import would do, or has done.

import { button, fold, menu } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { clubPage } from "../../../lib/session.js";
import { count, day, figure, plain } from "../../../lib/words.js";
import { clubPlayers } from "./past.js";

/** @typedef {{meant: string, name: string}} Meant A player's id, or another name in the file. */
/** @typedef {(name: string, meant: Meant | null) => unknown} MapName */

const MOST_LISTED = 100;

/**
 * @template T
 * @param {string} title
 * @param {T[]} things
 * @param {(thing: T) => import("../../../lib/dom.js").Child} line
 */
function section(title, things, line, { style = "rows", total = things.length } = {}) {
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

/**
 * @param {Api.ImportedPlayer} player
 * @param {MapName} mapName
 */
function doubtLine({ name, nearest }, mapName) {
  if (!nearest) return name;
  // In a preview, one who is new in the same file has no lasting id.
  const meant = clubPlayers().some(({ id }) => id === nearest.id) ? nearest.id : nearest.name;
  const same = button(`${name} is ${nearest.name}`, () =>
    mapName(name, { meant, name: nearest.name }),
  );
  return h("div.line", h("span", `${name}: is that ${nearest.name}?`), same);
}

/**
 * @param {Api.ImportedPlayer[]} players
 * @param {MapName} mapName
 */
function otherNames(players, mapName) {
  const known = clubPlayers();
  const options = [
    { value: "", label: "A new player" },
    ...known.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const whoIs = (/** @type {Api.ImportedPlayer} */ { name }) =>
    menu(`${name} is`, options, "", (id) =>
      mapName(name, { meant: id, name: known.find((player) => player.id === id)?.name ?? "" }),
    );
  const unlisted = players.length - MOST_LISTED;
  return (
    known.length > 0 &&
    players.length > 0 &&
    fold("One of these is already in the club", [
      players.slice(0, MOST_LISTED).map(whoIs),
      unlisted > 0 && h("p.hint", `And ${unlisted} more, who can be merged after the import.`),
    ])
  );
}

/**
 * @param {Api.ImportReport} report
 * @param {Map<string, Meant>} mapped
 * @param {MapName} mapName
 */
export function reportCard(report, mapped, mapName) {
  const { id, created, updated, unchanged, players_created, skipped, first_day, last_day } = report;
  const counts = {
    "New matches": created,
    Updated: updated,
    "Already here": unchanged,
    Skipped: skipped.length,
    "New players": players_created,
  };
  const canMap = id === null && report.format !== "duelbook";
  const doubtful = canMap ? report.new_players.filter(({ nearest }) => nearest) : [];
  const names = report.new_players.map(({ name }) => name).join(", ");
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
    section("The first matches, as read", report.sample, sampleLine, { style: "rows.sample" }),
    h(
      "div",
      names && [
        h("p.subtitle", "New players"),
        h("p.new-players", names, players_created > report.new_players.length && " and more"),
      ],
    ),
    section("Perhaps not new", doubtful, (player) => doubtLine(player, mapName)),
    section("Taken as", canMap ? [...mapped] : [], ([name, meant]) =>
      h(
        "div.line",
        h("span", `${name} is ${meant.name}`),
        button(`Keep ${name} apart`, () => mapName(name, null)),
      ),
    ),
    canMap && otherNames(report.new_players, mapName),
    section("New titles", report.new_titles, ({ name, wins, nearest }) => [
      name,
      { highest: "", lowest: ", lowest wins", together: ", co-operative" }[wins],
      nearest && `: is that ${nearest}? You can merge the two afterwards.`,
    ]),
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
