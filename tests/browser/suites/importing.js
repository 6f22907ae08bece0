import assert from "node:assert/strict";
import { test } from "node:test";

import { Club } from "../harness/site.js";
import { choose, sees, shows, tap, type, typed, unfold } from "../harness/taps.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page @param {string} name @param {string} text */
const pick = (page, name, text) =>
  page
    .getByLabel("File", { exact: true })
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

/** @param {Page} page @param {string} column @param {string} label */
const say = (page, column, label) =>
  page.getByLabel(column, { exact: true }).selectOption({ label });

test("an owner says what a sheet's columns are, and sees the matches change", async () => {
  const club = await Club.create({ players: [] });
  const page = await club.member("owner", `${club.wall}/manage/files`);
  await pick(
    page,
    "duels.csv",
    "date,game,Hôte,Invité,ButsH,ButsI\n2026-02-03,Klask,Ann,Ben,3,1\n2026-02-10,Klask,Ben,Cy,0,2\n2026-02-17,Klask,Cy,Ann,4,5\n",
  );
  await sees(page.getByRole("alert"), "Say what each column is");
  assert.doesNotMatch(await page.getByRole("alert").innerText(), /columns=/);
  await tap(page, "Preview as shown");
  await shows(page, ".sample li:first-child", ["Klask, 3 Feb 2026: 1. Ann (3), 2. Ben (1)"]);

  await say(page, "Column 5, ButsH", "Score 2");
  await sees(page.getByRole("alert"), "are taken for");
  await say(page, "Column 6, ButsI", "Score 1");
  await shows(page, ".sample li:first-child", ["Klask, 3 Feb 2026: 1. Ben (3), 2. Ann (1)"]);
  await tap(page, "Import");
  await sees(page, "Imported 3 new matches");
  const [first] = (await club.list("/matches")).slice(-1);
  assert.equal(first.players[first.outcome.sides[0].seats[0]].name, "Ben");
});

test("a misspelt name is mapped, options end with their file, and an import is undone", async () => {
  const club = await Club.create({ players: ["Jörg"] });
  const page = await club.member("owner", `${club.wall}/manage/files`);
  await pick(page, "hearts.csv", "date,Jorg,Ben\n2026-02-03,12,40\n");
  await sees(page.getByRole("alert"), "no game column");
  await type(page, "Game", "Hearts");
  await choose(page, "The numbers are", "Scores, lowest wins");
  await tap(page, "Preview");
  await sees(page, "Jorg: is that Jörg?");
  await tap(page, "Jorg is Jörg");
  await shows(page, ".new-players", ["Ben"]);
  await tap(page, "Import");
  await sees(page, "Imported 1 new match");
  assert.equal((await club.list("/players")).length, 2);

  await pick(page, "azul.csv", "date,game,Ann,Ben\n2026-02-10,Azul,12,40\n");
  await shows(page, ".sample li", ["Azul, 10 Feb 2026: 1. Ben (40), 2. Ann (12)"]);
  assert.equal(await typed(page, "Game"), "");

  await page.getByRole("button", { name: /^Undo the import/ }).click();
  await sees(page, "This would remove 1 match, 1 player and 1 title");
  assert.equal((await club.list("/matches")).length, 1);
  await tap(page, "Undo it");
  await sees(page, "Removed 1 match");
  assert.deepEqual(await club.list("/matches"), []);
});

test("the menus for new names list the club by the alphabet, and count the names beyond them", async () => {
  const club = await Club.create({ players: ["Zoë", "Łucja", "Émile"] });
  const page = await club.member("owner", `${club.wall}/manage/files`);
  const endings = [..."bcdfghjklmnprstvw"].flatMap((letter) =>
    [..."aio"].map((end) => letter + end),
  );
  const duels = endings.map((ending) => `2026-02-03,Go,Ala${ending},Bere${ending}\n`);
  await pick(page, "go.csv", `date,game,winner,loser\n${duels.join("")}`);
  await unfold(page, "One of these is already in the club");
  await sees(page, "And 2 more, who can be merged after the import.");
  const options = page.getByLabel("Alaba is").locator("option");
  assert.deepEqual(await options.allTextContents(), ["A new player", "Émile", "Łucja", "Zoë"]);
});
