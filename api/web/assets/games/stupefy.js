// The forms of Stupefy!.

import { fold } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/language.js";
import { scoreboard } from "../parts/score.js";
import { box } from "./stupefy/box.js";
import { roundEntry, sheetEntry } from "./stupefy/counts.js";
import { move } from "./stupefy/moves.js";
import { setup, setupFields, sides, underSetup } from "./stupefy/setup.js";
import { words } from "./stupefy/words.js";

/** @import { Names } from "../lib/words.js" */

/**
 * @param {Api.StupefyState} state
 * @param {Names} names
 */
function holdings({ seats, prefect }, names) {
  const holding = (/** @type {Api.StupefyPlayerState} */ player) => {
    const marks = [
      player.seat === prefect && named("stupefy-form-mark", "prefect"),
      player.stance !== "standing" && named("stupefy-form-mark", player.stance),
    ];
    const name = h(
      /\p{L}{11}/u.test(names(player.seat)) ? "th.long" : "th",
      { scope: "row" },
      names(player.seat),
      " ",
      h("small", marks.filter(Boolean).join(", ")),
    );
    return h(
      "tr",
      name,
      [player.potions, player.favours, player.delay_tokens].map((held) => h("td", held)),
    );
  };
  const columns = [
    named("stupefy-form-column", "potions"),
    named("stupefy-form-column", "favours"),
    t("stupefy-form-delay"),
  ];
  const head = [
    h("th.name", { scope: "col" }, t("common-player")),
    ...columns.map((name) => h("th", { scope: "col" }, name)),
  ];
  const table = h("table.by-name", h("thead", h("tr", head)), h("tbody", seats.map(holding)));
  return fold(t("stupefy-form-holdings"), table);
}

/** @type {import("./entry.js").Game<Api.StupefyMatch>} */
export const stupefy = {
  setup,
  setupFields,
  sides: ({ houses }) => sides(houses),
  board: ({ state }, names) => scoreboard(state.houses, names),
  holdings: ({ state }, names) => holdings(state, names),
  move: ({ state }, names) => move(state, names),
  round: ({ state }, names) => roundEntry(state, names),
  sheet: sheetEntry,
  underSetup,
  words,
  opensRound: ({ type }) => type === "reveal",
  declared: ({ point_cards, seats, prefect }) => ({
    type: "declare_round",
    point_cards,
    seats,
    prefect,
  }),
  box,
};
