/**
 * The texts of a page in the pseudo-language that have a word of plain letters, and so do not come
 * from the catalogue.
 * @param {import("playwright-core").Page} page
 * @param {string[]} typed What users have typed, which no language changes.
 */
export async function untranslated(page, typed) {
  const texts = await page.evaluate(() => {
    // These hold tokens, addresses, time zones and the languages' own names.
    const literal = "code, noscript, [readonly], option[lang], option[value*='/'], [translate=no]";
    const attributes = ["aria-label", "title", "placeholder", "alt", "data-turn"];
    /** What stands in a text area is the user's. @param {Node} node @returns {node is Text} */
    const isShownText = (node) => node instanceof Text && !node.parentElement?.matches("textarea");
    const elements = [...document.querySelectorAll("title, body *")];
    return elements
      .filter((element) => !element.closest(literal))
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => (isShownText(node) ? node.data : "")),
        ...attributes.map((name) => element.getAttribute(name) ?? ""),
      ]);
  });
  const wordsOf = (/** @type {string} */ text) => text.match(/\p{L}+/gu) ?? [];
  const known = new Set(typed.flatMap(wordsOf));
  const isPlain = (/** @type {string} */ word) => /^[a-z]{2,}$/i.test(word) && !known.has(word);
  return [...new Set(texts.filter((text) => wordsOf(text).some(isPlain)))];
}
