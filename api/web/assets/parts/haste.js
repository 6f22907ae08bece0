import { redraw } from "../lib/dom.js";

const HASTE_MS = 1000;

/**
 * The moment after a form has changed under the thumb, in which a tap was probably meant for the
 * form before it.
 */
export class Haste {
  isOn = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  begin() {
    this.isOn = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.isOn = false;
      redraw();
    }, HASTE_MS);
  }
}
