// Drawing. A page is a function from its state to elements, which runs again after every event.
// Strings only ever become text nodes and attribute values, so nothing a user typed is markup.

import { soFar } from "./decimals.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[] | (Leaf | Leaf[] | (Leaf | Leaf[])[])[]} Child */
/** @typedef {(event: Event) => unknown} Handler */
/** @typedef {Record<string, string | number | boolean | null | undefined | Handler>} Attributes */

const EVENTS = /** @type {const} */ (["onclick", "oninput", "onchange", "onkeydown", "onsubmit"]);

/** @type {{root: Element, view: () => Child} | undefined} */
let mounted;

/**
 * Makes an element, as in `h("p.note", { role: "status" }, "Saved")`.
 * @param {string} selector A tag, then its classes.
 * @param {Attributes | Child} [first]
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
export function h(selector, first, ...children) {
  const [tag = "div", ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (first && typeof first === "object" && !(first instanceof Node) && !Array.isArray(first)) {
    for (const [name, value] of Object.entries(first)) setAttribute(element, name, value);
  } else if (first !== undefined) {
    children.unshift(first);
  }
  element.classList.add(...classes);
  // What is left out keeps its place, so that its neighbours keep theirs, and the focus.
  element.append(...children.flat(3).map((child) => (child instanceof Node ? child : text(child))));
  return element;
}

/** @param {string | number | false | null | undefined} child */
const text = (child) => (typeof child === "number" || child ? String(child) : "");

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {Attributes[string]} value
 */
function setAttribute(element, name, value) {
  if (typeof value === "function") {
    Reflect.set(element, name, (/** @type {Event} */ event) => {
      if (event.type === "submit") event.preventDefault();
      value(event);
      redraw();
    });
  } else if (value !== false && value !== null && value !== undefined) {
    element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * Makes `view` the content of the page's `#app`.
 * @param {() => Child} view
 */
export function mount(view) {
  const root = document.getElementById("app");
  if (root) mounted = { root, view };
  redraw();
}

/**
 * Puts `notice` in the place of `#app`, so that nothing which is mounted later is shown.
 * @param {Element} notice
 */
export function shutOut(notice) {
  document.getElementById("app")?.replaceWith(notice);
  mounted = undefined;
}

export function redraw() {
  if (mounted) patchChildren(mounted.root, h("div", null, mounted.view()));
}

/**
 * Gives `shown` the children of `wanted`. Nodes that can stay do, with their focus and scroll
 * position. An element whose `data-key` differs is replaced.
 * @param {Element} shown
 * @param {Element} wanted
 */
export function patchChildren(shown, wanted) {
  const [olds, news] = [[...shown.childNodes], [...wanted.childNodes]];
  for (const surplus of olds.slice(news.length)) surplus.remove();
  news.forEach((next, index) => {
    const old = olds[index];
    if (!old) shown.append(next);
    else if (identity(old) !== identity(next)) old.replaceWith(next);
    else if (old instanceof Element && next instanceof Element) patch(old, next);
    else if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return [node.nodeName, node.getAttribute("type"), node.getAttribute("data-key")].join();
}

/**
 * @param {Element} old
 * @param {Element} next
 */
function patch(old, next) {
  const drawnValue = old.getAttribute("value");
  const value = "value" in next ? String(next.value) : "";
  for (const name of old.getAttributeNames()) {
    // Whether a `<details>` is open is the reader's choice.
    if (!next.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const event of EVENTS) Reflect.set(old, event, Reflect.get(next, event));
  patchChildren(old, next);

  if (old instanceof HTMLInputElement) {
    old.checked = next.hasAttribute("checked");
    // A number that is half typed, such as a lone minus, must survive a redraw.
    const means = "number" in old.dataset && soFar(old.value) === soFar(value);
    const typing = old === document.activeElement && (means || drawnValue === value);
    // What is no number stays too, and stops its form, where a 0 in its place would be sent.
    const isMistyped = means && old.validity.patternMismatch;
    if (old.type !== "file" && !typing && !isMistyped && old.value !== value) old.value = value;
  } else if (old instanceof HTMLSelectElement || old instanceof HTMLTextAreaElement) {
    if (old.value !== value) old.value = value;
  }
}

/**
 * The control that an event came from.
 * @param {Event} event
 */
export const control = (event) => /** @type {HTMLInputElement} */ (event.target);
