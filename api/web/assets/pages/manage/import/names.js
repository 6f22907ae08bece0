// The players and titles that a file brings, and the owner's say on each.

import { button, fold, menu } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { locale, t } from "../../../lib/language.js";
import { clubPlayers } from "./past.js";
import { section } from "./report.js";

/** @import { Attempt, Meant } from "./attempt.js" */
/** @typedef {(name: string, meant: Meant | null) => void} MapName */

const WAYS = [
  { value: "highest", label: t("upload-highest-wins") },
  { value: "lowest", label: t("upload-lowest-wins") },
  { value: "together", label: t("upload-won-together") },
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
  const same = button(t("upload-same-player", { name, other: nearest.name }), () =>
    mapName(name, { meant, name: nearest.name }),
  );
  return h("div.line", h("span", t("upload-similar-player", { name, other: nearest.name })), same);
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
    [...new Set(names)]
      .sort(new Intl.Collator(locale()).compare)
      .map((it) => ({ value: it, label: it }));
  const others = sorted([...members.keys(), ...inFile].filter((other) => other !== name));
  const none = { value: "", label: t("common-choose") };
  return fold(t("upload-map"), [
    menu(t("upload-name-in-file"), [none, ...sorted(inFile)], name, (value) => (picked = value)),
    name &&
      menu(t("upload-name-is", { name }), [none, ...others], "", (other) =>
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
      ? menu(t("upload-how-won", { title: name }), WAYS, wins, (way) => {
          titles.set(name, way);
          preview();
        })
      : h("p", name, h("small", WAYS.find(({ value }) => value === wins)?.label)),
    nearest && h("p.hint", t("upload-similar-title", { other: nearest })),
  ];
  const added = new_players.map(({ name }) => name).join(", ");
  const doubtful = new_players.filter(({ nearest }) => isOpen && nearest);
  const unmapped = names.filter((name) => isOpen && !players.has(name));
  return [
    section(t("upload-new-titles"), new_titles, titleLine, { style: "rows.new-titles" }),
    h(
      "div",
      added && [
        h("p.subtitle", t("upload-new-players")),
        h(
          "p.new-players",
          players_created > new_players.length
            ? t("upload-names-and-more", { names: added })
            : added,
        ),
      ],
    ),
    section(t("upload-doubtful"), doubtful, (player) => doubtLine(player, mapName)),
    section(t("upload-mapped"), isOpen ? [...players] : [], ([name, meant]) =>
      h(
        "div.line",
        h("span", t("upload-same-player", { name, other: meant.name })),
        button(t("upload-keep-apart", { name }), () => mapName(name, null)),
      ),
    ),
    unmapped.length > 0 && mapper(unmapped, mapName),
  ];
}
