// What a person does and sees, by the roles and labels that a screen reader would give them.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

/** How long a condition is waited for. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** @typedef {import("playwright-core").Page | import("playwright-core").Locator} Within */

/** @param {Within} within @param {string | RegExp} name */
export const tap = (within, name) => within.getByRole("button", { name, exact: true }).click();

/** @param {Within} within @param {string} name */
export const follow = (within, name) =>
  within.getByRole("link", { name, exact: true }).first().click();

/** @param {Within} within @param {string} name */
export const group = (within, name) =>
  within.getByRole("group", { name: new RegExp(`^${name.replace(",", " ?,")}$`) });

/** @param {Within} within @param {string} legend @param {string} name */
export const choose = (within, legend, name) =>
  group(within, legend).getByRole("radio", { name, exact: true }).check();

/** @param {Within} within @param {string} name */
export const tick = (within, name) => within.getByRole("checkbox", { name, exact: true }).check();

/** @param {Within} within @param {string} name @param {string | number} value */
export const type = (within, name, value) =>
  within.getByLabel(name, { exact: true }).fill(String(value));

/** @param {Within} within @param {string} name */
export const typed = (within, name) => within.getByLabel(name, { exact: true }).inputValue();

/** @param {Within} within @param {string} summary */
export const unfold = (within, summary) => within.locator("summary", { hasText: summary }).click();

/** @param {Within} within @param {string | RegExp} text */
export const sees = (within, text) =>
  within.getByText(text).filter({ visible: true }).first().waitFor();

/** @param {Within} within @param {string} name */
export const heading = (within, name) =>
  within.getByRole("heading", { name, exact: true }).waitFor();

/**
 * Taps a stepper's plus.
 * @param {Within} within
 * @param {string} name
 */
export async function more(within, name, times = 1) {
  for (let taps = 0; taps < times; taps++) await tap(within, `More: ${name}`);
}

/**
 * Waits until `read` gives what is expected.
 * @param {() => Promise<unknown>} read
 * @param {unknown} expected
 */
export async function becomes(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  // A read fails while the page is on its way to another.
  const attempt = () => read().catch((failure) => failure);
  let found = await attempt();
  while (!isDeepStrictEqual(found, expected) && Date.now() < deadline) {
    await pause(100);
    found = await attempt();
  }
  assert.deepEqual(found, expected);
}

/**
 * Waits until the elements have these texts, spacing aside.
 * @param {Within} within
 * @param {string} selector
 * @param {string[]} expected
 */
export function shows(within, selector, expected) {
  const read = async () =>
    (await within.locator(selector).allInnerTexts()).map((text) =>
      text.replace(/\s+/g, " ").trim(),
    );
  return becomes(read, expected);
}

/**
 * Waits until the standings have these names and points, top row first.
 * @param {Within} wall
 * @param {[string, number][]} rows
 */
export function standingsAre(wall, rows) {
  return shows(wall, ".standings tbody :is(th a, .points)", rows.flat().map(String));
}
