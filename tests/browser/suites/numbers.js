// The numbers on a club's box: asked for once, at the start of a game or when it ends.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FOUR, MAGISTRAR_LOG, STUPEFY, STUPEFY_SHEET } from "../harness/plays.js";
import { Club, saysNo } from "../harness/site.js";
import {
  choose,
  follow,
  heading,
  more,
  sees,
  shows,
  standingsAre,
  tap,
  tick,
  type,
  typed,
} from "../harness/taps.js";

/** @import { Page } from "playwright-core" */

const newClub = () => Club.create({ standIns: false });

/**
 * Types down the form, with Enter between the fields as on a phone.
 * @param {Page} page
 * @param {string} first The label of the first field.
 * @param {number[]} numbers
 */
async function typeOn(page, first, numbers) {
  await page.getByLabel(first, { exact: true }).focus();
  for (const number of numbers) {
    await page.keyboard.type(String(number));
    await page.keyboard.press("Enter");
  }
}

test("numbers: a club's first match asks on one screen, and its second does not", async () => {
  const club = await newClub();
  const page = await club.member("scorer", `${club.wall}/new`);
  for (const name of FOUR) await tick(page, name);
  await tap(page, "Start the match");
  await heading(page, "What does your box say?");
  await sees(page, "four-house box");
  const shown = await page.locator("input[data-number]").all();
  assert.deepEqual(new Set(await Promise.all(shown.map((it) => it.inputValue()))), new Set([""]));

  await typeOn(page, "1 favour", [5, 15, 30]);
  await type(page, "Points for the potion master", 70);
  await choose(page, "Rule for a tie in potions", "Each of them scores");
  await typeOn(page, "Points that the latecomer loses", [40, 0, 2]);
  await page.reload();
  assert.equal(await typed(page, "2 favours"), "15");
  await tap(page, "Save the numbers");
  await heading(page, "What did round 1 bring?");
  assert.equal(await page.locator(".notice").count(), 0);
  const [{ rules }] = await club.list("/rulesets");
  assert.deepEqual(rules, {
    favour_table: [5, 15, 30],
    potion_master_points: 70,
    potion_master_tie: "everyone",
    latecomer_penalty: 40,
    delay_token_penalty: 0,
    time_turner_tokens: 2,
  });

  await page.reload();
  await choose(page, "Enter by", "Sheet");
  assert.equal(await page.locator(".assumed").count(), 0);
  await more(page, "Favours, Ben", 2);
  await tap(page, "Save the result");
  await shows(page, ".outcome .score", ["15", "0", "0", "0"]);
  await tap(page, "Play again");
  await heading(page, "What does everyone hold at the end?");
});

test("numbers: they are put off, and asked for again when the game ends", async () => {
  const club = await newClub();
  const match = await club.record(["Ann", "Ben"], { game: "magistrar" });
  const page = await club.member("scorer", `${match.page}/table`);
  await heading(page, "What does your box say?");
  assert.equal(await page.getByText("gold chip").count(), 0);
  await tap(page, "Later");
  await page.reload();
  await choose(page, "Enter by", "Round");
  const moves = MAGISTRAR_LOG.moves.slice(0, 4);
  await club.api("POST", `${match.path}/moves`, { game: "magistrar", moves });
  await heading(page, "What did round 5 bring?");
  await sees(page, /score so far leaves out the honoris/i);
  await type(page, "Steps, Ben", -1);
  await tap(page, "Record the round");
  await heading(page, "Who won? Your box decides");
  await sees(page, "Waits for numbers");

  // The pawns end 7 and 6 from the middle. Ann has markers 1 and 4, and Ben 2 and 3.
  await typeOn(page, "Middle", [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7]);
  await typeOn(page, "Round 1", [1, 2, 5]);
  await tap(page, "Save the numbers");
  await shows(page, ".question .refusal", ["“Round 4” is still empty."]);
  await typeOn(page, "Round 4", [3, 4]);
  await tap(page, "Save the numbers");
  await shows(page, ".outcome .side", ["Place 1 Ben 10", "Place 2 Ann 8"]);
  assert.equal((await club.api("GET", match.path)).rules.track_honoris.length, 14);
});

test("numbers: a waiting match is found in the list, and finished from there", async () => {
  const club = await newClub();
  await club.beats("Cleo", "Dev");
  await club.record(FOUR, STUPEFY);
  await club.record(FOUR, STUPEFY_SHEET);
  const page = await club.member("scorer", `${club.wall}/matches`);
  await follow(page, "Matches that wait for numbers");
  await shows(page, ".matches .title", ["Stupefy! Waits for numbers"]);
  await follow(page, "Give the numbers");
  await sees(page, "Not needed for this game");

  // A part of them leaves the match waiting for the rest.
  await typeOn(page, "1 favour", [5, 15]);
  await tap(page, "Save the numbers");
  await shows(page, ".news:not(:empty)", ["Saved."]);
  assert.equal(await page.getByLabel("1 favour", { exact: true }).count(), 0);
  await type(page, "Points for the potion master", 150);
  await typeOn(page, "Points that the latecomer loses", [40, 1]);
  await tap(page, "Save the numbers");
  await shows(page, ".outcome .score", ["250", "200", "15", "−44"]);
});

test("numbers: the club's own page finishes the waiting matches, and never overwrites", async () => {
  const club = await newClub();
  const sheet = { seats: [{ position: 2 }, { position: -3 }] };
  await club.record(["Ann", "Ben"], { game: "magistrar", sheet });
  const page = await club.member("scorer", `${club.wall}/numbers?game=magistrar`);
  await sees(page, "is over, and waits for its numbers");
  await typeOn(page, "Middle", [0, 1, 9, 4]);
  await type(page, "Steps for a gold chip", 3);
  await club.api("POST", "/numbers", { game: "magistrar", rules: { gold_steps: 2 } });
  await tap(page, "Save the numbers");
  await sees(page, "Someone has given the steps for a gold chip meanwhile");
  await tap(page, "Save the numbers");
  await sees(page, "1 match got a result.");
  await page.goto(club.wall);
  await standingsAre(page, [
    ["Ann", 3],
    ["Ben", 0],
  ]);
});

test("numbers: a waiting sheet is taken back, and one that does not fit says why", async () => {
  const club = await newClub();
  const match = await club.record(["Ann", "Ben"], { game: "magistrar" });
  const page = await club.member("scorer", `${match.page}/table`);
  await tap(page, "Later");
  await choose(page, "Enter by", "Sheet");
  await type(page, "Pawn, Ann", 5);
  await tap(page, "Save the result");
  await heading(page, "Who won? Your box decides");
  await tap(page, "Undo");
  await sees(page, "Took back the result");
  await tap(page, "Save the result");
  await heading(page, "Who won? Your box decides");
  await typeOn(page, "Middle", [0, 1, 2, 3]);
  await tap(page, "Save the numbers");
  await sees(page.locator(".warnings"), /Ann.s pawn is at 5/);

  await follow(page, "Correct or void");
  await type(page, "Pawn, Ann", 3);
  await tap(page, "Save the result");
  await shows(page, ".outcome .side", ["Place 1 Ann 3", "Place 2 Ben 0"]);
});

test("numbers: an owner sees what is not given, and may choose the stand-ins", async () => {
  const club = await newClub();
  const match = await club.record(FOUR, STUPEFY_SHEET);
  const page = await club.member("owner", `${club.wall}/manage/box`);
  await sees(page, "Not given. A match that needs it waits.");
  assert.equal(await typed(page, "Points for the potion master"), "");
  await type(page, "Points for the potion master", 60);
  await tick(page, "Use stand-ins for what is left empty");
  await sees(page, "The stand-in counts: 50.");
  await tap(page, "Preview the rescore");
  await sees(page, "1 match would stop waiting");
  await tap(page, "Use them and rescore");
  await sees(page, "New and waiting matches use these numbers.");
  await page.goto(match.page);
  await shows(page, ".outcome .score", ["200", "160", "20", "−50"]);
  await sees(page, /assumed numbers.*favour table/);
});

test("numbers: closing a season says that waiting matches would be left out", async () => {
  const club = await newClub();
  await club.record(FOUR, STUPEFY_SHEET);
  await club.api("POST", "/seasons", { name: "Ever", from: "2000-01-01", to: "2999-12-31" });
  const owner = await club.member("owner", `${club.wall}/manage/seasons`);
  await tap(owner, "Adjust or close Ever");
  const question = await saysNo(owner, () => tap(owner, "Close the season"));
  assert.match(question, /^1 match still waits for the numbers on the box/);
  assert.equal((await club.list("/seasons"))[0].closed_at, null);
});
