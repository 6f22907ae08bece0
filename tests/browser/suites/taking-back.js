// A correction or an Undo changes no more than was meant, and shows what it does.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FOUR, STUPEFY, STUPEFY_SHEET, azul, stupefyRound } from "../harness/plays.js";
import { Club, saysNo } from "../harness/site.js";
import { becomes, choose, follow, heading, more, sees, shows, tap, type } from "../harness/taps.js";

/** @import { Page } from "playwright-core" */

const NOTHING = "Nothing has been filled in or changed, so nothing was saved.";
const RESULT = ".outcome :is(.who b, .score)";

/** @param {object} play @param {string} below */
async function open(play, below) {
  const club = await Club.create();
  const match = await club.record(FOUR, play);
  const page = await club.member("scorer", `${match.page}/${below}`);
  return { club, match, page, stored: () => club.api("GET", match.path) };
}

/** @param {Page} page */
async function swapAnnAndBen(page) {
  await choose(page, "What to correct", "Set-up");
  await choose(page, "Ann’s house", "Hufflepuff");
  await choose(page, "Ben’s house", "Gryffindor");
}

test("an untouched sheet is not saved, and ends a game midway only if that is meant", async () => {
  const { club, match, page, stored } = await open(STUPEFY, "table");
  const save = () => tap(page, "Save the result");
  await choose(page, "Enter by", "Sheet");
  await save();
  await shows(page, ".refusal", [NOTHING]);
  await page.goto(`${match.page}/correct`);
  await heading(page, "When, where and who");
  await choose(page, "What to correct", "Sheet");
  await save();
  await shows(page, ".refusal", [NOTHING]);

  await club.api("POST", `${match.path}/moves`, { game: "stupefy", moves: [stupefyRound(30)] });
  await sees(page, "Round 1: Gryffindor 30 points");
  assert.match(await saysNo(page, save), /^The game is not over/);
  assert.equal((await stored()).version, 2);
  await save();
  await shows(page, ".outcome .score", ["30", "0", "0", "0"]);
});

test("a log that a sheet has closed shows the way back, under Correct and in the log", async () => {
  const moves = Array(8).fill(stupefyRound(10));
  const { match, page, stored } = await open({ ...STUPEFY, moves }, "correct");
  await tap(page, "Save the result");
  await shows(page, ".refusal", [NOTHING]);
  assert.equal((await stored()).version, 1);

  for (const below of ["correct", "log"]) {
    await page.goto(`${match.page}/correct`);
    await more(page, "Potions, Dev");
    await tap(page, "Save the result");
    await shows(page, ".outcome .score", ["120", "80", "0", "0"]);
    await page.goto(`${match.page}/${below}`);
    await tap(page, "Take that result back");
    await becomes(async () => (await stored()).outcome.sides[0].score, 80);
  }
  await tap(page, /^Mend in round 8/);
  await heading(page, "Mend round 8");
});

test("rounds by hand go with their players when houses are swapped, with a preview", async () => {
  const { match, page, stored } = await open(
    { ...STUPEFY, moves: Array(8).fill(stupefyRound(10)) },
    "correct",
  );
  await swapAnnAndBen(page);
  await shows(page, "form .lines li:first-child", ["Ann Hufflepuff 80"]);
  assert.equal((await stored()).version, 1);
  await tap(page, "Save the set-up");
  await shows(page, ".outcome li:first-child .side", ["Place 1 Ann Hufflepuff 80"]);

  // A sheet's counts go with them too, and so do the rounds of the log that it has closed.
  await choose(page, "What to correct", "Sheet");
  await more(page, "Potions, Dev");
  await tap(page, "Save the result");
  await shows(page, RESULT, "Dev 120 Ann 80 Ben 0 Cleo 0".split(" "));
  await page.goto(`${match.page}/correct`);
  await choose(page, "What to correct", "Set-up");
  await choose(page, "Ann’s house", "Ravenclaw");
  await choose(page, "Cleo’s house", "Hufflepuff");
  await tap(page, "Save the set-up");
  await shows(page, ".outcome li:nth-child(2) .side", ["Place 2 Ann Ravenclaw 80"]);
  await tap(page, "Take that result back");
  await shows(page, ".outcome li:first-child .side", ["Place 1 Ann Ravenclaw 80"]);
});

test("a swap between teams leaves points with their house, and asks about a new winner", async () => {
  const houses = ["gryffindor", "hufflepuff", "gryffindor", "hufflepuff"];
  const play = { game: "stupefy", setup: { houses }, moves: Array(8).fill(stupefyRound(10)) };
  const { page, stored } = await open(play, "correct");
  await swapAnnAndBen(page);
  await shows(page, "form .lines li", [
    "Ben, Cleo Gryffindor 0 → 80",
    "Ann, Dev Hufflepuff 80 → 0",
  ]);
  const question = await saysNo(page, () => tap(page, "Save the set-up"));
  assert.equal(question, "This changes who wins: 1. Ben and Cleo 80, 2. Ann and Dev 0. Save it?");
  await shows(page, ".refusal", ["Nothing was saved."]);
  assert.equal((await stored()).version, 1);
});

test("Undo takes back the corrections of a sheet one by one, and then the sheet", async () => {
  const { club, match, page } = await open({ ...STUPEFY, moves: [stupefyRound(30)] }, "correct");
  await club.api("PUT", `${match.path}/result`, { version: 1, play: STUPEFY_SHEET });
  await heading(page, "The result as it stands");
  await choose(page, "What to correct", "Sheet");
  const scoresAre = (/** @type {string} */ two) =>
    shows(page, ".outcome .score", [...two.split(" "), "20", "−50"]);
  for (const points of [260, 280]) {
    await type(page, "Point cards, Hufflepuff", points);
    await tap(page, "Save the result");
    await scoresAre(`${points} 220`);
  }
  await club.api("PATCH", match.path, { notes: "Close" });
  await page.goto(`${match.page}/table`);
  for (const scores of ["260 220", "220 200"]) {
    await tap(page, "Undo");
    await scoresAre(scores);
    await sees(page, "Took back the last correction of the result.");
  }
  await tap(page, "Undo");
  await sees(page, "Round 2 of 8");
  await shows(page, ".scoreboard .score", ["30", "0", "0", "0"]);
});

test("Undo never empties a match that was entered whole", async () => {
  const { match, page } = await open(azul(4, 3, 2, 1), "correct");
  await type(page, "Score, Dev", 9);
  await tap(page, "Save the result");
  await shows(page, RESULT, "Dev 9 Ann 4 Ben 3 Cleo 2".split(" "));
  await page.goto(`${match.page}/table`);
  await tap(page, "Undo");
  await shows(page, RESULT, "Ann 4 Ben 3 Cleo 2 Dev 1".split(" "));
  await sees(page, "Took back the last correction");
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
});

test("a date far ahead is asked about, and its warning shows beside Saved", async () => {
  const { page, stored } = await open(azul(4, 3, 2, 1), "correct");
  await choose(page, "What to correct", "Details");
  await type(page, "Date", "2062-03-04");
  const question = await saysNo(page, () => tap(page, "Save the details"));
  assert.equal(question, "Was this match really played on 4 Mar 2062?");
  assert.equal((await stored()).played_on, "2025-03-04");
  await tap(page, "Save the details");
  await sees(page.locator(".docked"), "Saved.");
  await sees(page.locator(".docked"), /2062.* was still in the future/);
  await follow(page, "Back to the match");
  await follow(page, "Correct or void");
  await sees(page, /2062.* was still in the future/);
});
