import { browserslist } from "./oldest-browsers.js";

/** A browser that lacks one of these passes over it, and the page is only a little plainer. */
const HARMLESS = [
  "at-rules.media.forced-colors",
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.color-scheme",
  "properties.text-size-adjust",
  "properties.text-underline-offset",
  "selectors.-webkit-scrollbar",
  "selectors.-webkit-scrollbar-thumb",
  "selectors.focus-visible",
  "selectors.file-selector-button",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { browserslist, allow: { features: HARMLESS, partialImplementation: true } },
    ],
    // The plugin does not see the forms below, which Chromium 85 cannot read.
    "selector-not-notation": "simple",
    "media-feature-range-notation": "prefix",
    "max-nesting-depth": 0,
    "declaration-property-value-disallowed-list": {
      "/^(justify-content|align-(items|self|content))$/": ["start", "end"],
      flex: [/-content/],
    },
    "unit-disallowed-list": ["dvh", "dvw", "svh", "svw", "lvh", "lvw", "cqw", "cqh", "cqi", "lh"],
  },
};
