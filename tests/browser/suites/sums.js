// Any box for a number takes a sum.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE } from "../harness/chromium.js";
import { FOUR, STUPEFY, azul } from "../harness/plays.js";
import { Club, device } from "../harness/site.js";
import { becomes, choose, heading, shows, tap, type, typed } from "../harness/taps.js";

test("scores are sums, with a minus and a decimal comma", async () => {
  const club = await Club.create();
  const match = await club.record(FOUR, azul(1, 2, 3, 4));
  const page = await club.member("scorer", `${match.page}/correct`);
  const sums = { Ann: "38+12+9", Ben: "-4 + 10 − 0,5", Cleo: "0.1+0,2", Dev: "0.3" };
  for (const [name, sum] of Object.entries(sums)) await type(page, `Score, ${name}`, sum);
  assert.equal(await typed(page, "Score, Ann"), "59");
  await tap(page, "Save the result");
  await shows(page, ".outcome .side", [
    "Place 1 Ann 59",
    "Place 2 Ben 5.5",
    "Place 3 Cleo 0.3",
    "Place 3 Dev 0.3",
  ]);
});

test("a phone's number pad gets a plus and a minus, and the sum shows as it grows", async () => {
  const club = await Club.create();
  const match = await club.record(FOUR, STUPEFY);
  const page = await club.member("scorer", `${match.page}/table`, PHONE);
  await choose(page, "Enter by", "Round");
  const box = page.getByLabel("Point cards, Gryffindor", { exact: true });
  const press = (/** @type {string} */ name) => page.getByRole("button", { name }).tap();
  await box.tap();
  assert.equal(await box.getAttribute("inputmode"), "decimal");
  await page.keyboard.type("40");
  await press("Plus");
  await shows(page, ".sum-keys output", ["40+ = 40"]);
  await page.keyboard.type("30");
  await press("Plus");
  await press("Minus");
  await page.keyboard.type("10");
  await shows(page, ".sum-keys output", ["40+30−10 = 60"]);

  // A keyboard leaves the page less room, and the keys stay above it.
  await page.setViewportSize({ width: 375, height: 420 });
  const bottom = () =>
    page.locator(".sum-keys").evaluate((it) => it.getBoundingClientRect().bottom);
  await becomes(async () => (await bottom()) <= 420, true);
  await tap(page, "Record the round");
  await heading(page, "What did round 2 bring?");
  assert.equal((await club.list(`${match.path}/moves`))[0].move.point_cards.gryffindor, 60);
});

test("what is no sum stays as it was typed, and stops its form", async () => {
  const page = await device(DESKTOP);
  await page.goto("/");
  const box = page.getByLabel("Point cards, Gryffindor", { exact: true });
  for (const text of ["38+", "38++2", "3 8", "10+1,200", "2*3", `${"1111+".repeat(60)}x`]) {
    await box.fill(text);
    await box.press("Enter");
    const found = await box.evaluate((input) => [Object(input).value, input.matches(":invalid")]);
    assert.deepEqual(found, [text, true]);
  }
});
