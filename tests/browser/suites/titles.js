// How a title is won: asked once when it is new, and mended with a preview.

import assert from "node:assert/strict";
import { test } from "node:test";

import { azul } from "../harness/plays.js";
import { Club, saysNo } from "../harness/site.js";
import { choose, follow, heading, sees, shows, tap, tick, type } from "../harness/taps.js";
import { nextRound, setUp } from "../harness/tournaments.js";

const HOW = "How is it won\\?";

/** @param {Club} club */
const titlesOf = async (club) => (await club.list("/titles")).map(({ name, wins }) => [name, wins]);

/** @param {import("playwright-core").Page} page @param {string} title */
async function seatTwo(page, title) {
  await page.getByRole("radio", { name: "other game" }).check();
  for (const name of ["Ann", "Ben"]) await tick(page, name);
  await type(page, "Title", title);
}

test("a new title is not saved until the scorer says how it is won, and is asked about once", async () => {
  const club = await Club.create();
  const page = await club.member("scorer", `${club.wall}/new`);
  await seatTwo(page, "Hearts");
  await type(page, "Score, Ann", 104);
  await type(page, "Score, Ben", 35);
  await tap(page, "Save the result");
  await shows(page, ".refusal", ["Hearts is new to the club. Choose how it is won."]);
  assert.deepEqual(await titlesOf(club), []);
  await choose(page, HOW, "Lowest score");
  await tap(page, "Save the result");
  await shows(page, ".outcome .side", ["Place 1 Ben 35", "Place 2 Ann 104"]);

  await follow(page, "Play again");
  await sees(page, "then the lowest wins");
  assert.equal(await page.getByText("How is it won?").count(), 0);
});

test("two players lose a new title together, and place 2 for all in a contest is questioned", async () => {
  const club = await Club.create();
  await club.beats("Ann", "Ben");
  const page = await club.member("scorer", `${club.wall}/new`);
  await seatTwo(page, "Pandemic");
  await choose(page, HOW, "All together");
  await choose(page, "Result, Ann, Ben", "Lost");
  await tap(page, "Save the result");
  await sees(page, "Lost to the game");
  assert.deepEqual((await titlesOf(club))[1], ["Pandemic", "together"]);

  await follow(page, "Play");
  await seatTwo(page, "Azul");
  for (const name of ["Ann", "Ben"]) await choose(page, `Place, ${name}`, "2");
  assert.match(await saysNo(page, () => tap(page, "Save the result")), /Save it as a draw/);
});

test("a tournament and a table that chooses its game ask about a new title too", async () => {
  const club = await Club.create({ players: ["Ann", "Ben"] });
  const page = await club.member("owner", `${club.wall}/new-tournament`);
  await type(page, "Name", "Hearts Cup");
  await seatTwo(page, "Hearts");
  await tap(page, "Set it up");
  await sees(page, "Choose how it is won.");
  await choose(page, HOW, "Lowest score");
  await tap(page, "Set it up");
  await page.waitForURL(/\/run$/);

  const path = await setUp(club, "round_robin", { game: "other" });
  const [table] = (await nextRound(club, path)).tables;
  await page.goto(`${club.wall}${path}/tables/${table?.id}`);
  await type(page, "Title", "Golf");
  await choose(page, HOW, "Lowest score");
  await choose(page, "Enter", "Places and scores");
  await type(page, "Score, Ann", 72);
  await type(page, "Score, Ben", 68);
  await tap(page, "Save the result");
  await sees(page, "Ben won.");
  assert.deepEqual(await titlesOf(club), [
    ["Golf", "lowest"],
    ["Hearts", "lowest"],
  ]);
});

test("a merge shows which matches get another winner before it is made", async () => {
  const club = await Club.create();
  await club.api("POST", "/titles", { name: "Hearts", wins: "lowest" });
  const slip = await club.record(["Ann", "Ben"], { ...azul(104, 35), title: "Haerts" });
  const page = await club.member("owner", `${club.wall}/manage/titles`);
  await tap(page, "Edit Haerts");
  await page.getByRole("main").getByRole("combobox").selectOption({ label: "Hearts" });
  await tap(page, "Merge");
  await sees(page, "1 match would have other places.");
  assert.equal(await page.locator(".lines a").getAttribute("href"), slip.page);
  assert.equal((await club.api("GET", slip.path)).version, 1);

  await tap(page, "Merge for good");
  await sees(page, "1 match ranked again.");
  await page.goto(slip.page);
  await heading(page, "Hearts");
  await shows(page, ".outcome .side", ["Place 1 Ben 35", "Place 2 Ann 104"]);
});
