// Changing something that has no version, such as a season, without undoing another's change.

import { Refused, get, patch } from "./api.js";
import { changedFields, merge } from "./merge.js";
import { label } from "./words.js";

/**
 * Sends only what was changed in the form. If someone else has changed the same field meanwhile,
 * it refuses once and says so. Either way the form gains their other changes.
 * @template {object} Terms
 * @param {string} path
 * @param {Terms} read The form's fields as they were read. Changed in place.
 * @param {Terms} typed Changed in place.
 * @param {Record<string, string>} [labels] For fields that the form calls otherwise.
 * @returns {Promise<any>} The thing as it is now.
 */
export async function saveChanges(path, read, typed, labels = {}) {
  const stored = await get(path);
  const theirs = /** @type {Terms} */ (
    Object.fromEntries(Object.keys(read).map((name) => [name, stored[name]]))
  );
  const { merged, clashes } = merge(read, typed, theirs);
  Object.assign(read, theirs);
  Object.assign(typed, merged);
  if (clashes.length > 0) {
    const changes = clashes.map((name) => {
      const value = typeof stored[name] === "object" ? "" : ` to ${stored[name]}`;
      return `“${labels[name] ?? label(name)}”${value}`;
    });
    throw new Refused({
      detail: `Meanwhile someone else changed ${changes.join(" and ")}. Save again to put yours in its place.`,
    });
  }
  const saved = await patch(path, changedFields(read, typed));
  for (const name of Object.keys(read)) {
    for (const copy of [read, typed]) Reflect.set(copy, name, structuredClone(saved[name]));
  }
  return saved;
}
