// What is typed on a tournament's pages belongs to the game or the round that it was typed for.

import assert from "node:assert/strict";
import { test } from "node:test";

import { azul } from "../harness/plays.js";
import { Club, loseAnswers, saysNo } from "../harness/site.js";
import {
  becomes,
  choose,
  group,
  heading,
  sees,
  shows,
  tap,
  tick,
  type,
  typed,
  unfold,
} from "../harness/taps.js";
import { favouritesWin, namesOf, nextRound, setUp } from "../harness/tournaments.js";

/** @import { Page } from "playwright-core" */

/**
 * A scorer's phone at the first table of a new tournament, where Ann meets Dev.
 * @param {object} [more] Fields of the tournament.
 */
async function atTable(more) {
  const club = await Club.create();
  const path = await setUp(club, "knockout", more);
  const table = (await nextRound(club, path)).tables[0]?.id;
  const page = await club.member("scorer", `${club.wall}${path}/tables/${table}`);
  const games = async () => (await club.api("GET", `${path}/tables/${table}`)).match_ids.length;
  return { club, path, table, page, games };
}

/** @param {Page} page @param {string} name */
const offers = (page, name) => page.getByRole("button", { name, exact: true }).isVisible();

test("a game of a series that another phone has reported is not stored as the next", async () => {
  const { club, path, page, games } = await atTable({ best_of: 5 });
  await choose(page, "Enter", "Only the winner");
  await choose(page, "Who won\\?", "Ann");
  await favouritesWin(club, path, 1);
  await sees(page, "The table has moved on since you typed");
  await shows(page, ".pairings li li", ["Ann 1", "Dev 0"]);
  await heading(page, "Game 1: Ann plays first");
  assert.equal(await offers(page, "Save the result"), false);
  await tap(page, "Discard mine");
  await heading(page, "Game 2: Dev plays first");

  await favouritesWin(club, path, 1);
  await sees(page, "Another phone has just entered game 2.");
  await choose(page, "Enter", "Only the winner");
  await choose(page, "Who won\\?", "Ann");
  assert.match(await saysNo(page, () => tap(page, "Save the result")), /Is yours game 3\?/);
  assert.equal(await games(), 2);
});

test("a table's scores come back as a draft, and stay in sight when they are overtaken", async () => {
  const { club, table, page, games } = await atTable({ game: "other", title: "Azul" });
  await choose(page, "Enter", "Places and scores");
  await type(page, "Score, Ann", 46);
  await type(page, "Score, Dev", 71);
  await page.reload();
  await sees(page, "This is a draft from");
  await page.context().setOffline(true);
  await tap(page, "Save the result");
  await club.record(["Ann", "Dev"], azul(96, 71), { table });
  await page.context().setOffline(false);
  await sees(page, "The table has moved on since you typed");
  await sees(page, "Ann won.");
  assert.deepEqual([await typed(page, "Score, Ann"), await games()], ["46", 1]);
});

test("a table's result whose answer is lost is stored once", async () => {
  const { page, games } = await atTable({ best_of: 3 });
  await choose(page, "Enter", "Only the winner");
  await choose(page, "Who won\\?", "Dev");
  await loseAnswers(page, "**/v1/clubs/*/matches");
  await tap(page, "Save the result");
  await sees(page, "No connection");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await sees(page, "The result is saved.");
  await heading(page, "Game 2: Dev plays first");
  assert.deepEqual([await games(), await page.locator(".notice").count()], [1, 0]);
});

test("a game that was started elsewhere is given to its table, and taken off again", async () => {
  const { club, path, page, games } = await atTable({ game: "other", title: "Azul" });
  await club.record(["Ann", "Dev", "Ben"], azul(1, 2, 3));
  await club.record(["Dev", "Ann"], azul(71, 46));
  await sees(page, "at no table: 1. Dev 71, 2. Ann 46.");
  await tap(page, "It is this table’s");
  await sees(page, "Dev won.");
  await unfold(page, "A game does not belong here");
  await tap(page, "Take game 1 off the table");
  await becomes(games, 0);
  await club.api("DELETE", `${path}/rounds/1`);
  await sees(page, "There is no such table.");
});

test("a draft is not published without who was ticked, who is never away in a later round", async () => {
  const club = await Club.create();
  const path = await setUp(club, "swiss", { rounds: 3 });
  const owner = await club.member("owner", `${club.wall}${path}/run`);
  await tap(owner, "Pair round 1");
  await heading(owner, "Round 1: a draft");
  await unfold(owner, "Someone is away");
  await tick(group(owner, "Absent, for no points"), "Ben");
  await sees(owner, "The draft does not have these changes yet.");
  assert.equal(await offers(owner, "Publish"), false);
  await tap(owner, "Pair again");
  await tap(owner, "Publish");
  await sees(owner, "Round 1 is published.");
  await favouritesWin(club, path, 1);

  await unfold(owner, "Someone is away");
  await tick(group(owner, "Excused, for a draw"), "Cleo");
  await nextRound(club, path);
  await sees(owner, "your changes for round 2 are not in them");
  await favouritesWin(club, path, 2);
  await tap(owner, "Pair round 3");
  await heading(owner, "Round 3: a draft");
  /** @type {Api.TournamentRound[]} */
  const rounds = await club.list(`${path}/rounds`);
  const away = rounds.map(({ absent, excused }) => namesOf([...absent, ...excused]));
  assert.deepEqual(away, [["Ben"], [], []]);
});

test("whoever is absent in a round robin's draft stays so when it is paired again", async () => {
  const club = await Club.create();
  const path = await setUp(club, "round_robin");
  await club.api("POST", `${path}/rounds`, { absent: ["Dev"] });
  const owner = await club.member("owner", `${club.wall}${path}/run`);
  await tap(owner, "Pair again");
  await sees(owner, "Paired again.");
  await shows(owner, ".pairings li li", ["Ann", "Dev forfeit", "Ben", "Cleo"]);
});

test("a tournament's settings keep another owner's, and ask where both changed one", async () => {
  const club = await Club.create();
  const path = await setUp(club, "swiss");
  const owner = await club.member("owner", `${club.wall}${path}/run`);
  await unfold(owner, "Settings");
  await type(owner, "Name", "Summer Open");
  await club.api("PATCH", path, { name: "Autumn Open", rounds: 3 });
  await tap(owner, "Save");
  await sees(owner, "someone else changed “Name” to Autumn Open");
  await tap(owner, "Save");
  await sees(owner, "Saved.");
  const { name, rounds } = await club.api("GET", path);
  assert.deepEqual([name, rounds], ["Summer Open", 3]);
});

test("a set-up comes back as a draft, and finds a member who was just added", async () => {
  const club = await Club.create();
  const owner = await club.member("owner", `${club.wall}/new-tournament`);
  await type(owner, "Name", "Spring Open");
  await tap(owner, "Everyone");
  await owner.reload();
  await sees(owner, "This is a draft from");
  await club.api("POST", "/players", { name: "Jörg" });
  await tick(owner, "Jörg");
  await tap(owner, "Set it up");
  await sees(owner, "5 entrants");
  await heading(owner, "Spring Open");
  await owner.goto(`${club.wall}/new-tournament`);
  await heading(owner, "0 entrants");
});
