import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { Club } from "../harness/site.js";
import {
  choose,
  follow,
  heading,
  sees,
  shows,
  standingsAre,
  tap,
  tick,
  type,
  unfold,
} from "../harness/taps.js";

/** @param {string} title @param {number[]} scores */
const scored = (title, scores) => ({
  game: "other",
  title,
  placings: scores.map((score, seat) => ({ seats: [seat], score })),
});

test("a misspelt title is merged, and the lowest score wins it after a preview", async () => {
  const club = await Club.create();
  await club.record(["Ann", "Ben"], scored("Hearts", [101, 12]));
  await club.record(["Ann", "Ben"], scored("Haerts", [100, 40]));
  const page = await club.member("owner", `${club.wall}/manage/titles`);
  await tap(page, "Edit Haerts");
  await page.getByRole("main").getByRole("combobox").selectOption({ label: "Hearts" });
  await tap(page, "Merge");
  await sees(page, "2 matches · Highest score · also Haerts");
  await tap(page, "Edit Hearts");
  await choose(page, "Who wins, Hearts", "Lowest score");
  await tap(page, "Save the title");
  await sees(page, "2 matches would have other places");
  await tap(page, "Save and rank them again");
  await sees(page, "2 matches ranked again.");
  await page.goto(club.wall);
  await standingsAre(page, [
    ["Ben", 6],
    ["Ann", 0],
  ]);
});

test("a season of one title gets a penalty, is closed, enters the honours and is reopened", async () => {
  const club = await Club.create({ players: ["Ann", "Jörg"] });
  await club.beats("Ann", "Jörg");
  await club.record(["Ann", "Jörg"], scored("Catan", [10, 7]));
  const page = await club.member("owner", `${club.wall}/manage/seasons`);
  await tap(page, "Add a season");
  await type(page, "Name", "Catan year");
  await type(page, "First day", "2025-01-01");
  await type(page, "Last day", "2025-12-31");
  await unfold(page, "Only some titles");
  await tick(page, "Catan");
  await tap(page, "Save the season");

  await tap(page, "Adjust or close Catan year");
  await page.getByRole("main").getByRole("combobox").selectOption({ label: "Ann" });
  await type(page, "Points", -4);
  await type(page, "Reason", "Moved the robber twice");
  await tap(page, "Add it");
  await sees(page, "−4 for Ann");
  await tap(page, "Close the season");
  await sees(page, "The season is closed");
  const saving = page.waitForEvent("download");
  await tap(page, "The table, for Excel");
  assert.match(await readFile(await (await saving).path(), "utf8"), /^\ufeffrank,.*\r\n1,"Jörg",/);

  // Ann's one win of Catan gave 3, less the 4. A second comes too late.
  await club.record(["Ann", "Jörg"], scored("Catan", [10, 2]));
  await follow(page, "Honours");
  await heading(page, "Catan year");
  await shows(page, ".podium :is(a, .score)", ["Jörg", "0", "Ann", "−1"]);
  await sees(page, "Best score");

  await page.goto(`${club.wall}/manage/seasons`);
  await sees(page, "Results changed since");
  await tap(page, "Final table of Catan year");
  await sees(page, "Ann: place 2, −1 points, 1 played → place 1, 2 points, 2 played");
  await tap(page, "Reopen the season");
  await sees(page, "The season is open again.");
  await follow(page, "See the table");
  await standingsAre(page, [
    ["Ann", 2],
    ["Jörg", 0],
  ]);
});

test("a list of players is added, and anonymising one leaves a month alone", async () => {
  const club = await Club.create({ players: [] });
  const days = { from: "2026-05-01", to: "2026-05-31" };
  for (const name of ["May 2026", "May’s cup"])
    await club.api("POST", "/seasons", { name, ...days });
  const page = await club.member("owner", `${club.wall}/manage/players`);
  await unfold(page, "Add many at once");
  await type(page, "One name on each line", "May\n\nBen\n");
  await tap(page, "Add them all");
  await shows(page, ".rows a", ["Ben", "May"]);
  await tap(page, "Edit May");
  await tap(page, "Anonymise");
  await page.getByRole("checkbox", { name: "May 2026" }).uncheck();
  await tap(page, "Erase the name");
  await sees(page, "Anonymous");
  const names = (await club.list("/seasons")).map(({ name }) => name);
  assert.deepEqual(names.sort(), ["***’s cup", "May 2026"]);
});
