import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { FOUR, STUPEFY_SHEET } from "../harness/plays.js";
import { Club } from "../harness/site.js";
import {
  becomes,
  choose,
  follow,
  heading,
  sees,
  shows,
  standingsAre,
  tap,
  tick,
  type,
  typed,
  unfold,
} from "../harness/taps.js";

test("an owner adds, renames, merges, archives and anonymises players", async () => {
  const club = await Club.create({ players: ["Ann", "Anne", "Ben"] });
  await club.beats("Anne", "Ben");
  const page = await club.member("owner", `${club.wall}/manage/players`);
  await type(page, "New player’s name", "ann");
  await tap(page, "Add");
  await page.getByRole("alert").waitFor();
  await type(page, "New player’s name", "Cleo");
  await tap(page, "Add");
  await tap(page, "Edit Cleo");
  await type(page, "Name", "Clea");
  await tap(page, "Rename");
  await sees(page, "Clea");
  await tap(page, "Edit Anne");
  await page.getByRole("main").getByRole("combobox").selectOption({ label: "Ann" });
  await tap(page, "Merge");
  await shows(page, ".rows a", ["Ann", "Ben", "Clea"]);
  await tap(page, "Edit Clea");
  await tap(page, "Archive");
  await sees(page, /^Archived$/);
  await tap(page, "Edit Ben");
  await tap(page, "Anonymise");
  await tap(page, "Erase the name");
  await page.getByRole("link", { name: "Ben" }).waitFor({ state: "detached" });
  await follow(page, "Standings");
  await shows(page, ".standings tbody tr:first-child :is(a, .points)", ["Ann", "3"]);
});

test("an owner sets up a season, makes a token and changes the club", async () => {
  const club = await Club.create();
  await club.beats("Ann", "Ben");
  const page = await club.member("owner", `${club.wall}/manage/seasons`);
  await tap(page, "Add a season");
  await type(page, "Name", "The long one");
  await type(page, "First day", "2025-01-01");
  await type(page, "Last day", "2024-01-01");
  await unfold(page, "Points and tie-breaks");
  await type(page, "Win", 5);
  await tick(page, "4");
  await page.getByRole("checkbox", { name: "Buchholz" }).check();
  await tap(page, "Save the season");
  await sees(page.getByRole("alert"), "comes before the first");
  await type(page, "Last day", "2999-01-01");
  await tap(page, "Save the season");
  await tap(page, "Edit The long one");
  await unfold(page, "Points and tie-breaks");
  await type(page, "Loss", 0.5);
  await tap(page, "Save the season");
  await sees(page, "Add a season");
  const [{ tie_breaks, points_by_rank }] = await club.list("/seasons");
  assert.deepEqual(
    [tie_breaks, points_by_rank],
    [["wins", "head_to_head", "buchholz"], { 4: [3, 2, 1, 0] }],
  );

  await follow(page, "Sign-ins and tokens");
  await type(page, "Who or what holds it", "Our website");
  await tap(page, "Make the token");
  const reader = new Club(club.slug, await typed(page, "The token, shown only this once"));
  await follow(page, "The club");
  await type(page, "The club’s name", "Night Owls");
  await tap(page, "Save");
  await becomes(async () => (await reader.api("GET", "")).name, "Night Owls");
  await follow(page, "Standings");
  await standingsAre(page, [
    ["Ann", 5],
    ["Ben", 0.5],
  ]);
});

test("a match is corrected, voided and restored", async () => {
  const club = await Club.create();
  const match = await club.record(FOUR, STUPEFY_SHEET);
  const page = await club.member("owner", match.page);
  const stored = () => club.api("GET", match.path);
  await follow(page, "Correct or void");
  await type(page, "Point cards, Hufflepuff", 260);
  await tap(page, "Save the result");
  await shows(page, ".outcome .score", ["260", "220", "20", "−50"]);

  await choose(page, "What to correct", "Details");
  await type(page, "Date", "2025-03-05");
  await page.getByRole("combobox", { name: "Dev’s seat" }).selectOption({ label: "A guest" });
  await tap(page, "Save the details");
  await shows(page, ".outcome .who b", ["Ben", "Ann", "Cleo", "Guest"]);
  assert.equal((await stored()).played_on, "2025-03-05");
  await choose(page, "What to correct", "Set-up");
  await choose(page, "Guest’s house", "Ravenclaw");
  await tap(page, "Save the set-up");
  await shows(page, ".outcome .score", ["260", "220", "−30"]);

  await choose(page, "What to correct", "Void");
  await tap(page, "Void it");
  await heading(page, "This match is voided");
  await follow(page, "Matches");
  await sees(page, "No matches here.");
  await follow(page, "Voided matches");
  await follow(page.getByRole("listitem"), "Stupefy!");
  await follow(page, "Restore");
  await tap(page, "Restore it");
  await unfold(page, "Who changed what");
  await sees(page, "Restored Our owner");
  assert.equal((await stored()).voided, false);
});

test("the numbers on our box are previewed, then rescore the matches", async () => {
  const club = await Club.create();
  const match = await club.record(FOUR, STUPEFY_SHEET);
  const page = await club.member("owner");
  await follow(page, "Enter the numbers on your box");
  await type(page, "Points for the potion master", 60);
  await type(page, "1 favour", 10);
  await type(page, "2 favours", 30);
  await type(page, "Points that the latecomer loses", 50);
  await tap(page, "Preview the rescore");
  await shows(page, ".lines li", [
    "Ben place 2 → 1 200",
    "Ann place 1 → 2 220 → 160",
    "Cleo 20 → 30",
    "Dev −50",
  ]);
  assert.equal((await club.api("GET", match.path)).version, 1);
  const defaults = (await club.list("/rulesets")).filter((ruleset) => ruleset.default);
  assert.ok(defaults.every(({ rules }) => !("potion_master_points" in rules)));

  await tap(page, "Use them and rescore");
  await sees(page, "1 match rescored");
  await follow(page, "Standings");
  await standingsAre(page, [
    ["Ben", 3],
    ["Ann", 0],
    ["Cleo", 0],
    ["Dev", 0],
  ]);
  await sees(page, "publisher’s: delay token penalty, potion master tie, time turner tokens.");
  assert.equal((await club.record(FOUR, STUPEFY_SHEET)).rules.potion_master_points, 60);
});

test("a file is previewed, imported and exported", async () => {
  const club = await Club.create({ players: [] });
  const page = await club.member("owner", `${club.wall}/manage/files`);
  const buffer = Buffer.from("date,game,Ann,Ben\n03/04/2025,Azul,70,61\n05/04/2025,Azul,50,64\n");
  await page
    .getByLabel("File", { exact: true })
    .setInputFiles({ name: "plays.csv", mimeType: "text/csv", buffer });
  await sees(page.getByRole("alert"), /date.order/);
  await choose(page, "Date order", "Day first (dmy)");
  await shows(page, ".figures dd", ["2", "0", "0", "0", "2"]);
  assert.deepEqual(await club.list("/matches"), []);
  await tap(page, "Import");
  await sees(page, "Imported 2 new matches");
  assert.deepEqual(
    (await club.list("/matches")).map(({ played_on }) => played_on),
    ["2025-04-05", "2025-04-03"],
  );

  const saved = async (/** @type {string} */ button) => {
    const [download] = await Promise.all([page.waitForEvent("download"), tap(page, button)]);
    return readFile(await download.path(), "utf8");
  };
  assert.equal(JSON.parse(await saved("Everything, as JSON")).matches.length, 2);
  assert.match(await saved("The results, as CSV"), /2025-04-03,"Azul",.*Ann/);
});
