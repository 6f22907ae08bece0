// Corrections that change what was meant, and nothing else.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FOUR, STUPEFY_SHEET, azul } from "../harness/plays.js";
import { Club, loseAnswers, saysNo } from "../harness/site.js";
import { choose, more, sees, shows, tap, tick, type, typed, unfold } from "../harness/taps.js";

/**
 * @param {string[]} players
 * @param {object} play
 */
async function correcting(players, play) {
  const club = await Club.create({ players: [...FOUR, "Eva", "Kim"] });
  const match = await club.record(players, play, { played_on: "2025-03-14" });
  const page = await club.member("scorer", `${match.page}/correct`);
  return { club, match, page, stored: () => club.api("GET", match.path) };
}

test("a note does not undo another phone's date and player, and the history tells them", async () => {
  const { club, match, page, stored } = await correcting(["Ann", "Eva"], azul(71, 46));
  await choose(page, "What to correct", "Details");
  await page.getByLabel("Notes").fill("Close");
  await club.api("PATCH", match.path, { played_on: "2025-03-21", players: ["Ann", "Kim"] });
  await sees(page.locator(".notice"), "14 Mar → 21 Mar, Eva → Kim");
  await tap(page, "Save the details");
  await sees(page, "Saved.");
  const { played_on, players, notes } = await stored();
  assert.deepEqual([played_on, players[1].name, notes], ["2025-03-21", "Kim", "Close"]);
  await unfold(page, "Who changed what");
  await shows(page, "details .story p", ["Notes: none → “Close”", "14 Mar → 21 Mar, Eva → Kim"]);

  await type(page, "Date", "2025-03-22");
  await club.api("PATCH", match.path, { played_on: "2025-03-23" });
  await sees(page, "The match has moved on");
  await tap(page, "Discard mine");
  assert.equal(await typed(page, "Date"), "2025-03-23");
});

test("a corrected score decides again, unless places were given", async () => {
  const { page } = await correcting(["Ann", "Ben"], azul(71, 46));
  await type(page, "Score, Ben", 96);
  await tap(page, "Save the result");
  await shows(page, ".outcome .side", ["Place 1 Ben 96", "Place 2 Ann 71"]);

  await choose(page, "Place, Ann", "1");
  await choose(page, "Place, Ben", "2");
  const question = await saysNo(page, () => tap(page, "Save the result"));
  assert.match(question, /^Ben has 96 and place 2, but Ann has 71 and place 1\./);
  await tap(page, "Save the result");
  await shows(page, ".outcome .side", ["Place 1 Ann 71", "Place 2 Ben 96"]);
});

test("a correction whose answer is lost is saved once, and said to be", async () => {
  const { page, stored } = await correcting(FOUR, STUPEFY_SHEET);
  const saveWithLostAnswer = async (/** @type {string} */ button) => {
    await loseAnswers(page, "**/v1/**");
    await tap(page, button);
    await sees(page, "No connection");
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await sees(page, "Saved.");
  };
  await more(page, "Favours, Ben");
  await saveWithLostAnswer("Save the result");
  await choose(page, "What to correct", "Details");
  await type(page, "Place", "Library");
  await saveWithLostAnswer("Save the details");
  assert.deepEqual([(await stored()).version, await page.locator(".notice").count()], [3, 0]);
});

test("seats are added and removed, and the title changed", async () => {
  const { page, stored } = await correcting(["Ann", "Ben", "Cleo"], azul(71, 46, 50));
  await choose(page, "What to correct", "Title and seats");
  await type(page, "Title", "Catan");
  await choose(page, "How is it won\\?", "Highest score");
  await tap(page, "Save the set-up");
  await sees(page, "Saved.");
  await unfold(page, "Add or remove players");
  await page.getByRole("checkbox", { name: "Ann" }).uncheck();
  await tick(page, "Eva");
  await tick(page, "Kim");
  await type(page, "Score, Eva", 48);
  await type(page, "Score, Kim", 9);
  await tap(page, "Save the set-up");
  await shows(page, ".outcome .side", [
    "Place 1 Cleo 50",
    "Place 2 Eva 48",
    "Place 3 Ben 46",
    "Place 4 Kim 9",
  ]);
  assert.equal((await stored()).title, "Catan");
});

test("a seat is added to a sheet, whose counts stay with their players", async () => {
  const { page } = await correcting(FOUR, STUPEFY_SHEET);
  await choose(page, "What to correct", "Set-up");
  await unfold(page, "Add or remove players");
  await page.getByRole("checkbox", { name: "Ben" }).first().uncheck();
  await tick(page, "Eva");
  await tap(page, "Save the set-up");
  // Eva takes the house that Ben left, with its 200.
  await shows(page, ".outcome :is(.who b, .score)", "Ann 220 Eva 200 Cleo 20 Dev −50".split(" "));
});
