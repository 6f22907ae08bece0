// Two people's changes to one piece of plain JSON.

/** @param {unknown} value @returns {value is Record<string, any>} */
const isNested = (value) => typeof value === "object" && value !== null;

/** @param {object[]} objects */
const keysOf = (...objects) => [...new Set(objects.flatMap(Object.keys))];

/**
 * Deep equality, in which a field that is left out equals one that is null.
 * @param {unknown} one
 * @param {unknown} other
 * @returns {boolean}
 */
export function same(one, other) {
  if (!isNested(one) || !isNested(other)) return (one ?? null) === (other ?? null);
  return (
    one.length === other.length && keysOf(one, other).every((key) => same(one[key], other[key]))
  );
}

/**
 * The fields of `after` that differ from `before`: the body of a PATCH.
 * @template {object} T
 * @param {T} before
 * @param {T} after
 */
export const changedFields = (before, after) =>
  /** @type {Partial<T>} */ (
    Object.fromEntries(
      Object.entries(after).filter(([name, value]) => !same(value, Reflect.get(before, name))),
    )
  );

/**
 * Both sides' changes to `base`. Where both changed one value differently, mine is taken, and
 * `clashes` names the top-level field. A list of plain values is one value, as its order matters.
 * @template T
 * @param {T} base
 * @param {T} mine
 * @param {T} theirs
 * @returns {{merged: T, clashes: string[]}}
 */
export function merge(base, mine, theirs) {
  /** @type {Set<string>} */
  const clashes = new Set();
  /** @type {(base: any, mine: any, theirs: any, field?: string) => any} */
  const join = (base, mine, theirs, field) => {
    if (same(mine, base)) return theirs;
    if (same(theirs, base) || same(theirs, mine)) return mine;
    const hasParts = (/** @type {unknown} */ side) =>
      isNested(side) &&
      side.length === base.length &&
      (!Array.isArray(side) || side.every(isNested));
    if (![base, mine, theirs].every(hasParts)) {
      clashes.add(field ?? "");
      return mine;
    }
    const part = (/** @type {string} */ key) =>
      join(base[key], mine[key], theirs[key], field ?? key);
    if (Array.isArray(mine)) return Object.keys(mine).map(part);
    const parts = keysOf(base, mine, theirs).map((key) => [key, part(key)]);
    return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
  };
  return { merged: structuredClone(join(base, mine, theirs)), clashes: [...clashes] };
}
