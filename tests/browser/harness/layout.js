/**
 * The words and numbers that break across lines, what scrolls sideways or is cut off, and the labels
 * of a plot that overlap.
 * @param {import("playwright-core").Page} page
 */
export async function layoutFaults(page) {
  const faults = await page.evaluate(() => {
    /** @type {string[]} */
    const found = [];
    const isShown = (/** @type {Element | null} */ element) =>
      element?.checkVisibility() && !element.closest(".unseen, .skip, textarea, select");

    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (!isShown(text.parentElement)) continue;
      for (const word of (text.nodeValue ?? "").matchAll(/−?[\p{L}\p{N}’]+/gu)) {
        const range = document.createRange();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        if (lines.size > 1)
          found.push(`“${word[0]}” breaks in ${text.parentElement?.outerHTML.slice(0, 50)}`);
      }
    }

    for (const element of document.querySelectorAll("body *:not(input:not([data-number]))")) {
      // A television turns its lists over. A long bracket or crosstable pans, but not on a phone.
      const mayMove = element.matches(innerWidth < 640 ? ".turns" : ".turns, .pans");
      const clips = getComputedStyle(element).overflowX !== "visible" && !mayMove;
      if (clips && isShown(element) && element.scrollWidth > element.clientWidth + 1)
        found.push(`${element.outerHTML.slice(0, 50)} is cut off or scrolls`);
    }

    const labels = [...document.querySelectorAll(".plot text")].filter(isShown);
    const boxes = labels.map((label) => label.getBoundingClientRect());
    boxes.forEach((one, index) => {
      const meets = (/** @type {DOMRect} */ other) =>
        one.left < other.right &&
        other.left < one.right &&
        one.top < other.bottom &&
        other.top < one.bottom;
      if (boxes.slice(0, index).some(meets))
        found.push(`the label “${labels[index]?.textContent}” overlaps`);
    });
    return [...new Set(found)];
  });
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return width > (page.viewportSize()?.width ?? 0) ? [...faults, `${width} pixels wide`] : faults;
}
