// Makes the text of a television's lists and drawings as large as their places allow.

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

/** @param {HTMLElement} drawing */
function fit(drawing) {
  const { clientWidth, clientHeight } = drawing.parentElement ?? drawing;
  const room = [clientWidth / drawing.offsetWidth, clientHeight / drawing.offsetHeight];
  drawing.style.setProperty("--fit", String(Math.min(MOST_ENLARGED, ...room)));
}

export function fillScreens() {
  // A television that stands upright, like a phone, scrolls.
  if (!matchMedia("(orientation: landscape)").matches) return;
  for (const list of document.querySelectorAll(".turns"))
    if (list instanceof HTMLElement) fill(list);
  for (const drawing of document.querySelectorAll(".fitted > *"))
    if (drawing instanceof HTMLElement) fit(drawing);
}
