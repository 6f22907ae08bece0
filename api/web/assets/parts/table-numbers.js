// What the table page asks and says about the numbers behind a match's score.

import { clubApi, get } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { rich, t } from "../lib/language.js";
import { same } from "../lib/merge.js";
import { club, clubPage } from "../lib/session.js";
import { Draft } from "../lib/storage.js";
import { questionsOf, settingWords } from "./box-questions.js";
import { NumbersForm, numbersPage } from "./numbers-form.js";
import { assumedNote } from "./score.js";

/** @import { MatchEditor } from "./match-editor.js" */
/** @import { Match } from "./match.js" */

/** @param {Match} match */
const settingsOf = ({ game, setup }) =>
  setup ? questionsOf(game, setup).map(({ setting }) => setting) : [];

/**
 * The settings for which a match has neither the club's number nor a stand-in.
 * @param {Match} match
 */
const unknownIn = (match) => settingsOf(match).filter((setting) => !(setting in match.rules));

/**
 * The stand-ins behind a running match's score, which only an outcome lists.
 * @param {Match} match
 * @param {Api.GameInfo} info
 */
export async function assumedSoFar(match, { settings }) {
  const isStandIn = (/** @type {string} */ setting) =>
    same(Object(match.rules)[setting], settings.find(({ name }) => name === setting)?.default);
  const alike = settingsOf(match).filter(isStandIn);
  if (alike.length === 0 || !match.ruleset) return alike;
  const { rules } = await get(`${clubApi}/rulesets/${match.ruleset}`);
  return alike.filter((setting) => !(setting in rules));
}

export class TableNumbers {
  #editor;
  #form;
  #isPutOff;
  #assumed;

  /**
   * @param {MatchEditor} editor
   * @param {string[]} assumed As the page opened.
   */
  constructor(editor, assumed) {
    const { id, game } = editor.match;
    this.#editor = editor;
    this.#assumed = assumed;
    this.#isPutOff = new Draft(`${club}/${id}/numbers-later`, false);
    this.#form = new NumbersForm(game, async (giving) => {
      await giving.finally(() => editor.takeOwnChange());
      return t("common-saved");
    });
  }

  /** Before the first move of a club that has given no number, or once a match waits for some. */
  question() {
    const { match } = this.#editor;
    const { needs, outcome, move_count, warnings } = match;
    const missing = unknownIn(match);
    if (needs.length > 0) {
      if (warnings.some(({ code }) => code === "does_not_fit")) return null;
      const title = t("numbers-at-end");
      const why = t("numbers-at-end-why");
      return this.#form.view({ title, why, missing, needs });
    }
    const isFirst = missing.length > 0 && missing.length === settingsOf(match).length;
    if (!isFirst || outcome || move_count > 0 || this.#isPutOff.value) return null;
    const putOff = () => this.#isPutOff.save((this.#isPutOff.value = true));
    return this.#form.view({
      title: t("numbers-at-start"),
      why: t("numbers-at-start-why"),
      missing,
      beside: button(t("numbers-later"), putOff),
    });
  }

  /** What the score leaves out, or which stand-ins it rests on. */
  note() {
    const { id, game, state, outcome, needs } = this.#editor.match;
    const leftOut = needs.length === 0 && state && "missing" in state ? (state.missing ?? []) : [];
    return [
      leftOut.length > 0 &&
        h(
          "p.assumed",
          rich("numbers-left-out", {
            numbers: settingWords(leftOut),
            link: h("a", { href: numbersPage(game, id) }, t("numbers-give-yours")),
          }),
        ),
      assumedNote(outcome?.assumed ?? this.#assumed, {
        href: `${clubPage}/manage/box?game=${game}`,
      }),
    ];
  }
}
