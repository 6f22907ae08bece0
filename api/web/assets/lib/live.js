// A club's events. `EventSource` cannot send a token in a header, so `fetch` reads the stream.

import { clubApi } from "./api.js";
import { backOff, pause, report } from "./connection.js";
import { authorization, watchSession } from "./session.js";

/** The server sends something more often than this, so a longer silence is a dead connection. */
const SILENCE_MS = 45_000;
const SHUT_OUT_MS = 10_000;
const BETWEEN_REFRESHES_MS = 300;

/** As `about`, it leaves only the events that are about a player. */
export const PLAYER_EVENT = '"kind":"player"';

/**
 * Calls `refresh` whenever the club may have changed: after an event, and on each new connection,
 * which makes up for the events that were missed. Calls never overlap.
 * @param {() => Promise<unknown>} refresh
 * @param {string} [about] An id. Only events that name it, or are about a player, then count.
 * @returns {() => unknown} Asks for one more call.
 */
export function follow(refresh, about = "") {
  const changed = oneAtATime(refresh);
  let stop = new AbortController();
  // A browser has six connections to a host, so a hidden tab gives up its own.
  const listenIfVisible = () => {
    stop.abort();
    stop = new AbortController();
    if (!document.hidden) void keepListening(changed, about, stop.signal);
  };
  document.addEventListener("visibilitychange", listenIfVisible);
  addEventListener("online", listenIfVisible);
  addEventListener("offline", listenIfVisible);
  watchSession(listenIfVisible);
  listenIfVisible();
  return changed;
}

/** @param {() => Promise<unknown>} work */
function oneAtATime(work) {
  let [due, running] = [false, false];
  return async () => {
    due = true;
    if (running) return;
    running = true;
    try {
      while (due) {
        due = false;
        await work();
        await pause(BETWEEN_REFRESHES_MS);
      }
    } finally {
      running = false;
    }
  };
}

/**
 * @param {() => void} changed
 * @param {string} about
 * @param {AbortSignal} stopped
 */
async function keepListening(changed, about, stopped) {
  for (let failures = 0; !stopped.aborted; failures++) {
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    stopped.addEventListener("abort", hangUp);
    let watchdog = setTimeout(hangUp, SILENCE_MS);
    try {
      const request = { headers: authorization(), signal: connection.signal };
      const response = await fetch(`${clubApi}/events`, request);
      report(follow, false);
      changed();
      // A club that is private now may be public again later.
      if ([401, 403, 404].includes(response.status)) await pause(SHUT_OUT_MS);
      for await (const event of eventsOf(response)) {
        failures = 0;
        clearTimeout(watchdog);
        watchdog = setTimeout(hangUp, SILENCE_MS);
        if (/^data:/m.test(event) && (event.includes(about) || event.includes(PLAYER_EVENT)))
          changed();
      }
    } catch {
      // One failure is no news: leaving the page causes one.
      if (!stopped.aborted && failures > 0) report(follow, true);
    } finally {
      clearTimeout(watchdog);
      stopped.removeEventListener("abort", hangUp);
      hangUp();
    }
    await backOff(failures);
  }
}

/** @param {Response} response */
async function* eventsOf(response) {
  const reader = response.ok && response.body?.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    const events = (unfinished + decoder.decode(value, { stream: true })).split("\n\n");
    unfinished = events.pop() ?? "";
    yield* events;
  }
}
