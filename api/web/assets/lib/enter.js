/**
 * Makes Enter go on to the next box, where it would send a form that is half typed. In the last
 * box it puts a phone's keyboard away.
 * @param {Event} event
 */
export function enterMovesOn(event) {
  const { target } = event;
  if (!(event instanceof KeyboardEvent) || event.key !== "Enter" || event.defaultPrevented) return;
  if (!(target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const isLater = (/** @type {HTMLInputElement} */ input) =>
    input.type === "text" &&
    !input.disabled &&
    !input.closest("details:not([open])") &&
    target.compareDocumentPosition(input) & Node.DOCUMENT_POSITION_FOLLOWING;
  const next = [...(target.form ?? document).querySelectorAll("input")].find(isLater);
  if (next) {
    next.focus();
    next.select();
  } else if (target.type === "text") {
    target.blur();
  }
}
