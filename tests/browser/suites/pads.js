// Score pads: making one, a game by categories, and Hearts on two phones.

import assert from "node:assert/strict";
import { test } from "node:test";

import { AVIARY } from "../harness/plays.js";
import { Club, device } from "../harness/site.js";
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
  typed,
  unfold,
} from "../harness/taps.js";

/** @import { Page } from "playwright-core" */

const HOW = "How is it won\\?";

/** @param {Club} club @param {string} title @param {string[]} players */
async function opening(club, title, players) {
  const page = await club.member("scorer", `${club.wall}/new`);
  await page.getByRole("radio", { name: "other game" }).check();
  await type(page, "Title", title);
  for (const name of players) await tick(page, name);
  return page;
}

/**
 * @param {Page} page
 * @param {string} row
 * @param {Record<string, string | number>} values By the side's name.
 */
async function fill(page, row, values) {
  for (const [name, value] of Object.entries(values)) await type(page, `${row}, ${name}`, value);
}

test("a scorer makes a pad, and scores a game by categories with a guest", async () => {
  const club = await Club.create();
  const page = await opening(club, "Aviary", ["Ann"]);
  await tap(page, "Add a guest");
  await unfold(page, "Make a score pad");
  for (let more = 0; more < 2; more++) await tap(page, "Add a row");
  /** @type {[name: string, way?: string, label?: string, points?: string][]} */
  const rows = [
    ["Birds"],
    ["Debts", "each", "Points", "-2"],
    ["Sets", "table", "Points for 1, 2, 3 …", "1, 4, 9, 16"],
    ["Road", "most", "Points", "10"],
    ["Food", "tie_break"],
  ];
  for (const [index, [name, way = "plain", label, points = ""]] of rows.entries()) {
    const row = group(page, `Row ${index + 1}`);
    await row.getByRole("textbox").first().fill(name);
    await row.getByLabel("Scores").selectOption(way);
    if (label) await type(row, label, points);
  }
  await tap(page, "Save the pad");
  await shows(page, ".refusal", ["Aviary is new to the club. Choose how it is won."]);
  await choose(page, HOW, "Highest score");
  await tap(page, "Save the pad");
  await shows(page, ".refusal", ["Choose who scores in a tie in the row Road."]);
  await page.getByLabel("In a tie").selectOption("nobody");
  await tap(page, "Save the pad");
  await becomes(async () => (await club.list("/titles"))[0]?.pad, AVIARY);

  await unfold(page, "Roles and guests");
  await type(page, "Name, Guest", "Zed");
  await type(page, "Role, Ann", "Owls");
  await tap(page, "Start the match");
  await fill(page, "Birds", { Ann: "20+9+9", Zed: 41 });
  await shows(page, ".pad-total", ["38", "41"]);
  await fill(page, "Debts", { Ann: 1 });
  await fill(page, "Sets", { Ann: 3 });
  await fill(page, "Road", { Ann: 5, Zed: 5 });
  await shows(page, ".pad-total", ["45", "41"]);
  await fill(page, "Road", { Zed: 2 });
  await shows(page, ".pad-total", ["55", "41"]);
  await tap(page, "Save the result");
  await shows(page, ".outcome .side", ["Place 1 Ann 55", "Place 2 Zed 41"]);
  await sees(page, "Sets × 3");

  const [{ id }] = await club.list("/matches");
  await page.goto(`${club.wall}/matches/${id}/correct`);
  await fill(page, "Birds", { Zed: 56 });
  await tap(page, "Save the result");
  await shows(page, ".outcome .side", ["Place 1 Zed 56", "Place 2 Ann 55"]);
  await choose(page, "What to correct", "Details");
  await type(page, "Minutes played", 45);
  await tap(page, "Save the details");
  await sees(page, "Saved.");

  const visitor = await device();
  await visitor.goto(`${club.wall}/matches/${id}`);
  await shows(visitor, ".outcome .side", ["Place 1 Guest 56", "Place 2 Ann (Owls) 55"]);
  await sees(visitor, "45 min");
});

test("Hearts is played to 100 on two phones, while the wall shows it", async () => {
  const club = await Club.create();
  const one = await opening(club, "Hearts", ["Ann", "Ben", "Cleo"]);
  await choose(one, HOW, "Lowest score");
  await unfold(one, "Make a score pad");
  await choose(one, "Start from", "Hands to 100");
  await tap(one, "Save the pad");
  await tap(one, "Start the match");
  await heading(one, "Round 1");
  const other = await club.member("scorer", new URL(one.url()).pathname);
  const wall = await device();
  await wall.goto(club.wall);

  /** @type {(page: Page, round: number, hand: Record<string, number>) => Promise<void>} */
  const record = async (page, round, hand) => {
    await heading(page, `Round ${round}`);
    await fill(page, "Points", hand);
    await tap(page, "Record the round");
  };
  await record(one, 1, { Ann: 25, Ben: 1 });
  await record(other, 2, { Ann: 24, Cleo: 2 });
  await shows(one, ".scoreboard .score", ["49", "1", "2"]);
  await shows(wall, ".matches .sides li", ["Ann 49", "Ben 1", "Cleo 2"]);
  await record(one, 3, { Ann: 26 });
  await heading(other, "Round 4");
  await tap(other, "Undo");
  await becomes(() => typed(other, "Points, Ann"), "26");
  await record(other, 3, { Ann: 25, Cleo: 1 });
  await record(one, 4, { Ann: 26 });
  for (const phone of [one, other])
    await shows(phone, ".outcome .side", ["Place 1 Ben 1", "Place 2 Cleo 3", "Place 3 Ann 100"]);

  await follow(one, "Read or mend the log");
  await tap(one, /^Mend in round 1/);
  await fill(one, "Points", { Ben: 4 });
  await sees(one, "1 → 4");
  await tap(other, "Play again");
  await shows(other, ".scoreboard .score", ["0", "0", "0"]);
});

test("teams play a title with no pad by rounds, until they finish", async () => {
  const club = await Club.create();
  const page = await opening(club, "Belote", ["Ann", "Ben", "Cleo", "Dev"]);
  await choose(page, HOW, "Highest score");
  await choose(page, "Enter by", "By rounds");
  await page.getByRole("checkbox", { name: "teams" }).check();
  await tap(page, "Start the match");
  await fill(page, "Points", { "Ann, Cleo": 62, "Ben, Dev": 100 });
  await tap(page, "Record the round");
  await choose(page, "Enter by", "Finish");
  await tap(page, "Finish the game");
  await shows(page, ".outcome .side", ["Place 1 Ben, Dev 100", "Place 2 Ann, Cleo 62"]);
});

test("a pad is handed to another club as text, and an owner changes it", async () => {
  const [ours, theirs] = [await Club.create(), await Club.create()];
  await ours.api("POST", "/titles", { name: "Aviary", pad: AVIARY });
  const giver = await opening(ours, "Aviary", []);
  await unfold(giver, "The pad as text");
  const text = await giver.getByLabel("JSON").inputValue();

  await theirs.api("POST", "/titles", { name: "Voliera", pad: { rows: [{ name: "Punti" }] } });
  const owner = await theirs.member("owner", `${theirs.wall}/manage/titles`);
  await tap(owner, "Edit Voliera");
  await unfold(owner, "Score pad");
  await unfold(owner, "The pad as text");
  await owner.getByLabel("JSON").fill(text.replace("each", "times"));
  await tap(owner, "Save the pad");
  await shows(owner, ".refusal", ["This text is not a pad that Duelbook can read."]);
  await owner.getByLabel("JSON").fill(text);
  await tap(owner, "Save the pad");
  await sees(owner, "Saved.");
  assert.deepEqual((await theirs.list("/titles"))[0].pad, AVIARY);
});

test("the running totals of every kind of row are those that the server gives", async () => {
  const club = await Club.create();
  const rows = [
    { name: "A", most: 10, tie: "shared" },
    { name: "B", fewest: -5, tie: "shared_up" },
    { name: "C", most: 100, tie: "everyone" },
    { name: "D", table: [1000, 3000] },
  ];
  await club.api("POST", "/titles", { name: "Mixed", pad: { rows } });
  const match = await club.record(["Ann", "Ben", "Cleo"], { game: "other", title: "Mixed" });
  const page = await club.member("scorer", `${match.page}/table`);
  await fill(page, "A", { Ann: 2, Ben: 2, Cleo: 2 });
  await fill(page, "B", { Cleo: 1 });
  await fill(page, "C", { Ann: 0 });
  await fill(page, "D", { Ann: 7, Ben: 1 });
  await shows(page, ".pad-total", ["3000", "1000", "3"]);
  await tap(page, "Save the result");
  await shows(page, ".outcome .score", ["3000", "1000", "3"]);
});
