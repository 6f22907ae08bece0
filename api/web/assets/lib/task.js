// Work that a form starts, and how it ended.

import { Refused } from "./api.js";
import { pause } from "./connection.js";
import { redraw } from "./dom.js";
import { t } from "./language.js";

/** A form stays shut for this long, or a double tap's second half would land on the next one. */
const DOUBLE_TAP_MS = 400;

/**
 * Goes on to another page. It never settles, so a task's form stays shut until that page is there.
 * @param {string} address
 * @returns {Promise<never>}
 */
export const leaveFor = (address) => new Promise(() => location.replace(address));

export class Task {
  busy = false;
  /** @type {Refused["problem"] | null} */
  problem = null;
  /** What to say of the last success. */
  news = "";

  /** @param {() => Promise<string | void>} work Gives the news, if there is any. */
  async run(work) {
    if (this.busy) return;
    const focused = document.activeElement;
    Object.assign(this, { busy: true, problem: null, news: "" });
    redraw();
    const [ended] = await Promise.allSettled([work(), pause(DOUBLE_TAP_MS)]);
    this.busy = false;
    if (ended.status === "fulfilled") {
      this.news = ended.value ?? "";
    } else if (ended.reason instanceof Refused) {
      this.problem = ended.reason.problem;
    } else {
      this.problem = { detail: t("form-failed") };
      reportError(ended.reason);
    }
    redraw();
    const kept = focused?.isConnected && focused !== document.body ? focused : null;
    const next = this.problem ? document.querySelector(".refusal") : kept;
    const news = this.news ? document.querySelector(".news:not(:empty)") : null;
    // Docked news is in sight anyway, so the focus goes to the top of the next form.
    const lead = !news || news.closest(".docked") ? document.querySelector("[data-lead]") : null;
    const target = next ?? lead ?? news;
    if (target instanceof HTMLElement) target.focus();
  }
}
