// Run from the repository's root, to which these paths are relative.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["api/web/assets/vendor"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["api/web/assets/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/browser/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
