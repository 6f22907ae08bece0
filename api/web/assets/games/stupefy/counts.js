// The counts of a sheet and the gains of a round, which share one grid.

import { counter, menu } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { named, t } from "../../lib/language.js";
import { upTo } from "../../lib/words.js";
import { HOUSES, houseName } from "../../parts/houses.js";
import { entry, replacesMoves } from "../entry.js";
import { sides } from "./setup.js";

/** @import { Cause } from "../../lib/form.js" */
/** @import { Names } from "../../lib/words.js" */
/** @typedef {{point_cards: Api.StoredStupefyPointCards, seats: Api.StoredStupefyHolding[]}} Counts */

const COLUMNS = /** @type {const} */ (["potions", "favours", "delay_tokens"]);

/**
 * With a 0 for all that is left out.
 * @param {number} seats
 * @param {Partial<Counts>} [given]
 * @returns {Counts}
 */
const filled = (seats, given) => ({
  point_cards: Object.fromEntries(HOUSES.map((house) => [house, given?.point_cards?.[house] ?? 0])),
  seats: upTo(seats).map((seat) =>
    Object.fromEntries(COLUMNS.map((column) => [column, given?.seats?.[seat]?.[column] ?? 0])),
  ),
});

/**
 * @param {Counts} counts
 * @param {Api.House[]} houses
 * @param {{names: Names, cause: Cause, fewestTokens: number}} options
 */
function grid({ point_cards, seats }, houses, { names, cause, fewestTokens }) {
  const playerRow = (/** @type {number} */ seat) => {
    const [held, of] = [(seats[seat] ??= {}), names(seat)];
    const counters = COLUMNS.map((column) =>
      counter(
        named("stupefy-form-column", column),
        held[column] ?? 0,
        (number) => (held[column] = number),
        {
          of,
          min: column === "delay_tokens" ? fewestTokens : 0,
        },
      ),
    );
    return [h("div.tally-player", h("b", of), h("div.counters", counters)), cause.aboutSeat(seat)];
  };
  const houseRows = sides(houses).map(({ house, seats }) => {
    const set = (/** @type {number} */ points) => (point_cards[house] = points);
    const points = counter(t("stupefy-form-point-cards"), point_cards[house] ?? 0, set, {
      of: named("house", house),
      step: 10,
    });
    return h(
      "div.tally-side",
      h("div.tally-row", houseName(house), h("small", t("stupefy-form-point-cards")), points),
      cause.aboutParam("house", house) ?? cause.about(new RegExp(`/point_cards/${house}$`)),
      seats.map(playerRow),
    );
  });
  const heads = COLUMNS.map((column) => h("small", named("stupefy-form-column", column)));
  const head = h(
    "div.tally-player.column-heads",
    { "aria-hidden": "true" },
    h("div.counters", heads),
  );
  return h("div.tally", head, houseRows);
}

/**
 * Leaves out what was typed for a seat or a house that no longer plays.
 * @param {Counts} counts
 * @param {Api.House[]} houses
 */
const inPlay = ({ point_cards, seats }, houses) => ({
  point_cards: Object.fromEntries(houses.map((house) => [house, point_cards[house] ?? 0])),
  seats: houses.map((_, seat) => seats[seat] ?? {}),
});

/**
 * @param {Api.StupefyState} state
 * @param {Names} names
 */
export function roundEntry({ round, seats, awaiting }, names) {
  const houses = seats.map(({ house }) => house);
  const begun = awaiting.type !== "reveal" && replacesMoves(round);
  const prefects = [
    { value: "", label: t("stupefy-form-same-prefect") },
    ...seats.map(({ seat }) => ({ value: String(seat), label: names(seat) })),
  ];
  /** @param {Partial<Counts> & {prefect?: number | null}} [move] */
  const read = (move) => ({ ...filled(seats.length, move), prefect: move?.prefect ?? null });
  return entry({
    step: `round ${round}`,
    title: t("entry-round-title", { round }),
    action: t("entry-round-action"),
    adopt: t("entry-round-adopt", { round }),
    blank: read,
    read,
    fields: (draft, { cause }) => [
      begun && h("p.assumed", begun.note),
      grid(draft, houses, { names, cause, fewestTokens: -Infinity }),
      h(
        "div.beside",
        menu(t("stupefy-form-prefect-after"), prefects, String(draft.prefect ?? ""), (seat) => {
          draft.prefect = seat ? Number(seat) : null;
        }),
      ),
      h("p.hint", t("stupefy-form-gains-hint")),
    ],
    question: () => begun && begun.question,
    build: (draft) => ({ type: "declare_round", ...inPlay(draft, houses), prefect: draft.prefect }),
  });
}

/**
 * @param {import("../entry.js").Known<Api.StupefyMatch>} known
 * @param {Names} names
 */
export function sheetEntry({ setup: { houses }, sheet, state }, names) {
  const soFar = state && {
    point_cards: Object.fromEntries(state.houses.map((side) => [side.house, side.point_cards])),
    seats: state.seats,
  };
  return entry({
    step: `sheet ${houses}`,
    title: t("stupefy-form-sheet-title"),
    action: t("entry-save-result"),
    blank: () => filled(houses.length, sheet ?? soFar ?? undefined),
    fields: (draft, { cause }) => grid(draft, houses, { names, cause, fewestTokens: 0 }),
    build: (draft) => inPlay(draft, houses),
    reseat: (draft, from) => ({ ...draft, seats: from.map((was) => draft.seats[was] ?? {}) }),
  });
}
