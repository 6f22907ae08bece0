// What is typed belongs to the version, the round and the player that it was typed for.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FOUR, STUPEFY, stupefyRound } from "../harness/plays.js";
import { Club, saysNo } from "../harness/site.js";
import {
  becomes,
  choose,
  follow,
  heading,
  more,
  sees,
  shows,
  tap,
  type,
  typed,
} from "../harness/taps.js";

const POINTS = "Point cards, Gryffindor";
const MOVED_ON = "The match has moved on since you typed";

/** A phone on the Round tab of a match, and another phone's way to add to it. @param {object[]} moves */
async function atRound(moves = []) {
  const club = await Club.create();
  const match = await club.record(FOUR, { ...STUPEFY, moves });
  const page = await club.member("scorer", `${match.page}/table`);
  await choose(page, "Enter by", "Round");
  const other = (/** @type {number} */ points) =>
    club.api("POST", `${match.path}/moves`, { game: "stupefy", moves: [stupefyRound(points)] });
  const rounds = async () =>
    (await club.list(`${match.path}/rounds`)).map(
      ({ summary }) => summary.point_cards.gryffindor ?? 0,
    );
  return { club, match, page, other, rounds };
}

test("a round that another phone has entered is discarded, replaced or taken for the next", async () => {
  const { page, other, rounds } = await atRound();
  await type(page, POINTS, 40);
  await other(30);
  await sees(page, "Round 1: Gryffindor 30 points");
  await heading(page, "What did round 1 bring?");
  assert.equal(await typed(page, POINTS), "40");
  assert.ok(await page.getByRole("button", { name: "Record the round" }).isDisabled());
  await page.getByLabel(POINTS, { exact: true }).press("Enter");
  await tap(page, "Put mine in its place");
  await heading(page, "What did round 2 bring?");
  assert.deepEqual(await rounds(), [40]);

  await type(page, POINTS, 50);
  await other(50);
  await tap(page, "Discard mine");
  await heading(page, "What did round 3 bring?");
  assert.equal(await typed(page, POINTS), "0");

  await type(page, POINTS, 70);
  await other(60);
  await tap(page, "Mine are for round 4");
  await tap(page, "Record the round");
  await becomes(rounds, [40, 50, 60, 70]);
});

test("an empty round, or the same again, just after another phone's asks first", async () => {
  const { page, other, rounds } = await atRound();
  await other(30);
  await heading(page, "What did round 2 bring?");
  await sees(page, "Round 1: Gryffindor 30 points");
  const record = () => tap(page, "Record the round");
  assert.match(await saysNo(page, record), /Another phone has just entered this: Gryffindor 30/);
  await type(page, POINTS, 30);
  assert.match(await saysNo(page, record), /Yours would come after it/);
  assert.deepEqual(await rounds(), [30]);
});

test("a turn that was typed for one player is never offered for the other", async () => {
  const club = await Club.create();
  const match = await club.record(["Ann", "Ben"], { game: "dark_arts" });
  const page = await club.member("scorer", `${match.page}/table`);
  await choose(page, "Enter by", "Moves");
  await more(page, "Attack", 3);
  const moves = [{ type: "turn", seat: 0, attack: 2 }];
  await club.api("POST", `${match.path}/moves`, { game: "dark_arts", moves });
  await sees(page, "Ann’s turn: 2 attack");
  await heading(page, "Ann’s turn");
  await shows(page, ".docked button:enabled", ["Discard mine", "Put mine in its place"]);
});

test("a round that was saved offline and overtaken is not stored as the next", async () => {
  const { page, other, rounds } = await atRound();
  await type(page, POINTS, 40);
  await page.context().setOffline(true);
  await tap(page, "Record the round");
  await sees(page, "No connection");
  await other(30);
  await page.context().setOffline(false);
  await sees(page.getByRole("alert"), "so this was not saved");
  await page.reload();
  await sees(page, MOVED_ON);
  await heading(page, "What did round 1 bring?");
  assert.deepEqual([await typed(page, POINTS), await rounds()], ["40", [30]]);
});

test("a note from another phone does not disturb a round that is being typed", async () => {
  const { club, match, page, rounds } = await atRound();
  await type(page, POINTS, 40);
  await club.api("PATCH", match.path, { notes: "Tense" });
  await sees(page, "Notes: none → “Tense”");
  await tap(page, "Record the round");
  await becomes(rounds, [40]);
});

test("a sheet that was begun before a round does not drop that round", async () => {
  const { page } = await atRound();
  await choose(page, "Enter by", "Sheet");
  await more(page, "Potions, Dev");
  await choose(page, "Enter by", "Round");
  await type(page, POINTS, 40);
  await tap(page, "Record the round");
  await heading(page, "What did round 2 bring?");
  await choose(page, "Enter by", "Sheet");
  await sees(page, "Round 1: Gryffindor 40 points");
  await tap(page, "Keep mine");
  await tap(page, "Save the result");
  // Dev is potion master, for 120.
  await shows(page, ".outcome .score", ["120", "40", "0", "0"]);
});

test("a round by hand says that it replaces the round's moves", async () => {
  const rewards = "points_10 points_10 points_20 points_40 potion potion favour favour".split(" ");
  const { page, rounds } = await atRound([{ type: "reveal", rewards }]);
  await sees(page, "Part of round 1 was entered by moves.");
  await type(page, POINTS, 10);
  assert.match(await saysNo(page, () => tap(page, "Record the round")), /replaces the moves/);
  assert.deepEqual(await rounds(), []);
});

test("a draft that comes back says so, and can be discarded", async () => {
  const { page } = await atRound();
  await type(page, POINTS, 40);
  await page.reload();
  await sees(page, "This is a draft from");
  assert.equal(await typed(page, POINTS), "40");
  await tap(page, "Discard it");
  await page.reload();
  assert.equal(await typed(page, POINTS), "0");
  assert.equal(await page.getByText("This is a draft").count(), 0);
});

test("an unsent round shows on the wall and is sent from there, or handed back", async () => {
  const { club, match, page, other, rounds } = await atRound();
  const leaveUnsent = async (/** @type {number} */ points) => {
    await page.route("**/moves", (route) => route.abort());
    await type(page, POINTS, points);
    await tap(page, "Record the round");
    await sees(page, "No connection");
    await page.goto(club.wall);
    await sees(page, /Not sent yet: What did round \d bring\? \(Ann, Ben, Cleo and Dev\)/);
  };
  await leaveUnsent(40);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await sees(page, "Now sent");
  await page.goto(`${match.page}/table`);
  await heading(page, "What did round 2 bring?");
  assert.deepEqual([await typed(page, POINTS), await rounds()], ["0", [40]]);

  await leaveUnsent(50);
  await other(60);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await sees(page, "Not saved: What did round 2 bring?");
  await follow(page, "See why");
  await sees(page, "Round 2: Gryffindor 60 points");
  assert.deepEqual([await typed(page, POINTS), await rounds()], ["50", [40, 60]]);
});

test("an entry that a revoked sign-in stops is sent after the next sign-in", async () => {
  const { club, page, rounds } = await atRound();
  await page.route("**/moves", (route) => route.abort());
  await type(page, POINTS, 40);
  await tap(page, "Record the round");
  await sees(page, "No connection");
  await club.api("DELETE", `/tokens/${(await club.list("/tokens")).at(-1).id}`);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await sees(page, "Your sign-in may have expired or been revoked.");
  await page.goto(`/sign-in#token=${club.token}`);
  await becomes(rounds, [40]);
});
