// The oldest browsers that the pages must work in. Both linters read this.

import { createRequire } from "node:module";

/** @type {import("@mdn/browser-compat-data").CompatData} */
const support = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** By their names in MDN's data. */
const OLDEST = /** @type {const} */ ([
  ["chrome", 85],
  ["safari", 15],
  ["safari_ios", 15],
  ["firefox", 91],
]);

export const browserslist = OLDEST.map(
  ([name, version]) => `${name.replace("safari_ios", "ios_saf")} ${version}`,
);

/** @param {any} feature An entry of MDN's data. */
const isEverywhere = ({ __compat }) =>
  OLDEST.every(([name, version]) =>
    [__compat?.support[name] ?? []]
      .flat()
      .some((it) => !it.flags && parseFloat(String(it.version_added).replace("≤", "")) <= version),
  );

const members = Object.entries(support.api).flatMap(([owner, features]) =>
  Object.entries(features).map(([name, feature]) => ({ owner, name, feature })),
);

/** The static members, such as `AbortSignal.timeout`, that one of the browsers lacks. */
export const newerStatics = () =>
  members
    .filter(({ name, feature }) => name.endsWith("_static") && !isEverywhere(feature))
    .map(({ owner, name }) => ({ object: owner, property: name.replace("_static", "") }));

/**
 * The methods of nodes, such as `replaceChildren`, that one of the browsers lacks. A linter cannot
 * tell what a method is called on, so a name that any older interface has too is left out.
 */
export function newerMethods() {
  const old = members.filter(({ feature }) => isEverywhere(feature));
  const oldNames = new Set(old.map(({ name }) => name));
  const ofNodes = members.filter(({ owner }) => /^(Node|Document|(HTML\w*)?Element)$/.test(owner));
  const names = new Set(ofNodes.map(({ name }) => name));
  return [...names].filter((name) => /^[a-z]+([A-Z][a-zA-Z]*)+$/.test(name) && !oldNames.has(name));
}
