// The players and titles that a file brings, and the owner's say on each.

import { button, fold, menu } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { clubPlayers } from "./past.js";
import { section } from "./report.js";

/** @import { Attempt, Meant } from "./attempt.js" */
/** @typedef {(name: string, meant: Meant | null) => void} MapName */

const WAYS = [
  { value: "highest", label: "The highest score wins" },
  { value: "lowest", label: "The lowest score wins" },
  { value: "together", label: "All win or lose together" },
];

/** The name in the file that the owner is about to map. */
let picked = "";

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
 * Two menus: a name in the file, and anyone else in the club or in the file.
 * @param {string[]} inFile The names that are not mapped yet.
 * @param {MapName} mapName
 */
function mapper(inFile, mapName) {
  const name = inFile.includes(picked) ? picked : "";
  const members = new Map(clubPlayers().map((player) => [player.name, player.id]));
  const sorted = (/** @type {Iterable<string>} */ names) =>
    [...new Set(names)].sort(new Intl.Collator().compare).map((it) => ({ value: it, label: it }));
  const others = sorted([...members.keys(), ...inFile].filter((other) => other !== name));
  const none = { value: "", label: "Choose…" };
  return fold("A name is someone else’s", [
    menu("Name in the file", [none, ...sorted(inFile)], name, (value) => (picked = value)),
    name &&
      menu(`${name} is`, [none, ...others], "", (other) =>
        mapName(name, { meant: members.get(other) ?? other, name: other }),
      ),
  ]);
}

/**
 * @param {Api.ImportReport} report
 * @param {Attempt} attempt
 * @param {() => unknown} preview
 */
export function newNames(report, { players, titles }, preview) {
  const { id, format, names, new_players, players_created, new_titles } = report;
  const isOpen = id === null && format !== "duelbook";
  /** @type {MapName} */
  const mapName = (name, meant) => {
    if (meant) players.set(name, meant);
    else players.delete(name);
    preview();
  };
  const titleLine = (/** @type {Api.ImportedTitle} */ { name, wins, nearest }) => [
    isOpen
      ? menu(`How ${name} is won`, WAYS, wins, (way) => {
          titles.set(name, way);
          preview();
        })
      : h("p", name, h("small", WAYS.find(({ value }) => value === wins)?.label)),
    nearest && h("p.hint", `Is that ${nearest}? You can merge the two afterwards.`),
  ];
  const added = new_players.map(({ name }) => name).join(", ");
  const doubtful = new_players.filter(({ nearest }) => isOpen && nearest);
  const unmapped = names.filter((name) => isOpen && !players.has(name));
  return [
    section("New titles", new_titles, titleLine, { style: "rows.new-titles" }),
    h(
      "div",
      added && [
        h("p.subtitle", "New players"),
        h("p.new-players", added, players_created > new_players.length && " and more"),
      ],
    ),
    section("Perhaps not new", doubtful, (player) => doubtLine(player, mapName)),
    section("Players taken for others", isOpen ? [...players] : [], ([name, meant]) =>
      h(
        "div.line",
        h("span", `${name} is ${meant.name}`),
        button(`Keep ${name} apart`, () => mapName(name, null)),
      ),
    ),
    unmapped.length > 0 && mapper(unmapped, mapName),
  ];
}
