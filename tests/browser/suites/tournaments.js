import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP } from "../harness/chromium.js";
import { Club, device, saysNo } from "../harness/site.js";
import {
  becomes,
  choose,
  follow,
  group,
  heading,
  sees,
  shows,
  tap,
  tick,
  type,
  unfold,
} from "../harness/taps.js";
import { favouritesWin, namesOf, nextRound, setUp } from "../harness/tournaments.js";

/** @import { Page } from "playwright-core" */

/** Their order in the alphabet is their order of strength. */
const NAMES = "Ann Ben Cleo Dev Eva Finn Gus Hana Ivo Jo Kim Lea Max Nia Ola Pia Quin Rui".split(
  " ",
);

/** The tournament of the page, as a path below the club's. @param {Page} page */
const pathOf = (page) => /\/tournaments\/[^/]+/.exec(page.url())?.[0] ?? "";

/** @param {Page} page @param {number} round */
async function publish(page, round) {
  await tap(page, `Pair round ${round}`);
  await heading(page, `Round ${round}: a draft`);
  await tap(page, "Publish");
  await sees(page, `Round ${round} is published.`);
}

/** @param {Page} page @param {string} winner */
async function report(page, winner) {
  await choose(page, "Enter", "Only the winner");
  await choose(page, "Who won\\?", winner);
  await tap(page, "Save the result");
}

test("an owner runs a Swiss of 11 into a best-of-three knockout of 4", async () => {
  const club = await Club.create({ players: NAMES.slice(0, 11) });
  const owner = await club.member("owner", `${club.wall}/tournaments`);
  await follow(owner, "Set up a tournament");
  await type(owner, "Name", "Spring Open");
  await choose(owner, "Game", "Magistrar");
  await tap(owner, "Everyone");
  await type(owner, "Rounds", 12);
  await tap(owner, "Set it up");
  await sees(owner, /choose a round robin/);
  await type(owner, "Rounds", 4);
  await tap(owner, "Set it up");
  await publish(owner, 1);
  const swiss = pathOf(owner);

  const wall = await device(DESKTOP);
  await wall.goto(club.wall);
  await sees(wall, "Bye: Kim");
  const television = await device(DESKTOP);
  await television.clock.setFixedTime(0);
  await television.goto(`${club.wall}/tv`);
  await shows(television, '[aria-label="Spring Open, round 1"] li:is(:first-child, :last-child)', [
    "Ann v Finn Table 1",
    "Kim Bye",
  ]);
  await television.close();
  const scorer = await club.member("scorer", club.wall + swiss);
  await unfold(scorer, "Find your table");
  await follow(scorer, "Open Finn’s table");
  await report(scorer, "Ann");
  await sees(scorer, "Ann won.");
  await shows(wall, ".pairings .won", ["Ann 1"]);
  await follow(scorer, "Pairings and standings");
  await follow(scorer, "Play at table 2");
  await unfold(scorer, "Someone did not show");
  await tick(scorer, "Gus");
  await tap(scorer, "Record the forfeit");
  await sees(scorer, "A walkover for Ben.");
  await favouritesWin(club, swiss, 1);

  await unfold(owner, "Someone is away");
  await tick(group(owner, "Excused, for a draw"), "Kim");
  for (const round of [2, 3, 4]) {
    await publish(owner, round);
    await favouritesWin(club, swiss, round);
  }
  await sees(owner, "Won by Ann");
  const { rows } = await club.api("GET", `${swiss}/standings`);
  /** @type {string[]} */
  const [first = "", second = "", third = "", fourth = ""] = namesOf(
    rows.map((/** @type {Api.TournamentRow} */ row) => row.player),
  );
  await scorer.goto(club.wall + swiss);
  await shows(scorer, ".crosstable [data-result=excused]", ["Excused"]);

  await follow(owner, "Set up the next stage");
  await type(owner, "Name", "Spring Finals");
  await choose(owner, "Each meeting", "Best of 3");
  await tap(owner, "Set it up");
  await publish(owner, 1);
  const finals = pathOf(owner);
  await shows(owner, ".pairings .player", [first, fourth, second, third]);
  await follow(owner, "Open table 1");
  for (const [game, [opens, wins]] of [
    [first, first],
    [fourth, fourth],
    [first, fourth],
  ].entries()) {
    await heading(owner, `Game ${game + 1}: ${opens} plays first`);
    await report(owner, wins ?? "");
  }
  await sees(owner, `${fourth} won.`);
  await shows(owner, ".pairings li li", [`${first} 1`, `${fourth} 2`]);
  for (let game = 1; game <= 2; game++) await favouritesWin(club, finals, 1);
  await owner.goto(`${club.wall}${finals}/run`);
  await publish(owner, 2);
  const finalists = [fourth, [second, third].sort()[0] ?? ""];
  await shows(wall, ".bracket > :last-child .player", finalists);
  for (let game = 1; game <= 2; game++) await favouritesWin(club, finals, 2);
  await sees(owner, `Won by ${finalists.sort()[0]}`);
  await sees(wall, `Spring Finals Won by ${finalists[0]}`);
  await wall.goto(`${club.wall}/honours`);
  await sees(wall, "Spring Finals");
});

test("a Stupefy! event of 18 starts each game with its seats and houses", async () => {
  const club = await Club.create({ players: NAMES });
  const owner = await club.member("owner", `${club.wall}/new-tournament`);
  await type(owner, "Name", "House Night");
  await choose(owner, "Game", "Stupefy!");
  await tap(owner, "Everyone");
  await type(owner, "Most at a table", 6);
  await tap(owner, "Set it up");
  await publish(owner, 1);
  const path = pathOf(owner);

  const player = await club.member("scorer", club.wall + path);
  await follow(player, "Play at table 2");
  await tap(player, "Start the match");
  await sees(player, "Round 1 of 8");
  const [match] = await club.list("/matches");
  const table = (await club.api("GET", `${path}/rounds/1`)).tables[1];
  assert.deepEqual(
    [match.table, match.players, match.setup.houses],
    [table.id, table.players, table.houses],
  );
  await choose(player, "Enter by", "Placings");
  for (const [at, field] of (await player.getByLabel(/^Score, /).all()).entries())
    await field.fill(String(100 * at));
  await tap(player, "Save the result");
  await sees(player, "The result");
  await favouritesWin(club, path, 1);

  for (const round of [2, 3]) {
    await publish(owner, round);
    await favouritesWin(club, path, round);
  }
  await sees(owner, /^Won by/);
  await follow(owner, "Pairings and standings");
  await becomes(() => owner.locator(".crosstable td[data-result]").count(), 18 * 3);
  await follow(owner, "Pairings and result slips to print");
  await owner.emulateMedia({ media: "print" });
  await shows(owner, ".slip h2", ["Table 1", "Table 2", "Table 3"]);
  // Six players are three houses, and each house has one score.
  const slip = owner.locator(".slip").first();
  assert.equal(await slip.locator("tbody tr").count(), 3);
  assert.equal(await slip.locator("tbody th small").count(), 6);
  assert.equal(await owner.locator(".masthead").isVisible(), false);
});

test("an owner pairs by hand, and settles a conflict after a correction", async () => {
  const club = await Club.create({ players: NAMES.slice(0, 5) });
  const create = (/** @type {string} */ format) =>
    setUp(club, format, { entrants: NAMES.slice(0, 4) });
  const owner = await club.member("owner", `${club.wall}${await create("swiss")}/run`);
  await unfold(owner, "4 entrants");
  await owner.getByLabel("Late entry").selectOption({ label: "Eva" });
  await tap(owner, "Enter Eva");
  await unfold(owner, "Pair by hand");
  for (const name of ["Eva", "Ann"])
    await group(owner, "Tap a table’s players, the first to play first")
      .getByRole("checkbox", { name })
      .click();
  await publish(owner, 1);
  await shows(owner, ".pairings .player", ["Eva", "Ann", "Cleo", "Ben"]);

  const cup = await create("knockout");
  for (const round of [1, 2]) {
    await nextRound(club, cup);
    await favouritesWin(club, cup, round);
  }
  const [semiFinal] = (await club.api("GET", `${cup}/rounds/1`)).tables[0].match_ids;
  await club.api("PATCH", `/matches/${semiFinal}`, { players: ["Dev", "Ann"] });
  await owner.goto(`${club.wall}${cup}/run`);
  await sees(owner, "Dev should have been there");
  await tap(owner, "Play it again");
  await shows(owner, ".pairings .player", ["Dev", "Ben"]);
});

test("a scorer seats whoever came, and starts a table", async () => {
  const club = await Club.create({ players: NAMES.slice(0, 8) });
  const page = await club.member("scorer", `${club.wall}/seating`);
  await tap(page, "Everyone");
  await choose(page, "Game", "Stupefy!");
  await type(page, "Most at a table", 4);
  await unfold(page, "Someone new?");
  await type(page, "New player’s name", "Zoe");
  assert.match(await saysNo(page, () => tap(page, "Seat them")), /You typed “Zoe”/);
  await type(page, "New player’s name", "");
  await tap(page, "Seat them");
  await heading(page, "The tables");
  await type(page, "New player’s name", "Zoe");
  await tap(page, "Add and seat");
  await sees(page, "These are from before your changes");
  await tap(page, "Seat them again");
  await sees(page, /^Sitting out: \w+$/);
  const seated = await page.locator(".pairings > :last-child .player").allInnerTexts();
  await tap(page, "Play at table 2");
  await sees(page, "Round 1 of 8");
  assert.deepEqual(namesOf((await club.list("/matches"))[0].players), seated);
});
