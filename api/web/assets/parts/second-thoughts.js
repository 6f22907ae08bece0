// What is asked or refused before an entry is sent, because it looks like a tap too many or like
// what another phone has entered already. An entry that is filled in, and new, is never held up.

import { t } from "../lib/language.js";
import { same } from "../lib/merge.js";
import { moveWords } from "./log.js";
import { isBlank } from "./typed.js";

/** @import { Tab } from "./match.js" */
/** @import { MatchEditor } from "./match-editor.js" */
/** @import { Typed } from "./typed.js" */

/**
 * @param {Typed} typed
 * @param {Tab} tab
 */
export const isNothingToSave = (typed, { entry, ifBlank }) =>
  !!entry.build && isBlank(typed) && (!ifBlank || entry.blankIs === "impossible");

/**
 * The move at the end of the log, if another phone has put it there.
 * @param {MatchEditor} editor
 */
function theirMove(editor) {
  const isAdded = ["created", "moves_added"].includes(editor.theirs?.entry.action ?? "");
  return isAdded && editor.story?.log.at(-1);
}

/**
 * @param {MatchEditor} editor
 * @param {Typed} typed
 * @param {Tab} tab
 * @param {any} built What would be sent.
 * @returns {string | false | undefined} The question to ask first.
 */
export function secondThoughts(editor, typed, { entry, ifBlank }, built) {
  const { match, haste, outbox } = editor;
  const [isEmpty, isOneTap] = [!!entry.build && isBlank(typed), !entry.build];
  const theirs = theirMove(editor);
  if (theirs && theirs.type === built?.type) {
    const words = (/** @type {any} */ move) => moveWords(match, { ...move, seat: 0 });
    const isRepeat = !entry.repeats && words(theirs) === words(built);
    const isStray = editor.hasNews && (isEmpty || (isOneTap && haste.isOn));
    if (isRepeat || isStray) return t("editor-repeat", { move: moveWords(match, theirs) });
  }
  // The news tells whoever has tapped twice that the first tap was saved.
  if (isEmpty)
    return (entry.blankIs !== "usual" || haste.isOn) && `${outbox.news} ${ifBlank}`.trim();
  const [mine] = Object(editor.lastSaved?.call.body).moves ?? [];
  const isDouble = isOneTap && haste.isOn && !entry.repeats && !!mine && same(mine, built);
  return isDouble && t("editor-once-more", { move: moveWords(match, mine) });
}
