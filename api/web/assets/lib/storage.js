// What this browser remembers. Where storage is off or full, it lasts until the page is left.

const PREFIX = "duelbook:";
const DRAFT = "draft:";
/** The prefix of the entries that are on their way to the server. */
export const UNSENT = "unsent:";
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
 * The names of all that is remembered under a prefix.
 * @param {string} prefix
 */
export function namesUnder(prefix) {
  let keys = [...unstored.keys()].map((name) => PREFIX + name);
  try {
    keys = keys.concat(Object.keys(localStorage));
  } catch {
    // Storage is off.
  }
  const found = keys.filter((key) => key.startsWith(PREFIX + prefix));
  return [...new Set(found)].map((key) => key.slice(PREFIX.length));
}

/**
 * Input that has not been sent, which outlasts a reload. Tabs share a draft of one name, so each
 * writes only when its own input changes.
 * @template T
 */
export class Draft {
  #name;
  #blank;
  #written;
  #discarded = false;

  /**
   * @param {string} name Starts with `club/`, if it is a club's.
   * @param {T} blank
   */
  constructor(name, blank) {
    this.#name = DRAFT + name;
    this.#blank = JSON.stringify(blank);
    const { value, saved } = recall(this.#name, { value: blank, saved: 0 });
    this.value = value;
    /** When the input that came back was typed; 0 if none came back. */
    this.typedAt = saved;
    this.#written = JSON.stringify(value);
  }

  /** @param {T} [value] What to keep, if not all of `value`. A blank one is forgotten. */
  save(value = this.value) {
    const text = JSON.stringify(value);
    if (this.#discarded || text === this.#written) return;
    this.#written = text;
    remember(this.#name, text === this.#blank ? null : { value, saved: Date.now() });
  }

  /** For good: a later `save` does nothing. */
  discard() {
    this.#discarded = true;
    remember(this.#name, null);
  }
}

export function forgetOldDrafts() {
  for (const name of namesUnder(DRAFT)) {
    if (recall(name, { saved: 0 }).saved < Date.now() - DRAFT_LIFE_MS) remember(name, null);
  }
}

/** @param {string} club */
export function forgetInputOf(club) {
  for (const name of [DRAFT, UNSENT].flatMap((kind) => namesUnder(`${kind}${club}/`)))
    remember(name, null);
}
