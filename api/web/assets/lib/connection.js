// The notice that the server is out of reach, and the wait before trying it again.

import { t } from "./language.js";

const LONGEST_WAIT_MS = 5000;

/** @type {Set<unknown>} */
const stalled = new Set();

/**
 * @param {unknown} attempt Anything that tells one request from another.
 * @param {boolean} isStalled
 */
export function report(attempt, isStalled) {
  if (isStalled) stalled.add(attempt);
  else stalled.delete(attempt);
  const notice = document.getElementById("connection");
  const words = stalled.size ? t("connection-lost") : "";
  if (notice && notice.textContent !== words) notice.textContent = words;
}

/**
 * Waits longer after each failure, but no longer than the browser is offline.
 * @param {number} failures
 * @returns {Promise<void>}
 */
export function backOff(failures) {
  return new Promise((resolve) => {
    const wake = () => {
      removeEventListener("online", wake);
      resolve();
    };
    addEventListener("online", wake);
    setTimeout(wake, Math.min(250 * 2 ** failures, LONGEST_WAIT_MS));
  });
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
