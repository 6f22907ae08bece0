import assert from "node:assert/strict";
import { test } from "node:test";

import { Club, saysNo } from "../harness/site.js";
import {
  becomes,
  choose,
  follow,
  group,
  sees,
  shows,
  tap,
  tick,
  type,
  unfold,
} from "../harness/taps.js";
import { favouritesWin, nextRound, playRounds, setUp } from "../harness/tournaments.js";

const FOUR = ["Ann", "Ben", "Cleo", "Dev"];

/** @param {Club} club @param {string} path @param {number} rounds */
async function finish(club, path, rounds) {
  await playRounds(club, path, rounds - 1);
  await favouritesWin(club, path, rounds);
}

test("a void that takes a tournament's winner away asks first, and is refused once it is closed", async () => {
  const club = await Club.create({ players: FOUR });
  const cup = await setUp(club, "knockout");
  await finish(club, cup, 2);
  const scorer = await club.member("scorer", club.wall + cup);
  await follow(scorer, "The game");
  await follow(scorer, "Correct or void");
  await choose(scorer, "What to correct", "Void");
  const question = await saysNo(scorer, () => tap(scorer, "Void it"));
  assert.match(String(question), /“Spring Open” no longer has a winner/);
  await sees(scorer, "Nothing was changed.");

  const owner = await club.member("owner", `${club.wall}${cup}/run`);
  await unfold(owner, "Entrants");
  await sees(owner, "1. Ann");
  assert.equal(await owner.getByText(/^(Withdraw|Late entry)$/).count(), 0);
  await tap(owner, "Close the tournament");
  await sees(owner, "its results are final");
  await tap(scorer, "Void it");
  await sees(scorer, "which is closed");

  await tap(owner, "Reopen the tournament");
  await sees(owner, "The tournament is open again.");
  await tap(scorer, "Void it");
  await becomes(async () => (await club.api("GET", cup)).status, "running");
});

test("a penalty outdates the draft of a Swiss, which is then paired again", async () => {
  const club = await Club.create({ players: FOUR });
  const swiss = await setUp(club, "swiss");
  await nextRound(club, swiss);
  await favouritesWin(club, swiss, 1);
  const owner = await club.member("owner", `${club.wall}${swiss}/run`);
  await tap(owner, "Pair round 2");
  await sees(owner, "Round 2: a draft");
  await unfold(owner, "Penalties and bonuses");
  await owner.getByRole("combobox", { name: "Player", exact: true }).selectOption("Ann");
  await type(owner, "Reason", "Slow play");
  await tap(owner, "Add it");
  await sees(owner, "The standings have changed since round 2 was drafted.");
  await tap(owner, "Pair again");
  await tap(owner, "Publish");
  await sees(owner, "Round 2 is published.");
  await follow(owner, "Pairings and standings");
  await sees(owner, /penalty/i);
});

test("an owner sets up a division, and a play-off among its last two with a longer final", async () => {
  const club = await Club.create({ players: FOUR });
  await club.beats("Ann", "Ben");
  await club.beats("Cleo", "Dev");
  const owner = await club.member("owner", `${club.wall}/manage/seasons`);
  await tap(owner, "Add a season");
  await type(owner, "Name", "Division 1");
  await type(owner, "First day", "2025-01-01");
  await type(owner, "Last day", "2025-12-31");
  await unfold(owner, "Only some players");
  for (const name of ["Ann", "Ben", "Cleo"]) await tick(owner, name);
  await tap(owner, "Save the season");
  await follow(owner, "Division 1");
  await shows(owner, ".standings tbody th a", ["Ann", "Ben", "Cleo"]);

  await owner.goto(`${club.wall}/new-tournament`);
  await type(owner, "Name", "Play-off");
  await choose(owner, "Game", "Magistrar");
  await choose(owner, "Format", "Knockout");
  await unfold(owner, "Qualifiers from an earlier stage");
  await tick(group(owner, "Qualify from"), "Division 1");
  await tick(group(owner, "From the bottom.*"), "Division 1");
  await type(owner, "How many from each", 2);
  await choose(owner, "The final", "Best of 3");
  await tap(owner, "Set it up");
  await tap(owner, "Pair round 1");
  await shows(owner, ".pairings .player", ["Ben", "Cleo"]);
  await follow(owner, "Pairings and standings");
  await sees(owner, "final best of 3");
});

test("letting a game stand asks first, and the honours of its year print without their menus", async () => {
  const club = await Club.create({ players: FOUR });
  const cup = await setUp(club, "knockout");
  await finish(club, cup, 2);
  const [semiFinal] = (await club.api("GET", `${cup}/rounds/1`)).tables[0].match_ids;
  await club.api("PATCH", `/matches/${semiFinal}`, { players: ["Dev", "Ann"] });
  const owner = await club.member("owner", `${club.wall}${cup}/run`);
  assert.match(String(await saysNo(owner, () => tap(owner, "Let it stand"))), /Ann and Ben/);
  assert.equal((await club.api("GET", cup)).conflicts.length, 1);
  await tap(owner, "Let it stand");
  await sees(owner, "Won by Ann");

  await owner.goto(`${club.wall}/honours`);
  await follow(owner, "2025");
  await sees(owner, / · 2025$/);
  await owner.emulateMedia({ media: "print" });
  await sees(owner, "Spring Open");
  assert.equal(await owner.locator("nav, .on-screen").filter({ visible: true }).count(), 0);
});
