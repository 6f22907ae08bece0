// Who is in which house.

import { choice, choices, fold, tick } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { same } from "../../lib/merge.js";
import { upTo } from "../../lib/words.js";
import { HOUSES, houseOptions } from "../../parts/houses.js";
import { seatNow, seatOptions } from "../entry.js";

/** @import { Names } from "../../lib/words.js" */
/** @import { Origins } from "../entry.js" */
/** @typedef {Api.StoredStupefySetup} Setup */

/** @param {Api.House[]} houses By seat. */
export function sides(houses) {
  const seatsOf = (/** @type {Api.House} */ house) =>
    upTo(houses.length).filter((seat) => houses[seat] === house);
  return [...new Set(houses)].map((house) => ({ house, seats: seatsOf(house) }));
}

/**
 * Point cards that were counted by house go with its players into another house, as picked cards
 * do. Those of a team that is broken up cannot be told apart, and stay with the house if it is free.
 * @template {{point_cards?: Api.StoredStupefyPointCards}} Counts
 * @param {Counts} counts
 * @param {Setup} before
 * @param {Setup} after
 * @returns {Counts}
 */
export function underSetup(counts, before, after) {
  if (!counts.point_cards || same(before.houses, after.houses)) return counts;
  const [were, are] = [sides(before.houses), sides(after.houses)];
  const isFree = (/** @type {Api.House} */ house) =>
    are.some((now) => now.house === house && !were.some(({ seats }) => same(seats, now.seats)));
  /** @type {Api.StoredStupefyPointCards} */
  const point_cards = {};
  for (const { house, seats } of were) {
    const stays = isFree(house) && !are.some((now) => same(now.seats, seats));
    const heir = stays ? house : (after.houses[seats[0] ?? 0] ?? house);
    point_cards[heir] = (point_cards[heir] ?? 0) + (counts.point_cards[house] ?? 0);
  }
  return { ...counts, point_cards };
}

/**
 * Six and seven play in three houses, and the others in four.
 * @param {number} seats
 */
function usualHouses(seats) {
  const houses = [6, 7].includes(seats) ? HOUSES.slice(0, 3) : HOUSES;
  return upTo(seats).map((seat) => houses[seat % houses.length] ?? "gryffindor");
}

/**
 * An empty house while everyone plays alone, and else the smallest.
 * @param {(Api.House | undefined)[]} seated
 */
function houseForNewcomer(seated) {
  const size = (/** @type {Api.House} */ house) => seated.filter((one) => one === house).length;
  const areAlone = HOUSES.every((house) => size(house) <= 1);
  const open = HOUSES.filter((house) => areAlone || size(house) > 0);
  return open.reduce((least, house) => (size(house) < size(least) ? house : least));
}

/**
 * @param {number} seats
 * @param {Setup} [earlier]
 * @param {Origins} [from]
 * @returns {Setup}
 */
export function setup(seats, earlier = { houses: [] }, from = upTo(seats)) {
  const nobodyMoved = from.every((was, seat) => was === seat || seat >= earlier.houses.length);
  const nobodyChose = same(earlier.houses, usualHouses(earlier.houses.length));
  const kept = from.map((was) => earlier.houses[was]);
  return {
    houses:
      nobodyMoved && nobodyChose
        ? usualHouses(seats)
        : upTo(seats).map((seat) => (kept[seat] ??= houseForNewcomer(kept))),
    prefect: seatNow(earlier.prefect, from),
    twins: earlier.twins?.map((was) => from.indexOf(was)).filter((seat) => seat >= 0),
  };
}

/**
 * @param {Setup} setup
 * @param {Names} names
 * @param {boolean} forSheet
 */
export function setupFields(setup, names, forSheet) {
  const seats = seatOptions(upTo(setup.houses.length), names);
  const houses = setup.houses.map((house, seat) =>
    choice(
      t("stupefy-form-house-of", { name: names(seat) }),
      houseOptions(),
      house,
      (chosen) => (setup.houses[seat] = chosen),
    ),
  );
  if (forSheet) return fold(t("stupefy-form-houses"), h("div.stack.even", houses));
  return [
    h("div.stack.even", houses),
    choice(t("stupefy-form-first-prefect"), seats, setup.prefect, (seat) => (setup.prefect = seat)),
    fold(
      t("stupefy-form-twins-fold"),
      tick(
        t("stupefy-form-say-twins"),
        !!setup.twins,
        (said) => (setup.twins = said ? [] : undefined),
      ),
      setup.twins &&
        choices(t("stupefy-form-twins"), seats, setup.twins, (twins) => (setup.twins = twins)),
    ),
  ];
}
