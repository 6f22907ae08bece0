// A tap too many, on one phone or on two, stores and removes nothing by itself.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FOUR, STUPEFY, stupefyRound } from "../harness/plays.js";
import { Club, saysNo } from "../harness/site.js";
import { becomes, choose, heading, more, sees, tap, type, typed } from "../harness/taps.js";

/** @import { Page } from "playwright-core" */

const POINTS = "Point cards, Gryffindor";

/** @param {string[]} players @param {{game: string, moves?: object[]}} play */
async function table(players, play) {
  const club = await Club.create();
  const match = await club.record(players, play);
  const log = async () => (await club.list(`${match.path}/moves`)).map(({ move }) => move);
  return {
    club,
    log,
    phone: () => club.member("scorer", `${match.page}/table`),
    points: async () => (await log()).map((move) => move.point_cards.gryffindor),
    other: (/** @type {object} */ move) =>
      club.api("POST", `${match.path}/moves`, { game: play.game, moves: [move] }),
  };
}

/** From now on the page's time passes only when a test lets it. @param {Page} page */
async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
}

/**
 * Taps a button, and lets 0.6 seconds pass once the page has the answer.
 * @param {Page} page
 * @param {string} name
 * @param {string} next What the page then says.
 */
async function firstTap(page, name, next) {
  await tap(page, name);
  await page.clock.runFor(600);
  await sees(page, next);
}

/** @param {Page} page @param {string} name */
async function placeOf(page, name) {
  const box = await page.getByRole("button", { name }).boundingBox();
  assert.ok(box);
  return /** @type {const} */ ([box.x + box.width * 0.75, box.y + box.height / 2]);
}

/** Collects the questions that a page asks. @param {Page} page */
function questionsOn(page) {
  /** @type {string[]} */
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.message()));
  return asked;
}

test("a save says so, and a second tap stores no empty round unasked", async () => {
  const { phone, points } = await table(FOUR, STUPEFY);
  const page = await phone();
  await type(page, POINTS, 40);
  await stopClock(page);
  await firstTap(page, "Record the round", "Round 1 is saved.");
  const record = () => tap(page, "Record the round");
  const question = "Round 1 is saved. This form is empty. Record an empty entry?";
  assert.equal(await saysNo(page, record), question);
  await page.clock.runFor(60_000);
  assert.equal(await saysNo(page, record), question);
  assert.deepEqual(await points(), [40]);
  await record();
  await becomes(points, [40, 0]);
});

test("rounds that are typed in a hurry are not held up, even equal ones", async () => {
  const { phone, points } = await table(FOUR, STUPEFY);
  const page = await phone();
  const asked = questionsOn(page);
  await heading(page, "What did round 1 bring?");
  await stopClock(page);
  for (const round of [1, 2, 3]) {
    await type(page, POINTS, 40);
    await firstTap(page, "Record the round", `Round ${round} is saved.`);
  }
  assert.deepEqual([await points(), asked], [[40, 40, 40], []]);
});

test("Enter goes to the next box, and never sends a round", async () => {
  const { phone, log } = await table(FOUR, STUPEFY);
  const page = await phone();
  await type(page, POINTS, 40);
  await page.keyboard.press("Enter");
  await page.keyboard.type("2");
  assert.equal(await typed(page, "Potions, Ann"), "2");
  for (let presses = 0; presses < 20; presses++) await page.keyboard.press("Enter");
  await type(page, "Favours, Dev", 1);
  await tap(page, "Record the round");
  await sees(page, "Round 1 is saved.");
  const found = (await log()).map(({ seats }) => [seats[0].potions, seats[3].favours]);
  assert.deepEqual(found, [[2, 1]]);
});

test("an empty turn and a round's winner are asked about only as a double tap", async () => {
  const { phone, log } = await table(["Ann", "Ben"], { game: "dark_arts" });
  const page = await phone();
  await heading(page, "Who won round 1?");
  await stopClock(page);
  await firstTap(page, "Ann", "Who won round 2?");
  assert.match(await saysNo(page, () => tap(page, "Ann")), /Enter it once more\?$/);
  await firstTap(page, "Ben", "Who won round 3?");

  await page.clock.runFor(5000);
  await choose(page, "Enter by", "Moves");
  await firstTap(page, "Ann opens", "Ann’s turn");
  await more(page, "Attack");
  await firstTap(page, "End the turn", "Ben’s turn");
  assert.match(await saysNo(page, () => tap(page, "End the turn")), /This form is empty/);
  const asked = questionsOn(page);
  await page.clock.runFor(5000);
  await firstTap(page, "End the turn", "Ann’s turn");
  const moves = (await log()).map(({ type }) => type);
  assert.deepEqual(
    [moves, asked],
    [["declare_round", "declare_round", "open_round", "turn", "turn"], []],
  );
});

test("a double tap just after another phone's round meets no other button", async () => {
  const { phone, points, other } = await table(FOUR, STUPEFY);
  const page = await phone();
  await type(page, POINTS, 40);
  const place = await placeOf(page, "Record the round");
  await other(stupefyRound(40));
  // Even once the ways out can be tapped, none lies there.
  await page.getByRole("button", { name: "Mine are for round 2", disabled: false }).waitFor();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(...place);
  await heading(page, "What did round 1 bring?");
  await tap(page, "Mine are for round 2");
  const question = await saysNo(page, () => tap(page, "Record the round"));
  assert.match(question, /^Another phone has just entered this: Gryffindor 40 points/);
  assert.deepEqual(await points(), [40]);
});

test("a round that has appeared, and is typed again, asks first after a reload too", async () => {
  const { phone, points, other } = await table(FOUR, STUPEFY);
  const page = await phone();
  await heading(page, "What did round 1 bring?");
  await other(stupefyRound(40));
  await heading(page, "What did round 2 bring?");
  await type(page, POINTS, 40);
  await page.reload();
  assert.match(await saysNo(page, () => tap(page, "Record the round")), /Yours would come after/);
  assert.deepEqual(await points(), [40]);

  // This phone's own round is no reason to ask.
  await type(page, POINTS, 30);
  await tap(page, "Record the round");
  await sees(page, "Round 2 is saved.");
  await page.reload();
  const asked = questionsOn(page);
  await type(page, POINTS, 30);
  await tap(page, "Record the round");
  await becomes(points, [40, 30, 30]);
  assert.deepEqual(asked, []);
});

test("Undo on two phones, or twice on one, takes back one round", async () => {
  const moves = [10, 20, 30].map(stupefyRound);
  const { phone, points } = await table(FOUR, { ...STUPEFY, moves });
  const [one, other] = [await phone(), await phone()];
  for (const page of [one, other]) await heading(page, "What did round 4 bring?");
  await stopClock(one);
  await firstTap(one, "Undo", "Took back, from round 3");
  assert.equal(
    await saysNo(one, () => tap(one, "Undo")),
    "You have just taken something back. Take this back as well: Gryffindor 20 points?",
  );
  await heading(other, "What did round 3 bring?");
  const question =
    "Another phone has already taken something back. Take this back as well: Gryffindor 20 points?";
  assert.equal(await saysNo(other, () => tap(other, "Undo")), question);
  await other.reload();
  assert.equal(await saysNo(other, () => tap(other, "Undo")), question);
  assert.deepEqual(await points(), [10, 20]);
});

test("a double tap on the last round starts no new match", async () => {
  const moves = Array(7).fill(stupefyRound(10));
  const { club, phone } = await table(FOUR, { ...STUPEFY, moves });
  const page = await phone();
  await type(page, POINTS, 40);
  await stopClock(page);
  await firstTap(page, "Record the round", "The result");
  assert.ok(await page.getByRole("button", { name: "Play again" }).isDisabled());
  await page.clock.resume();
  await tap(page, "Play again");
  await sees(page, "Round 1 of 8");
  assert.equal((await club.list("/matches")).length, 2);
});
