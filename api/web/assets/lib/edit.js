// Changing something that has no version, such as a season, without undoing another's change.

import { Refused, get, patch } from "./api.js";
import { t } from "./language.js";
import { changedFields, merge } from "./merge.js";

/** The fields whose values are the API's tags, which mean nothing to a person. */
const CHOSEN = ["wins", "language"];

/**
 * Sends only what was changed in the form. If someone else has changed the same field meanwhile,
 * it refuses once and says so. Either way the form gains their other changes.
 * @template {object} Terms
 * @param {string} path
 * @param {Terms} read The form's fields as they were read. Changed in place.
 * @param {Terms} typed Changed in place.
 * @returns {Promise<any>} The thing as it is now.
 */
export async function saveChanges(path, read, typed) {
  const stored = await get(path);
  const theirs = /** @type {Terms} */ (
    Object.fromEntries(Object.keys(read).map((name) => [name, stored[name]]))
  );
  const { merged, clashes } = merge(read, typed, theirs);
  Object.assign(read, theirs);
  Object.assign(typed, merged);
  if (clashes.length > 0) {
    const changes = clashes.map((field) => {
      const value = stored[field];
      const isTyped = ["string", "number"].includes(typeof value) && !CHOSEN.includes(field);
      return isTyped
        ? t("edit-clash-field-to", { field, value })
        : t("edit-clash-field", { field });
    });
    throw new Refused({ detail: t("edit-clash", { changes }) });
  }
  const saved = await patch(path, changedFields(read, typed));
  for (const name of Object.keys(read)) {
    for (const copy of [read, typed]) Reflect.set(copy, name, structuredClone(saved[name]));
  }
  return saved;
}
