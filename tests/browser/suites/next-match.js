// From one match to the next: Play again, and the tab on which the table page opens.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE } from "../harness/chromium.js";
import { FOUR, STUPEFY, STUPEFY_SHEET, stupefyRound } from "../harness/plays.js";
import { Club } from "../harness/site.js";
import { choose, follow, heading, sees, shows, tap, type } from "../harness/taps.js";

/** @import { Page } from "playwright-core" */

/** Gives the path of the match that it leads to. @param {Page} page */
async function playAgain(page) {
  await tap(page, "Play again");
  await sees(page, "Round 1 of 8");
  return /\/matches\/[^/]+/.exec(page.url())?.[0] ?? "";
}

test("Play again on several phones starts one match, and the next once that is over", async () => {
  const club = await Club.create();
  const first = await club.record(FOUR, STUPEFY_SHEET);
  const one = await club.member("scorer", `${first.page}/table`);
  const other = await club.member("scorer", `${first.page}/table`);
  // Neither request reaches the server before both are on their way.
  /** @type {(() => unknown)[]} */
  const held = [];
  for (const page of [one, other]) {
    await page.route("**/v1/**/matches", (route) => {
      if (held.push(() => route.continue()) === 2) for (const release of held) release();
    });
  }
  const [second, same] = await Promise.all([playAgain(one), playAgain(other)]);
  assert.equal(same, second);
  for (const page of [one, other]) await page.unrouteAll();

  await other.goto(`${first.page}/table`);
  assert.equal(await playAgain(other), second);
  await other.goto(first.page);
  await follow(other, "Play again");
  await tap(other, "Start the match");
  await other.waitForURL(`**${second}/table`);
  assert.equal((await club.list("/matches")).length, 2);

  await club.api("PUT", `${second}/result`, { version: 1, play: STUPEFY_SHEET });
  const third = await playAgain(one);
  await other.goto(`${first.page}/table`);
  assert.equal(await playAgain(other), third);
  assert.equal((await club.list("/matches")).length, 3);
});

test("Play again after a friendly with another box is a friendly with that box", async () => {
  const club = await Club.create();
  const rules = { stand_ins: true, potion_master_points: 70 };
  const box = await club.api("POST", "/rulesets", { game: "stupefy", name: "Ben’s box", rules });
  const friendly = () => club.record(FOUR, STUPEFY_SHEET, { counts: false, ruleset: box.id });
  const page = await club.member("scorer", `${(await friendly()).page}/table`);
  await playAgain(page);
  await page.goto((await friendly()).page);
  await follow(page, "Play again");
  await tap(page, "Start the match");
  await sees(page, "Round 1 of 8");
  const running = await club.list("/matches?status=in_progress");
  assert.deepEqual(
    running.map(({ counts, ruleset }) => [counts, ruleset]),
    Array(2).fill([false, box.id]),
  );
});

test("after the result of eight, Play again is in view without scrolling", async () => {
  const players = [...FOUR, "Eva", "Kim", "Lou", "Max"];
  const club = await Club.create({ players });
  const houses = [...STUPEFY.setup.houses, ...STUPEFY.setup.houses];
  const round = { ...stupefyRound(10), seats: players.map(() => ({ delay_tokens: 1 })) };
  const play = { game: "stupefy", setup: { houses }, moves: Array(7).fill(round) };
  const viewport = { width: 320, height: 568 };
  const { page: path } = await club.record(players, play);
  const page = await club.member("scorer", `${path}/table`, { ...PHONE, viewport });
  await type(page, "Potions, Max", 1);
  await tap(page, "Record the round");
  for (const arrive of [async () => {}, () => page.goto(`${path}/table?anew`)]) {
    await arrive();
    await heading(page, "The result");
    const box = await page.getByRole("button", { name: "Play again" }).boundingBox();
    assert.ok(box && box.y >= 0 && box.y + box.height <= viewport.height, JSON.stringify(box));
  }
});

test("a match opens on rounds at first, and then on the way that the club used last", async () => {
  const club = await Club.create();
  const page = await club.member("scorer");
  const opensOn = async (/** @type {string} */ tab) => {
    const match = await club.record(FOUR, STUPEFY);
    await page.goto(`${match.page}/table`);
    await shows(page, ".tabs .chosen", [tab]);
    return match;
  };
  const placings = FOUR.map((_, seat) => ({ seats: [seat], rank: seat + 1 }));
  // Neither reported placings nor another game say how the club keeps this one's score.
  await club.record(FOUR, { ...STUPEFY, placings });
  await club.record(["Ann", "Ben"], { game: "dark_arts", moves: [{ type: "turn", seat: 0 }] });
  const first = await opensOn("Round");

  const moves = [{ type: "reveal", rewards: Array(8).fill("points_10") }];
  await club.api("POST", `${first.path}/moves`, { game: "stupefy", moves });
  const second = await opensOn("Moves");
  await club.api("PUT", `${second.path}/result`, { version: 1, play: STUPEFY_SHEET });
  const third = await opensOn("Sheet");
  await club.api("PUT", `${third.path}/result`, { version: 1, play: { ...STUPEFY, placings } });
  await opensOn("Placings");
  await choose(page, "Enter by", "Round");
  await type(page, "Point cards, Gryffindor", 40);
  await tap(page, "Record the round");
  await sees(page, "Round 1 is saved.");
  await opensOn("Round");

  // A match that is under way goes on as it was begun.
  await page.goto(`${first.page}/table`);
  await shows(page, ".tabs .chosen", ["Moves"]);
});
