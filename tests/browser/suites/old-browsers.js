// The linters refuse what the oldest browsers lack, and the pages work without it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { ESLint } from "eslint";
import stylelint from "stylelint";

import { DESKTOP } from "../harness/chromium.js";
import { Club } from "../harness/site.js";
import { shows, tap, type } from "../harness/taps.js";

/** @param {string} path */
const file = (path) => fileURLToPath(new URL(path, import.meta.url));

const eslint = new ESLint({
  cwd: file("../../.."),
  overrideConfigFile: file("../eslint.config.js"),
  allowInlineConfig: false,
});

test("the linter refuses scripts that the oldest browsers cannot run", async () => {
  for (const [code, rule] of /** @type {[string, string][]} */ ([
    ["AbortSignal.timeout(5);", "no-restricted-properties"],
    ["await fetch('/');", "es-x/no-top-level-await"],
    ["/(?<=a)b/.test('ab');", "es-x/no-regexp-lookbehind-assertions"],
    ["document.body.replaceChildren();", "no-restricted-syntax"],
    ["export const last = (list) => list.findLast(Boolean);", "findlast"],
    ["Object.hasOwn({}, 'a');", "es-x/no-object-hasown"],
    ["new TextDecoderStream();", "compat/compat"],
  ])) {
    const [result] = await eslint.lintText(code, { filePath: "api/web/assets/new.js" });
    const rules = result?.messages.map(({ ruleId }) => ruleId) ?? [];
    assert.match(rules.join(), new RegExp(rule), code);
  }
});

test("the linter finds nothing in Fluent that the oldest browsers lack", async () => {
  const results = await eslint.lintFiles("api/web/assets/vendor/*.js");
  assert.deepEqual(
    results.map(({ messages }) => messages),
    [[]],
  );
});

test("the linter refuses styles that the oldest browsers cannot read", async () => {
  const configFile = file("../stylelint.config.js");
  const faults = async (/** @type {string} */ code) =>
    (await stylelint.lint({ code, configFile })).results[0]?.warnings.length;
  assert.equal(await faults("a:not(.b) { display: flex; gap: 1rem }"), 0);
  for (const code of [
    "a:has(b) { color: red }",
    ":is(a, b) { color: red }",
    "a:not(.b, .c) { color: red }",
    "a { inset: 0 }",
    "a { aspect-ratio: 1 }",
    "a { padding-inline: 0 }",
    "a { justify-content: end }",
    "a { height: 100dvh }",
    "@media (width < 40rem) { a { color: red } }",
  ])
    assert.ok(await faults(code), code);
});

test("a television and a form work without what Chromium 85 lacks", async () => {
  const club = await Club.create({ isPublic: false });
  const page = await club.member("owner", club.wall, DESKTOP);
  await page.addInitScript(() => {
    Reflect.deleteProperty(AbortSignal, "timeout");
    Reflect.deleteProperty(Array.prototype, "at");
    Reflect.deleteProperty(Intl, "supportedValuesOf");
    for (const name of ["structuredClone", "reportError", "TextDecoderStream"])
      Reflect.deleteProperty(window, name);
  });
  await page.goto(`${club.wall}/manage`);
  await type(page, "Time zone", "Europe/Warsaw");
  await Promise.all([
    page.waitForResponse((it) => it.request().method() === "PATCH"),
    tap(page, "Save"),
  ]);
  assert.equal((await club.api("GET", "")).time_zone, "Europe/Warsaw");

  await page.goto(`${club.wall}/tv`);
  await club.beats("Ben", "Ann");
  await shows(page, ".places b", ["Ben", "Ann"]);
});
