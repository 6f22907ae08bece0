// What the pages use although the oldest browsers lack it. The linter allows just these.

if (!Array.prototype.at) {
  Object.defineProperty(Array.prototype, "at", {
    configurable: true,
    writable: true,
    /** @this {unknown[]} @param {number} index */
    value(index) {
      return this[index < 0 ? this.length + index : index];
    },
  });
}

/**
 * The pages copy only what came from JSON or a form: arrays, plain objects and single values.
 * @param {any} value
 * @returns {any}
 */
function copy(value) {
  if (Array.isArray(value)) return value.map(copy);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, copy(part)]));
}

window.structuredClone ??= copy;

window.reportError ??= (error) =>
  setTimeout(() => {
    throw error;
  });
