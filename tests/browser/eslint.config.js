// Run from the repository's root, to which these paths are relative.

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";

import { browserslist, newerMethods, newerStatics } from "./oldest-browsers.js";

const PAGES = ["api/web/assets/**/*.js"];
/** Fluent is not ours to tidy. `suites/old-browsers.js` holds it to the rules for old browsers. */
const OURS = { ignores: ["api/web/assets/vendor/**"] };

/** The oldest browsers have all of ES2021, and class fields. `lib/polyfills.js` adds `at`. */
const language = {
  ...esX.configs["flat/restrict-to-es2021"].rules,
  ...esX.configs["flat/restrict-to-es2021-intl-api"].rules,
  "es-x/no-class-instance-fields": "off",
  "es-x/no-class-private-fields": "off",
  "es-x/no-class-private-methods": "off",
  "es-x/no-class-static-fields": "off",
  "es-x/no-array-prototype-at": "off",
  "es-x/no-string-prototype-at": "off",
  // It is ES2018, but Safari has had it only since 16.4.
  "es-x/no-regexp-lookbehind-assertions": "error",
};

/** These look at a method's name alone, as the rule cannot see what it is called on. */
const byName = Object.keys(language)
  .filter((rule) => /no-(array|set|string)-prototype-(?!(at|with)$)/.test(rule))
  .map((rule) => [rule, ["error", { aggressive: true }]]);

const message = "One of the oldest browsers lacks this.";

export default [
  { ...OURS, ...js.configs.recommended },
  { ...OURS, rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: PAGES,
    languageOptions: { globals: globals.browser },
    plugins: { compat, "es-x": esX },
    settings: {
      browsers: browserslist,
      polyfills: ["structuredClone", "reportError"],
      ignoreConditionalChecks: true,
    },
    rules: {
      ...language,
      ...Object.fromEntries(byName),
      "compat/compat": "error",
      // That plugin sees neither static members nor the methods of nodes.
      "no-restricted-properties": ["error", ...newerStatics().map((it) => ({ ...it, message }))],
      "no-restricted-syntax": [
        "error",
        {
          selector: `CallExpression[callee.property.name=/^(${["with", ...newerMethods()].join("|")})$/]`,
          message,
        },
      ],
    },
  },
  {
    files: ["tests/browser/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
