// A round's clock. The server says how much time is left, and this counts down from the moment when
// that arrived. The device's time of day, which on a television is often wrong, plays no part.

import { clubApi, get } from "../lib/api.js";
import { pause } from "../lib/connection.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/language.js";

const TICK_MS = 250;
const POLL_MS = 10_000;

/**
 * @param {number} left Milliseconds, as of `at`.
 * @param {number} at By `performance.now()`.
 * @param {boolean} isPaused
 */
function reading(left, at, isPaused) {
  const seconds = Math.max(0, Math.ceil((left - (isPaused ? 0 : performance.now() - at)) / 1000));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return { time, note: seconds === 0 ? t("clock-time-up") : isPaused ? t("clock-paused") : "" };
}

/** @param {Element | null} element @param {string} text */
function write(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/** Brings every clock on the page up to date. One that the server has just rendered starts now. */
export function showClocks() {
  for (const clock of document.querySelectorAll(".clock")) {
    if (!(clock instanceof HTMLElement)) continue;
    const { dataset } = clock;
    dataset.at ??= String(performance.now());
    const { time, note } = reading(Number(dataset.left), Number(dataset.at), "paused" in dataset);
    write(clock.querySelector("b"), time);
    write(clock.querySelector("small"), note);
  }
}

setInterval(showClocks, TICK_MS);

/** The clock of a page that is drawn by its script. */
export class RoundClock {
  /** @type {Api.RoundClock} */
  state = { status: "unset", milliseconds_left: 0 };
  #at = 0;
  #reads = 0;

  /** @param {string | undefined} round The round's path in the API, or none for no clock. */
  async read(round) {
    const own = ++this.#reads;
    // A round that has been taken back has no clock.
    const state = round && (await get(`${round}/clock`).catch(() => null));
    if (own !== this.#reads) return;
    this.state = state || { status: "unset", milliseconds_left: 0 };
    this.#at = performance.now();
    redraw();
  }

  face() {
    const { status, milliseconds_left: left } = this.state;
    if (status === "unset") return null;
    const { time, note } = reading(left, this.#at, status === "paused");
    const data = { "data-left": left, "data-at": this.#at, "data-paused": status === "paused" };
    return h("p.clock", { role: "timer", ...data }, h("b", time), " ", h("small", note));
  }
}

/**
 * The clock of the tournament's round in which a match is being played. The match's page hears only
 * the match's own events, so this asks at intervals.
 * @param {{tournament?: string | null, table?: string | null, outcome?: unknown}} match
 */
export function clockOfMatch({ tournament, table, outcome }) {
  const [clock, path] = [new RoundClock(), `${clubApi}/tournaments/${tournament}`];
  /** @param {Api.TournamentTable} table */
  async function keepReading({ round }) {
    for (; ; await pause(POLL_MS))
      if (!document.hidden) await clock.read(`${path}/rounds/${round}`);
  }
  if (table && !outcome) get(`${path}/tables/${table}`).then(keepReading, () => {});
  return clock;
}
