// A phone's number pad has no plus, and often no minus. While a box for a number has the focus, a
// strip above the keyboard has both, and shows the whole sum, which the box may be too narrow for.

import { decimal, isSum, soFar, typedForm } from "./decimals.js";
import { h, patchChildren } from "./dom.js";
import { figure, t } from "./language.js";

const strip = h("div.sum-keys");

/** @param {EventTarget | null} element */
const asBox = (element) =>
  element instanceof HTMLInputElement && "number" in element.dataset ? element : null;

/** @param {HTMLInputElement} box */
const announceInput = (box) => box.dispatchEvent(new Event("input", { bubbles: true }));

/**
 * A tap selects all of a box, so that a figure replaces it. A sign goes on from it instead.
 * @param {string} sign
 */
function typeSign(sign) {
  const box = asBox(document.activeElement);
  if (!box) return;
  if (box.value === "0") box.value = "";
  const at = box.selectionEnd ?? box.value.length;
  const followsSign = /[+\-−]$/.test(box.value.slice(0, at));
  box.setRangeText(sign, followsSign ? at - 1 : at, at, "end");
  announceInput(box);
}

/** @param {string} sign @param {string} name */
const key = (sign, name) =>
  h(
    "button",
    { type: "button", tabindex: -1, "aria-label": name, onclick: () => typeSign(sign) },
    sign,
  );

/** Sets the strip on the keyboard, or on a form's docked buttons where those are in its way. */
function place() {
  const { offsetTop = 0, height = innerHeight } = window.visualViewport ?? {};
  const edge = offsetTop + height;
  const dock = document.querySelector(".docked")?.getBoundingClientRect();
  const isInWay = dock && dock.top < edge && dock.bottom > edge - strip.offsetHeight;
  strip.style.top = `${(isInWay ? dock.top : edge) - strip.offsetHeight}px`;
}

function draw() {
  const box = asBox(document.activeElement);
  const hasKeys = matchMedia("(pointer: coarse)").matches;
  const sum = box && isSum(box.value) && `${box.value} = ${figure(soFar(box.value))}`;
  const parts = box && [
    sum && h("output", sum),
    hasKeys && [key("−", t("control-minus")), key("+", t("control-plus"))],
  ];
  patchChildren(strip, h("div", null, parts));
  if (box) place();
}

/** Draws the strip, and brings the box out from under it. */
function makeRoom() {
  draw();
  const box = asBox(document.activeElement)?.getBoundingClientRect();
  const { top, bottom } = strip.getBoundingClientRect();
  if (box && top < bottom && box.bottom > top && box.top < bottom) scrollBy(0, box.bottom - top);
}

/**
 * Leaves a sum's total in its box.
 * @param {HTMLInputElement | null} box
 */
function addUp(box) {
  if (!box?.isConnected || !isSum(box.value) || Number.isNaN(decimal(box.value))) return;
  box.value = typedForm(decimal(box.value));
  announceInput(box);
}

export function offerSumKeys() {
  document.body.append(strip);
  // The box keeps the focus, and so the keyboard stays up.
  strip.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("focusin", makeRoom);
  addEventListener("input", makeRoom);
  // A redraw takes the focus from a box that it removes, and must end before the next begins.
  addEventListener("focusout", ({ target }) =>
    queueMicrotask(() => {
      addUp(asBox(target));
      draw();
    }),
  );
  addEventListener("scroll", draw);
  window.visualViewport?.addEventListener("scroll", draw);
  window.visualViewport?.addEventListener("resize", makeRoom);
}
