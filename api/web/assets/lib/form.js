// A form, and the place in it where a refusal is shown.

import { h } from "./dom.js";
import { enterMovesOn } from "./enter.js";
import { rich, t } from "./language.js";
import { refusalWords, withCode } from "./sentences.js";
import { signInPage } from "./session.js";

/** @import { Child } from "./dom.js" */
/** @import { Task } from "./task.js" */
/** @import { Names } from "./words.js" */

/** Hands a refusal to the first part of a form that it is about. */
export class Cause {
  #problem;
  #names;

  /**
   * @param {Task["problem"]} problem
   * @param {Names} [names]
   */
  constructor(problem, names) {
    this.#problem = problem;
    this.#names = names;
  }

  /** @param {RegExp} pattern Tried on the refusal's pointer and its code. */
  about(pattern) {
    const { pointer = "", code = "" } = this.#problem ?? {};
    return [pointer, code].some((part) => pattern.test(part)) ? this.rest() : null;
  }

  /**
   * @param {string} name One of the refusal's `params`, such as `house`.
   * @param {unknown} value
   */
  aboutParam(name, value) {
    return this.#problem?.params?.[name] === value ? this.rest() : null;
  }

  /** @param {number} seat */
  aboutSeat(seat) {
    return (
      this.aboutParam("seat", seat) ?? this.about(new RegExp(`/(seats|spells|steps)/${seat}\\b`))
    );
  }

  /** @param {string} setting */
  aboutSetting(setting) {
    return this.aboutParam("setting", setting) ?? this.about(new RegExp(`/${setting}\\b`));
  }

  /** The refusal, unless a part of the form has taken it. */
  rest() {
    const problem = this.#problem;
    this.#problem = null;
    if (!problem) return null;
    const words =
      problem.code === "unauthorized"
        ? rich("form-signed-out", { link: h("a", { href: signInPage() }, t("form-sign-in-again")) })
        : withCode(refusalWords(problem, this.#names));
    return h("p.refusal", { role: "alert", tabindex: -1 }, words);
  }
}

/**
 * @param {object} options
 * @param {Task} options.task Shuts the form while it runs.
 * @param {() => unknown} [options.submit]
 * @param {string} [options.action] The words on the button that submits.
 * @param {Child} [options.beside] Further buttons.
 * @param {boolean} [options.docked] Keeps the buttons under the thumb. Only they send the form, and
 *   Enter in a field does not.
 * @param {Names} [options.names]
 * @param {string} [options.key] Changes when it is another form.
 * @param {(cause: Cause) => Child} fields
 */
export function form({ task, submit, action, beside, docked, names, key }, fields) {
  const cause = new Cause(task.problem, names);
  const content = h("div.stack", null, fields(cause));
  const primary = action && h("button.primary", { type: "submit" }, action);
  const news = h("p.news", { role: "status", tabindex: -1, id: docked && "news" }, task.news);
  // Beside docked buttons, the news is in sight however long the form is.
  const isBeside = docked && !!(action || beside);
  return h(
    "form",
    {
      onsubmit: () => submit?.(),
      onkeydown: docked && enterMovesOn,
      "data-key": key,
      "aria-busy": String(task.busy),
    },
    h(
      "fieldset.stack",
      { disabled: task.busy },
      content,
      cause.rest(),
      !isBeside && news,
      h(docked ? "div.actions.docked" : "div.actions", null, isBeside && news, beside, primary),
    ),
  );
}
