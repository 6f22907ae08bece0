// Nothing is lost, and nothing is doubled.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Club, loseAnswers } from "../harness/site.js";
import {
  becomes,
  choose,
  heading,
  more,
  sees,
  shows,
  standingsAre,
  tap,
  tick,
  typed,
} from "../harness/taps.js";

async function duel() {
  const club = await Club.create();
  const match = await club.record(["Ann", "Ben"], { game: "dark_arts" });
  const phone = async () => {
    const page = await club.member("scorer", `${match.page}/table`);
    await choose(page, "Enter by", "Moves");
    return page;
  };
  const attacks = async () =>
    (await club.list(`${match.path}/moves`)).map(({ move }) => move.attack);
  return { club, match, phone, attacks };
}

test("a move made offline is sent once the connection is back", async () => {
  const { phone, attacks } = await duel();
  const page = await phone();
  await more(page, "Attack", 2);
  await page.context().setOffline(true);
  await tap(page, "End the turn");
  await sees(page, "No connection");
  assert.deepEqual([await attacks(), await typed(page, "Attack")], [[], "2"]);
  await page.context().setOffline(false);
  await heading(page, "Ben’s turn");
  await shows(page, "#connection", [""]);
  assert.deepEqual(await attacks(), [2]);
});

test("a move whose answer is lost is stored once, through repeats and a reload", async () => {
  const { phone, attacks } = await duel();
  const page = await phone();
  await more(page, "Attack");
  await page.reload();
  await loseAnswers(page, "**/moves");
  await tap(page, "End the turn");
  await sees(page, "No connection");
  await page.reload();
  await sees(page, "No connection");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await more(page, "Health");
  await heading(page, "Ben’s turn");
  assert.deepEqual([await attacks(), await page.getByRole("alert").count()], [[1], 0]);
});

test("a match whose answer is lost is started once", async () => {
  const club = await Club.create();
  const page = await club.member("scorer", `${club.wall}/new`);
  await page.getByRole("radio", { name: "Dark Arts" }).check();
  for (const name of ["Ann", "Ben"]) await tick(page, name);
  await loseAnswers(page, "**/v1/**/matches");
  await tap(page, "Start the match");
  await sees(page, "No connection");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await heading(page, "Who won round 1?");
  assert.equal((await club.list("/matches")).length, 1);
});

test("a double tap is one move, however fast the server answers", async () => {
  const { phone, attacks } = await duel();
  const page = await phone();
  await heading(page, "Ann’s turn");
  // The clock stands still, so the second tap comes after the answer and yet at once.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  const button = page.getByRole("button", { name: "End the turn" });
  const answered = page.waitForEvent("requestfinished", (request) => request.method() === "POST");
  await button.dblclick();
  await answered;
  await button.click({ force: true });
  await page.clock.resume();
  await more(page, "Attack");
  await heading(page, "Ben’s turn");
  assert.deepEqual(await attacks(), [0]);
});

test("two phones stay in step, and one that has fallen behind overwrites nothing", async () => {
  const { phone, attacks } = await duel();
  const [one, other] = [await phone(), await phone()];
  await more(one, "Attack", 2);
  await tap(one, "End the turn");
  await heading(other, "Ben’s turn");
  await tap(other, "Undo");
  await heading(one, "Ann’s turn");

  await heading(other, "Ann’s turn");
  await other.context().setOffline(true);
  assert.equal(await typed(other, "Attack"), "2");
  await choose(other, "Enter by", "Round");
  await more(one, "Attack", 2);
  await tap(one, "End the turn");
  await becomes(attacks, [2]);
  await tap(other, "Ben");
  await other.context().setOffline(false);
  await sees(other.getByRole("alert"), "The match has changed meanwhile");
  await shows(other, ".scoreboard small", ["0 of 7 back", "2 of 7 back"]);
  assert.deepEqual(await attacks(), [2]);
});

test("a private wall catches up on what it missed while it was offline", async () => {
  const club = await Club.create({ isPublic: false });
  const wall = await club.member("reader");
  await club.beats("Ann", "Ben");
  await standingsAre(wall, [
    ["Ann", 3],
    ["Ben", 0],
  ]);
  await wall.context().setOffline(true);
  await sees(wall, "No connection");
  await club.beats("Ann", "Ben");
  await wall.context().setOffline(false);
  await standingsAre(wall, [
    ["Ann", 6],
    ["Ben", 0],
  ]);
  await shows(wall, "#connection", [""]);
});
