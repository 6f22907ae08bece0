import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { Club } from "../harness/site.js";
import { choose, sees, shows, tap, type, typed, unfold } from "../harness/taps.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page @param {string} name @param {string} text */
const pick = (page, name, text) =>
  page
    .getByLabel("File", { exact: true })
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

/** @param {Page} page @param {string} name */
const menuNamed = (page, name) => page.getByRole("combobox", { name, exact: true });

/** @param {Page} page @param {string} menu @param {string} label */
const say = (page, menu, label) => menuNamed(page, menu).selectOption({ label });

/** @param {Page} page @param {string[]} rows Each is a name, its games and its wins. */
const tableIs = (page, rows) => shows(page, ".import-table tbody tr", rows);

const DUELS = `date,game,Hôte,Invité,ButsH,ButsI,Salle
2026-02-03,Klask,Ann,Ben,3,1,17
2026-02-10,Klask,Ben,Cy,0,2,402
2026-02-17,Klask,Cy,Ann,4,5,96
`;

test("an import marks its guesses, follows the owner's answers, and remembers them", async () => {
  const club = await Club.create({ players: [] });
  const page = await club.member("owner", `${club.wall}/manage/files`);
  await pick(page, "duels.csv", DUELS);
  await shows(page, ".sheet-top small", ["", "", ...Array(5).fill("A guess")]);
  await tableIs(page, ["Ann 2 2", "Cy 2 1", "Ben 2 0"]);

  await say(page, "Column 5, ButsH", "Score 2");
  await sees(page.getByRole("alert"), "are taken for");
  await say(page, "Column 6, ButsI", "Score 1");
  await shows(page, ".sample li:first-child", ["Klask, 3 Feb 2026: 1. Ben (3), 2. Ann (1)"]);
  await tableIs(page, ["Ben 2 2", "Cy 2 1", "Ann 2 0"]);
  assert.deepEqual(await club.list("/matches"), []);
  await tap(page, "Import");
  await sees(page, "Imported 3 new matches");
  await sees(page, "The club remembers its reading.");

  await pick(page, "more.csv", `${DUELS}2026-02-24,Klask,Ann,Cy,0,6,8\n`);
  await sees(page, "This is the reading that the club confirmed before.");
  await tableIs(page, ["Ben 2 2", "Ann 3 1", "Cy 3 1"]);
});

test("an import waits for the columns that it cannot place, and can ignore them", async () => {
  const club = await Club.create({ players: [] });
  const page = await club.member("owner", `${club.wall}/manage/files`);
  const rows = "2026-03-01,Azul,20,64,Ann\n2026-03-02,Azul,70,31,Ben\n";
  await pick(page, "azul.csv", `date,game,Ann,Ben,Washes up\n${rows}`);
  await shows(page, ".sheet-top small", ["", "", "A guess", "A guess", "Open"]);
  await tap(page, "Preview");
  await sees(page.getByRole("alert"), "Say what the marked columns are");
  await tap(page, "Ignore the rest");
  await tableIs(page, ["Ann 2 1", "Ben 2 1"]);
});

test("an import asks what becomes of hidden rows, and the table follows", async () => {
  const club = await Club.create({ players: [] });
  const page = await club.member("owner", `${club.wall}/manage/files`);
  const file = fileURLToPath(new URL("../../data/hidden-rows.xlsx", import.meta.url));
  await page.getByLabel("File", { exact: true }).setInputFiles(file);
  await tableIs(page, ["Cy 2 2", "Ann 2 1", "Ben 2 0"]);
  await say(page, "Hidden rows: 2", "Skip them");
  await tableIs(page, ["Ann 1 1", "Ben 1 0"]);
  assert.deepEqual(await club.list("/matches"), []);
  await tap(page, "Import");
  await sees(page, "Imported 1 new match");
});

test("an import asks whether an empty row parts two tables, and the table follows", async () => {
  const club = await Club.create({ players: [] });
  const page = await club.member("owner", `${club.wall}/manage/files`);
  const sheet = "date,game,player,score\n2026-02-03,Go,Ann,9\n,,Ben,7\n\n,,Cy,8\n,,Di,4\n";
  await pick(page, "go.csv", sheet);
  await tableIs(page, ["Ann 1 1", "Cy 1 1", "Ben 1 0", "Di 1 0"]);
  await say(page, "An empty row between players", "Means nothing");
  await tableIs(page, ["Ann 1 1", "Ben 1 0", "Cy 1 0", "Di 1 0"]);
  await tap(page, "Import");
  await sees(page, "Imported 1 new match");
});

test("an import says so when its answers are too long for a request", async () => {
  const club = await Club.create({ players: [] });
  const page = await club.member("owner", `${club.wall}/manage/files`);
  await pick(page, "go.csv", "date,winner,loser\n2026-02-03,Ann,Ben\n");
  await sees(page.getByRole("alert"), "no game column");
  await type(page, "Game", "碁".repeat(8000));
  await tap(page, "Preview");
  await sees(page.getByRole("alert"), "too long to send at once");
});

const SCORES = "date,game,player1,score1,player2,score2\n";

test("an import maps a misspelt name, ends its options with their file, and is undone", async () => {
  const club = await Club.create({ players: ["Jörg"] });
  const page = await club.member("owner", `${club.wall}/manage/files`);
  await pick(page, "hearts.csv", "date,Jorg,Ben\n2026-02-03,12,40\n");
  await sees(page.getByRole("alert"), "no game column");
  await type(page, "Game", "Hearts");
  await tap(page, "Preview");
  await say(page, "How Hearts is won", "The lowest score wins");
  await tableIs(page, ["Jorg 1 1", "Ben 1 0"]);
  await sees(page, "Jorg: is that Jörg?");
  await tap(page, "Jorg is Jörg");
  await shows(page, ".new-players", ["Ben"]);
  await tap(page, "Import");
  await sees(page, "Imported 1 new match");
  assert.equal((await club.list("/players")).length, 2);
  assert.equal((await club.list("/titles"))[0].wins, "lowest");

  await pick(page, "azul.csv", `${SCORES}2026-02-10,Azul,Ann,12,Ben,40\n`);
  await shows(page, ".sample li", ["Azul, 10 Feb 2026: 1. Ben (40), 2. Ann (12)"]);
  assert.equal(await typed(page, "Game"), "");

  await page.getByRole("button", { name: /^Undo the import/ }).click();
  await sees(page, "This would remove 1 match, 1 player and 1 title");
  assert.equal((await club.list("/matches")).length, 1);
  await tap(page, "Undo it");
  await sees(page, "Removed 1 match");
  assert.deepEqual(await club.list("/matches"), []);
});

test("an import maps any name to any other in the club or in the file", async () => {
  const club = await Club.create({ players: ["Zoë", "Łucja", "Émile"] });
  const page = await club.member("owner", `${club.wall}/manage/files`);
  const duels = "2026-02-03,Go,Bne,Lu\n2026-02-04,Go,Ben,Zoë\n";
  await pick(page, "go.csv", `date,game,winner,loser\n${duels}`);
  await unfold(page, "A name is someone else’s");
  await menuNamed(page, "Name in the file").selectOption("Bne");
  const others = await menuNamed(page, "Bne is").locator("option").allTextContents();
  assert.deepEqual(others, ["Choose…", "Ben", "Émile", "Lu", "Łucja", "Zoë"]);
  await menuNamed(page, "Bne is").selectOption("Ben");
  await tableIs(page, ["Ben 2 2", "Lu 1 0", "Zoë 1 0"]);
  await menuNamed(page, "Name in the file").selectOption("Lu");
  await menuNamed(page, "Lu is").selectOption("Łucja");
  await shows(page, ".sample li:first-child", ["Go, 3 Feb 2026: 1. Ben, 2. Łucja"]);
  await tap(page, "Import");
  await sees(page, "Imported 2 new matches");
  assert.equal((await club.list("/players")).length, 4);
});

test("an import asks about a repeat under the name of its control, and an undo is tried again", async () => {
  const club = await Club.create({ players: [] });
  const page = await club.member("owner", `${club.wall}/manage/files`);
  await pick(page, "azul.csv", `${SCORES}2026-02-10,Azul,Ann,12,Ben,40\n`);
  await tap(page, "Import");
  await sees(page, "Imported 1 new match");
  await pick(page, "mended.csv", `${SCORES}2026-02-10,Azul,Ann,42,Ben,40\n`);
  await sees(page.getByRole("alert"), /repeats/i);
  await choose(page, "Repeats", "Mend the earlier matches");
  await tap(page, "Import");
  await sees(page, "Imported 0 new matches");

  const undoOldest = async (/** @type {RegExp} */ name) => {
    await page.getByRole("button", { name }).last().click();
    await tap(page, "Undo it");
    await sees(page, /^Removed/);
  };
  await undoOldest(/^Undo the import/);
  await sees(page, "It has been changed since.");
  await undoOldest(/^Undo the import/);
  await undoOldest(/^Undo the rest/);
  await sees(page, "Removed 1 match, 2 players and 1 title");
});
