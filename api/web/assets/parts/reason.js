// Why a match is being corrected. One reason is typed, and goes with whichever correction is sent.

import { field } from "../lib/controls.js";
import { t } from "../lib/language.js";
import { Draft } from "../lib/storage.js";

/** @import { Call } from "../lib/api.js" */
/** @import { Tab } from "./match.js" */

export class Reason {
  /** @type {Draft<string>} */
  #draft;

  /** @param {string} name What it is stored under. */
  constructor(name) {
    this.#draft = new Draft(name, "");
  }

  /** @param {string} text */
  set(text) {
    this.#draft.save((this.#draft.value = text));
  }

  field() {
    return field(t("reason-field"), this.#draft.value, (text) => this.set(text), {
      maxlength: 500,
    });
  }

  /**
   * A call with no body takes it in its query.
   * @param {Call} call
   * @returns {Call}
   */
  given(call) {
    const reason = this.#draft.value.trim();
    if (!reason) return call;
    if (call.body) return { ...call, body: { ...call.body, reason } };
    return { ...call, path: `${call.path}?${new URLSearchParams({ reason })}` };
  }

  /**
   * The same tab, with the field at the end of its form.
   * @param {Tab} tab
   * @returns {Tab}
   */
  askedIn(tab) {
    const { entry, call, replacing } = tab;
    /** @type {(send: Tab["call"]) => Tab["call"]} */
    const giving = (send) => async (built) => this.given(await send(built));
    return {
      ...tab,
      entry: { ...entry, fields: (...given) => [entry.fields(...given), this.field()].flat() },
      call: giving(call),
      replacing: (newer) => {
        const send = replacing?.(newer);
        return send ? giving(send) : null;
      },
    };
  }
}
