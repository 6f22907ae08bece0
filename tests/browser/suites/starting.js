// The start page: who sits where, and what a new match inherits.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FOUR, STUPEFY_SHEET, azul } from "../harness/plays.js";
import { Club, saysNo } from "../harness/site.js";
import {
  choose,
  follow,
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

const SIX = [...FOUR, "Eva", "Kim"];

/**
 * @param {Page} page
 * @param {string} game Part of its title.
 * @param {string[]} players
 */
async function seat(page, game, players) {
  await page.getByRole("radio", { name: game }).check();
  for (const name of players) await tick(page, name);
}

/** @param {Api.Match} match */
const namesIn = ({ players }) => players.map((player) => player?.name);

test("two tabs of the start page each save their own result", async () => {
  const club = await Club.create();
  const one = await club.member("scorer", `${club.wall}/new`);
  await seat(one, "other game", ["Ann", "Ben"]);
  const other = await one.context().newPage();
  await other.goto(`${club.wall}/new`);
  for (const [page, title] of /** @type {const} */ ([
    [one, "Azul"],
    [other, "Catan"],
  ])) {
    await type(page, "Title", title);
    await choose(page, "How is it won\\?", "Highest score");
    await type(page, "Score, Ann", 10);
    await type(page, "Score, Ben", 7);
    await tap(page, "Save the result");
    await heading(page, title);
  }
  assert.deepEqual(
    (await club.list("/matches")).map(({ title }) => title),
    ["Catan", "Azul"],
  );
});

test("houses and the prefect stay with their players when one is swapped", async () => {
  const club = await Club.create({ players: SIX });
  const page = await club.member("scorer", `${club.wall}/new`);
  await seat(page, "Stupefy!", FOUR);
  await choose(page, "Ann’s house", "Slytherin");
  await choose(page, "Dev’s house", "Gryffindor");
  await choose(page, "First prefect", "Cleo");
  await page.getByRole("checkbox", { name: "Ben" }).uncheck();
  await tick(page, "Eva");
  await tap(page, "Start the match");
  await sees(page, "Round 1 of 8");
  const [match] = await club.list("/matches");
  assert.deepEqual(
    [namesIn(match), match.setup.houses, match.setup.prefect],
    [["Ann", "Cleo", "Dev", "Eva"], ["slytherin", "ravenclaw", "gryffindor", "hufflepuff"], 1],
  );
});

test("scores stay with their players when others come and go", async () => {
  const club = await Club.create();
  const page = await club.member("scorer", `${club.wall}/new`);
  await seat(page, "other game", ["Ann", "Ben", "Cleo"]);
  await type(page, "Score, Ben", 46);
  await type(page, "Score, Cleo", 71);
  await tick(page, "Dev");
  await page.getByRole("checkbox", { name: "Ann" }).uncheck();
  const scores = await Promise.all(
    ["Ben", "Cleo", "Dev"].map((name) => typed(page, `Score, ${name}`)),
  );
  assert.deepEqual(scores, ["46", "71", ""]);
});

test("six players start in three houses of two", async () => {
  const club = await Club.create({ players: SIX });
  const page = await club.member("scorer", `${club.wall}/new`);
  await seat(page, "Stupefy!", SIX);
  await tap(page, "Start the match");
  await shows(page, ".scoreboard b", ["Ann, Dev", "Ben, Eva", "Cleo, Kim"]);
});

test("a date and “does not count” from an earlier visit are shown, and can be discarded", async () => {
  const club = await Club.create();
  const page = await club.member("scorer", `${club.wall}/new`);
  await unfold(page, "Date, place and more");
  await type(page, "Date", "2025-03-14");
  await page.getByRole("checkbox", { name: "Counts in the standings" }).uncheck();
  await follow(page, "Matches");
  await follow(page, "Play");
  await sees(page, "This is a draft from");
  await shows(page, "summary .tag", ["14 Mar 2025", "Does not count"]);
  await tap(page, "Discard it");
  await seat(page, "Magistrar", ["Ann", "Ben"]);
  await tap(page, "Start the match");
  await sees(page, "Round 1 of 5");
  const [{ counts, played_on }] = await club.list("/matches");
  assert.deepEqual([counts, played_on > "2025-03-14"], [true, true]);
  await follow(page, "Play");
  await sees(page, "you have seated 0");
});

test("search finds accents, the archived and the just added, and a stray name asks first", async () => {
  const crowd = Array.from({ length: 38 }, (_, index) => `Member ${index + 1}`);
  const club = await Club.create({ players: [...crowd, "Jörg", "Łucja"] });
  await club.api("PATCH", `/players/${club.ids.Łucja}`, { archived: true });
  const page = await club.member("scorer", `${club.wall}/new`);
  await seat(page, "Magistrar", ["Member 38"]);
  const chips = "label:has([type=checkbox][name^=Tap])";
  await club.api("POST", "/players", { name: "Zoë" });
  for (const [sought, found] of Object.entries({
    lucja: "Łucja Archived",
    zoe: "Zoë",
    jorg: "Jörg",
  })) {
    await type(page, "Find a player", sought);
    await shows(page, `${chips}:not(:has(:checked))`, [found]);
  }
  await tick(page, "Jörg");
  await unfold(page, "Someone new?");
  await type(page, "New player’s name", "Otto");
  const question = await saysNo(page, () => tap(page, "Start the match"));
  assert.match(question, /You typed “Otto”, but nobody of that name is seated/);
  assert.deepEqual(await club.list("/matches"), []);
});

test("playing again keeps the seats, the houses and the title", async () => {
  const club = await Club.create();
  const setup = { houses: ["slytherin", "hufflepuff", "ravenclaw", "gryffindor"], prefect: 2 };
  const first = await club.record(FOUR, { ...STUPEFY_SHEET, setup });
  const page = await club.member("scorer", `${first.page}/table`);
  await tap(page, "Play again");
  await sees(page, "Round 1 of 8");
  const [again] = await club.list("/matches");
  assert.deepEqual([namesIn(again), again.setup, again.status], [FOUR, first.setup, "in_progress"]);

  await page.goto((await club.record(["Dev", "Ann"], azul(71, 46))).page);
  await follow(page, "Play again");
  const shown = await Promise.all(
    ["Title", "Score, Dev", "Score, Ann"].map((name) => typed(page, name)),
  );
  assert.deepEqual(shown, ["Azul", "", ""]);
});

test("a title's own way of winning holds on the start page and in a correction", async () => {
  const club = await Club.create();
  await club.api("POST", "/titles", { name: "Hearts", wins: "lowest" });
  await club.api("POST", "/titles", { name: "Pandemic", wins: "together" });
  const page = await club.member("scorer", `${club.wall}/new`);
  await seat(page, "other game", ["Ann", "Ben"]);
  await tap(page, "Hearts");
  await sees(page, "then the lowest wins");
  await type(page, "Score, Ann", 101);
  await type(page, "Score, Ben", 12);
  await tap(page, "Save the result");
  await shows(page, ".outcome .side", ["Place 1 Ben 12", "Place 2 Ann 101"]);
  await follow(page, "Correct or void");
  await type(page, "Score, Ann", 10);
  await tap(page, "Save the result");
  await shows(page, ".outcome .side", ["Place 1 Ann 10", "Place 2 Ben 12"]);

  await follow(page, "Play");
  await seat(page, "other game", ["Ann", "Ben"]);
  await type(page, "Title", "pandemic");
  await choose(page, "Result, Ann, Ben", "Lost");
  await tap(page, "Save the result");
  await sees(page, "Lost to the game");
  await follow(page, "Ann");
  await shows(page, ".figures div:has-text('together')", ["Won together, of 1 0"]);
});
