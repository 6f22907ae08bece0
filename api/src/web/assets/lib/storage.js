// What this browser remembers. Where storage is off or full, it lasts until the page is left.

const PREFIX = "duelbook:";
const DRAFT = "draft:";
const DRAFT_LIFE_MS = 14 * 24 * 3600 * 1000;

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    return JSON.parse(unstored.get(name) ?? localStorage.getItem(PREFIX + name) ?? "") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, JSON.stringify(value));
  }
}

/**
 * Input that has not been sent, which outlasts a reload.
 * @template T
 */
export class Draft {
  #name;
  #discarded = false;

  /**
   * @param {string} name Starts with `club/`, if it is a club's.
   * @param {T} blank
   */
  constructor(name, blank) {
    this.#name = DRAFT + name;
    this.value = recall(this.#name, { value: blank }).value;
  }

  save() {
    if (!this.#discarded) remember(this.#name, { value: this.value, saved: Date.now() });
  }

  discard() {
    this.#discarded = true;
    remember(this.#name, null);
  }
}

/** @param {string} prefix */
function draftNames(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + DRAFT + prefix));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function forgetOldDrafts() {
  for (const name of draftNames("")) {
    if (recall(name, { saved: 0 }).saved < Date.now() - DRAFT_LIFE_MS) remember(name, null);
  }
}

/** @param {string} club */
export function forgetDraftsOf(club) {
  for (const name of draftNames(`${club}/`)) remember(name, null);
}
