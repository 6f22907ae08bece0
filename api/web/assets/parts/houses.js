import { h } from "../lib/dom.js";
import { named } from "../lib/language.js";

/** @type {Api.House[]} */
export const HOUSES = ["gryffindor", "hufflepuff", "ravenclaw", "slytherin"];

/**
 * A house's colour with its initial, to stand beside its name.
 * @param {Api.House} house
 */
export const crest = (house) =>
  h("span.crest", {
    "data-tone": house,
    "data-initial": named("house-initial", house),
    "aria-hidden": "true",
  });

/** @param {Api.House} house */
export const houseName = (house) => h("span.house", crest(house), named("house", house));

export const houseOptions = () =>
  HOUSES.map((house) => ({ value: house, label: houseName(house), tone: house }));
