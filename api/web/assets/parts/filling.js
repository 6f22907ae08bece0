// Makes the text of a television's lists and drawings as large as their places allow.

import { h } from "../lib/dom.js";

/** In rem. Below the smallest, a list turns over and does not shrink. */
const SMALLEST = 1;
const LARGEST = 3.3;
const STEP = 0.05;
const MOST_COLUMNS = 3;
const MOST_ENLARGED = 4;

/** A further column, or names on two lines, must make the text this much larger to be worth it. */
const COLUMN_COST = 1.1;
const WRAP_COST = 1.25;

/** @typedef {{size: number, columns: number, wraps: boolean}} Layout */

/** Trying layouts is slow on a television. @type {WeakMap<Element, {key: string, layout?: Layout}>} */
const chosen = new WeakMap();

/** @param {HTMLElement} list @param {Layout} [layout] None for a list that turns over. */
function lay(list, layout) {
  list.classList.toggle("filled", !!layout);
  list.classList.toggle("unbroken", layout?.wraps === false);
  if (!layout) return;
  list.style.setProperty("--size", `${layout.size}rem`);
  list.style.setProperty("--rows", String(Math.ceil(list.children.length / layout.columns)));
}

/** @param {HTMLElement} list @param {Layout} layout */
function fits(list, layout) {
  lay(list, layout);
  const spills = (/** @type {Element} */ part) => part.scrollWidth > part.clientWidth;
  return list.scrollHeight <= list.clientHeight && ![list, ...list.children].some(spills);
}

/** @param {HTMLElement} list @param {number} columns @param {boolean} wraps */
function largest(list, columns, wraps) {
  if (!fits(list, { size: SMALLEST, columns, wraps })) return undefined;
  let [size, tooLarge] = [SMALLEST, LARGEST];
  while (tooLarge - size > STEP) {
    const between = (size + tooLarge) / 2;
    if (fits(list, { size: between, columns, wraps })) size = between;
    else tooLarge = between;
  }
  return { size, columns, wraps };
}

/** @param {HTMLElement} list */
function best(list) {
  /** @type {Layout[]} */
  const layouts = [];
  // In a narrow column, a match's names would break.
  const most = list.matches(".matches") ? 1 : Math.min(MOST_COLUMNS, list.children.length);
  for (let columns = 1; columns <= most; columns++)
    for (const wraps of [false, true])
      layouts.push(...[largest(list, columns, wraps) ?? []].flat());
  const worth = (/** @type {Layout} */ { size, columns, wraps }) =>
    size / COLUMN_COST ** columns / (wraps ? WRAP_COST : 1);
  return layouts.sort((one, other) => worth(other) - worth(one))[0];
}

/** @param {HTMLElement} list */
function fill(list) {
  const key = [list.clientWidth, list.clientHeight, innerHeight, list.textContent].join();
  const known = chosen.get(list);
  const layout = known?.key === key ? known.layout : best(list);
  chosen.set(list, { key, layout });
  lay(list, layout);
}

/**
 * How much a drawing can be enlarged. Below 1, it does not fit.
 * @param {HTMLElement} drawing
 * @param {HTMLElement} frame
 */
const roomFor = (drawing, frame) =>
  Math.min(frame.clientWidth / drawing.offsetWidth, frame.clientHeight / drawing.offsetHeight);

/**
 * A bracket cut into runs of about equally many rounds, each under a copy of its heading.
 * @param {Element} bracket
 * @param {number} count
 */
function cut(bracket, count) {
  const before = bracket.previousElementSibling;
  const heading = before?.matches("h3") ? before : undefined;
  const rounds = [...bracket.children];
  const startOf = (/** @type {number} */ run) => Math.floor((run * rounds.length) / count);
  return Array.from({ length: count }, (_, at) => {
    const run = /** @type {Element} */ (bracket.cloneNode());
    run.append(...rounds.slice(startOf(at), startOf(at + 1)).map((it) => it.cloneNode(true)));
    return h("div", heading?.cloneNode(true), run);
  });
}

/**
 * A bracket in as few runs as are each narrow enough for the frame.
 * @param {Element} bracket
 * @param {HTMLElement} frame
 */
function runsOf(bracket, frame) {
  for (let count = 1; ; count++) {
    const runs = cut(bracket, count);
    const trial = frame.appendChild(h("div.drawing", runs));
    const isNarrow = trial.offsetWidth <= frame.clientWidth;
    trial.remove();
    if (isNarrow || count >= bracket.children.length) return runs;
  }
}

/** The brackets as the server drew them. @type {WeakMap<Element, {key: string, whole: Element}>} */
const drawn = new WeakMap();

/**
 * Spreads a frame's brackets over as many leaves as they need at full size, and enlarges each
 * leaf to the frame. The leaves lie side by side, so the frame turns over like a list.
 * @param {HTMLElement} frame
 */
function spread(frame) {
  const shown = frame.firstElementChild;
  if (!shown) return;
  frame.classList.add("turns");
  const key = [frame.clientWidth, frame.clientHeight, innerHeight].join();
  // A refresh of the page puts the server's drawing back in place of the leaves.
  const known = shown.matches(".leaves") ? drawn.get(frame) : undefined;
  if (known?.key === key) return;
  const whole = known?.whole ?? shown;
  drawn.set(frame, { key, whole });

  const leaves = h("div.leaves");
  shown.replaceWith(leaves);
  /** @type {HTMLElement[]} */
  const drawings = [];
  for (const run of [...whole.querySelectorAll(".bracket")].flatMap((it) => runsOf(it, frame))) {
    const last = drawings[drawings.length - 1];
    last?.append(run);
    if (last && roomFor(last, frame) >= 1) continue;
    const drawing = h("div.drawing", run);
    leaves.append(h("div", drawing));
    drawings.push(drawing);
  }
  leaves.style.setProperty("--leaves", String(drawings.length));
  for (const drawing of drawings)
    drawing.style.setProperty("--fit", String(Math.min(MOST_ENLARGED, roomFor(drawing, frame))));
}

export function fillScreens() {
  // A television that stands upright, like a phone, scrolls.
  if (!matchMedia("(orientation: landscape)").matches) return;
  for (const list of document.querySelectorAll(".turns:not(.fitted)"))
    if (list instanceof HTMLElement) fill(list);
  for (const frame of document.querySelectorAll(".fitted"))
    if (frame instanceof HTMLElement) spread(frame);
}
