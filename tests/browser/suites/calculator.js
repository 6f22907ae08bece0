import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP } from "../harness/chromium.js";
import { device } from "../harness/site.js";
import {
  choose,
  follow,
  group,
  more,
  sees,
  shows,
  tap,
  tick,
  type,
  typed,
} from "../harness/taps.js";

test("the calculator scores each game line by line, with no account", async () => {
  const page = await device();
  await page.goto("/");
  await type(page, "Point cards, Hufflepuff", 190);
  await more(page, "Favours, Player 2", 3);
  await more(page, "Potions, Player 1");
  await tap(page, "Try it with stand-ins");
  await shows(page, ".outcome .score", ["250", "120", "0", "0"]);
  await shows(page, ".outcome > li:first-child .lines li", ["Point cards 190", "Favours × 3 60"]);

  await sees(page, /assumed numbers.*potion master points/);
  await follow(page, "Enter the numbers on your box");
  await type(page, "Points for the potion master", 300);
  await shows(page, ".outcome .score", ["300", "250", "0", "0"]);
  assert.doesNotMatch(await page.locator(".assumed").innerText(), /potion master points/);

  await type(page, "Point cards, Ravenclaw", 15);
  await sees(page.locator(".tally-side", { hasText: "Player 3" }), "Ravenclaw 15");
  await page.reload();
  assert.equal(await typed(page, "Point cards, Ravenclaw"), "15");

  await choose(page, "Game", "Magistrar");
  await type(page, "Pawn, Player 2", -7);
  await tick(group(page, "Round markers, Player 1"), "3");
  await tap(page, "Try it with stand-ins");
  await shows(page, ".outcome .score", ["7", "2"]);

  await page.getByRole("radio", { name: "Dark Arts" }).check();
  for (const [round, winner] of [2, 1, 2, 2].entries())
    await choose(page, `Round ${round + 1}`, `Player ${winner}`);
  await shows(page, ".outcome .score", ["3", "1"]);
  assert.equal(await page.locator(".assumed").count(), 0);
});

test("the calculator asks for the numbers that a sheet needs, and remembers them", async () => {
  const page = await device();
  await page.goto("/");
  await type(page, "Point cards, Hufflepuff", 190);
  await shows(page, ".outcome .score", ["190", "0", "0", "0"]);
  await more(page, "Favours, Player 1", 2);
  await sees(page, "That takes the points for favours, which only your box has.");
  assert.equal(await page.locator(".outcome").count(), 0);
  await tap(page, "Give the numbers");
  await type(page, "2 favours", 200);
  await shows(page, ".refusal", ["“1 favour” is still empty."]);
  await type(page, "1 favour", 30);
  await shows(page, ".outcome .score", ["200", "190", "0", "0"]);
  assert.equal(await page.locator(".assumed").count(), 0);

  // A month later the counts are forgotten, and the numbers are not.
  await page.clock.setFixedTime(Date.now() + 30 * 864e5);
  await page.reload();
  await more(page, "Favours, Player 3");
  await shows(page, ".outcome .score", ["30", "0", "0", "0"]);
  await type(page, "Delay tokens, Player 2", 90);
  await sees(page, "Player 2 holds 90 delay tokens");
});

test("the keyboard alone works the controls, and keeps its place", async () => {
  const page = await device(DESKTOP);
  await page.goto("/");
  await page.getByRole("radio", { name: "Stupefy!" }).focus();
  // The next game; past its three variants; into the first pawn's field, and on to its plus.
  for (const key of [
    "ArrowRight",
    "Tab",
    "Tab",
    "Tab",
    "Tab",
    "Tab",
    "4",
    "Tab",
    "Enter",
    "Space",
  ]) {
    await page.keyboard.press(key);
  }
  assert.equal(await typed(page, "Pawn, Player 1"), "6");
  await sees(page, /That takes the Honoris along the track/);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "More: Pawn, Player 1");
});

test("the calculator asks for a sheet that is not filled in, and refuses in plain words", async () => {
  const page = await device();
  await page.goto("/");
  await type(page, "Point cards, Gryffindor", 1.5);
  await shows(page, ".refusal", ["Gryffindor’s point cards must be a whole number."]);
  await page.getByRole("radio", { name: "Dark Arts" }).check();
  await choose(page, "Round 1", "Player 1");
  await shows(page, "#result > :is(.hint, .refusal)", [
    "Tap each round’s winner, until one has won 3.",
  ]);
});
