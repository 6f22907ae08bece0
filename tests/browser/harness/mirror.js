// Does on a page in another language whatever is done on an English one. The two have the same
// elements, so what is tapped in English by its label is found in the other by its place.

import { becomes } from "./taps.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{place: string, text?: string}} Act A tap, or with `text` what was typed. */

function noteActs() {
  /** @type {Act[]} */
  const acts = [];
  Reflect.set(window, "acts", acts);
  /** @param {Element} element @returns {string} */
  const placeOf = (element) => {
    const parent = element.parentElement;
    if (!parent) return "html";
    return `${placeOf(parent)} > ${element.localName}:nth-child(${[...parent.children].indexOf(element) + 1})`;
  };
  /** @param {string} type @param {string} controls */
  const note = (type, controls) => {
    const listener = (/** @type {Event} */ { target }) => {
      const control = /** @type {Element} */ (target).closest(controls);
      const text = type === "input" ? /** @type {HTMLInputElement} */ (control)?.value : undefined;
      if (control) acts.push({ place: placeOf(control), text });
    };
    addEventListener(type, listener, true);
  };
  note("click", "button, summary, [type=radio], [type=checkbox]");
  note("input", "[type=text], textarea");
}

/** @param {Page} page */
const elements = (page) => page.locator("main *").count();

/**
 * Call this before the English page goes to the address at which it is to be followed.
 * @param {Page} english
 * @param {Page} other
 * @returns {Promise<() => Promise<void>>} Brings the other page to where the English one is.
 */
export async function mirror(english, other) {
  await english.addInitScript(noteActs);
  return async () => {
    /** @type {Act[]} */
    const acts = await english.evaluate(() => Reflect.get(window, "acts").splice(0));
    for (const { place, text } of acts) {
      const control = other.locator(`css=${place}`);
      await (text === undefined ? control.click() : control.fill(text));
    }
    // The second to make something, such as a token, also lists what the first has made.
    await becomes(async () => (await elements(other)) >= (await elements(english)), true);
  };
}
