// Making or changing a title's score pad.

import { wholeInput } from "../games/pad/grid.js";
import { Refused } from "../lib/api.js";
import { button, choice, field, fold, menu, tick } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { named, t } from "../lib/language.js";
import { Task } from "../lib/task.js";
import {
  WAYS,
  builtPad,
  isMajority,
  padDraft,
  pastedPad,
  patterns,
  rowDraft,
} from "./pad-draft.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { PadDraft, RowDraft } from "./pad-draft.js" */

const MOST_ROWS = 40;
const TIES = ["nobody", "everyone", "shared", "shared_up"];
/** A comma parts two entries only before a space, since 1,5 may be meant as one number. */
const TABLE = String.raw`\s*[\-−]?\d+([,;]?\s+[\-−]?\d+)*\s*`;

/** @param {object} pad */
const textOf = (pad) => JSON.stringify(pad, null, 1).replace(/\n\s*/g, " ");

/** A pad to copy, and hand to another club. @param {Api.StoredPad} pad */
export const padText = (pad) =>
  fold(
    t("pad-as-text"),
    field(t("pad-text"), textOf(pad), () => {}, { rows: 5, readonly: true }),
  );

/** @param {RowDraft} row @param {number} index @param {RowDraft[]} rows */
function rowFields(row, index, rows) {
  const [{ way }, number] = [row, index + 1];
  const setPoints = (/** @type {string} */ points) => (row.points = points);
  const ways = ["plain", ...WAYS].map((value) => ({ value, label: named("pad-way", value) }));
  const ties = [
    { value: "", label: t("common-choose") },
    ...TIES.map((value) => ({ value, label: named("pad-tie", value) })),
  ];
  return h(
    "div.card.stack",
    { role: "group", "aria-label": t("pad-row-number", { number }) },
    field(t("pad-row-number", { number }), row.name, (name) => (row.name = name), {
      maxlength: 60,
    }),
    menu(t("pad-scores-as"), ways, way, (to) => (row.way = to)),
    way === "table" &&
      field(t("pad-table"), row.points, setPoints, {
        required: true,
        pattern: TABLE,
        hint: t("pad-table-hint"),
      }),
    (way === "each" || isMajority(way)) &&
      field(t("pad-points"), row.points, setPoints, { ...wholeInput(), required: true }),
    isMajority(way) && menu(t("pad-if-level"), ties, row.tie, (tie) => (row.tie = tie)),
    h(
      "div.actions",
      button(t("pad-remove-row", { number }), () => rows.splice(index, 1)),
    ),
  );
}

export class PadForm {
  task = new Task();
  #pattern = "";
  /** @type {PadDraft} */
  #draft;
  /** What was last typed as text, and the pad that the fields held then. */
  #typed = { text: "", pad: "" };

  /** @param {Api.StoredPad} [pad] The one to change. */
  constructor(pad) {
    this.#draft = padDraft(pad ?? {});
    if (!pad) this.#start("categories");
  }

  /** @param {string} name */
  #start(name) {
    this.#pattern = name;
    this.#draft = padDraft(patterns().find(({ value }) => value === name)?.pad ?? {});
  }

  /** @param {string} text */
  #paste(text) {
    this.#draft = pastedPad(text) ?? this.#draft;
    this.#typed = { text, pad: textOf(builtPad(this.#draft)) };
  }

  /** What has been typed as text, unless a field has been changed since. */
  get #pasted() {
    return this.#typed.pad === textOf(builtPad(this.#draft)) ? this.#typed.text : null;
  }

  get #isUnreadable() {
    return this.#pasted !== null && !pastedPad(this.#pasted);
  }

  #fields() {
    const draft = this.#draft;
    const end = (/** @type {"ends_at" | "rounds"} */ name, /** @type {string} */ label) =>
      draft.by_round && field(label, draft[name], (text) => (draft[name] = text), wholeInput());
    return h(
      "div.stack",
      !!this.#pattern &&
        choice(t("pad-start-from"), patterns(), this.#pattern, (name) => this.#start(name)),
      h("div.stack", draft.rows.map(rowFields)),
      h(
        "div.actions",
        button(t("pad-add-row"), () => draft.rows.push(rowDraft({ name: "" })), {
          disabled: draft.rows.length >= MOST_ROWS,
        }),
      ),
      tick(t("pad-by-round"), draft.by_round, (on) => (draft.by_round = on)),
      end("ends_at", t("pad-end-points")),
      end("rounds", t("pad-end-rounds")),
    );
  }

  /**
   * It is a form of its own, so it cannot stand in another.
   * @param {(pad: object) => Promise<string | void>} save
   * @param {{note?: Child, beside?: Child}} [more]
   */
  view(save, { note, beside } = {}) {
    const submit = () =>
      this.task.run(async () => {
        if (this.#isUnreadable) throw new Refused({ detail: t("pad-unreadable") });
        return save(builtPad(this.#draft));
      });
    const text = this.#pasted ?? textOf(builtPad(this.#draft));
    return form({ task: this.task, submit, action: t("pad-save"), beside }, () => [
      this.#fields(),
      fold(
        t("pad-as-text"),
        field(t("pad-text"), text, (text) => this.#paste(text), {
          rows: 5,
          hint: this.#isUnreadable ? t("pad-unreadable") : t("pad-text-hint"),
        }),
      ),
      h("p.hint", null, note),
    ]);
  }
}
