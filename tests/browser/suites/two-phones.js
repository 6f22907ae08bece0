// Two phones enter one game, with cuts and overlaps drawn from a seed. SEEDS=1,2,3 tries others.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FOUR, STUPEFY } from "../harness/plays.js";
import { Club, loseAnswers } from "../harness/site.js";
import { becomes, choose, heading, sees, tap, type } from "../harness/taps.js";

/** @import { Page } from "playwright-core" */

/** A Lehmer generator, and a way to pick with it. @param {number} seed */
function picker(seed) {
  let state = seed * 7919;
  /** @type {<T>(options: T[]) => T} */
  const pick = (options) => {
    state = (state * 48271) % 2147483647;
    return /** @type {any} */ (options[state % options.length]);
  };
  return pick;
}

/** Ways to cut a phone off. Each gives what ends the cut. @type {((page: Page) => Promise<() => Promise<unknown>>)[]} */
const CUTS = [
  async (page) => {
    await page.context().setOffline(true);
    return () => page.context().setOffline(false);
  },
  async (page) => {
    await loseAnswers(page, "**/moves");
    return () => page.unrouteAll({ behavior: "ignoreErrors" });
  },
  async (page) => {
    await loseAnswers(page, "**/moves");
    return async () => {
      await page.reload();
      await page.unrouteAll({ behavior: "ignoreErrors" });
    };
  },
];

/**
 * Taps Record as a person in a hurry would: if it is there, whatever the form says.
 * @param {Page} page
 */
const recordIfOffered = (page) =>
  page.evaluate(() => {
    const button = document.querySelector(".docked button[type=submit]");
    if (button instanceof HTMLElement) button.click();
    return !!button;
  });

/**
 * Waits until a phone asks for the next round, and discards a draft that is in the way.
 * @param {Page} page
 * @param {string} next
 */
async function goOn(page, next) {
  const ready = page.locator("fieldset:enabled").getByRole("heading", { name: next, exact: true });
  await ready.or(page.getByRole("button", { name: "Discard mine", disabled: false })).waitFor();
  if (!(await ready.isVisible())) await tap(page, "Discard mine");
  await heading(page, next);
}

for (const seed of (process.env.SEEDS ?? "1,2").split(",").map(Number)) {
  test(`two phones with cuts and overlaps store the rounds that were meant, seed ${seed}`, async () => {
    const pick = picker(seed);
    const club = await Club.create();
    const match = await club.record(FOUR, STUPEFY);
    const phones = [];
    while (phones.length < 2) phones.push(await club.member("scorer", `${match.page}/table`));
    for (const page of phones) await choose(page, "Enter by", "Round");
    const stored = async () =>
      (await club.list(`${match.path}/moves`)).map(({ move }) => move.point_cards.gryffindor);

    const meant = [10, 20, 30, 40, 50, 60, 70, 80];
    for (const [index, points] of meant.entries()) {
      const order = pick([phones, [...phones].reverse()]);
      const typists = order.slice(0, pick([1, 2, 2, 2]));
      for (const page of typists) await type(page, "Point cards, Gryffindor", points);
      const mends = [];
      for (const page of typists) {
        const mend = await pick([...CUTS, undefined, undefined])?.(page);
        const wasOffered = await recordIfOffered(page);
        if (mend && wasOffered) await sees(page, "No connection");
        if (pick([true, false])) await mend?.();
        else mends.push(mend);
      }
      for (const mend of pick([mends, [...mends].reverse()])) await mend?.();
      const next = index < 7 ? `What did round ${index + 2} bring?` : "The result";
      for (const page of phones) await goOn(page, next);
      await becomes(stored, meant.slice(0, index + 1));
    }
    assert.equal((await club.api("GET", match.path)).version, 9);
  });
}
