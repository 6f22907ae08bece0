// A match of each game, recorded on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP } from "../harness/chromium.js";
import { FOUR, STUPEFY } from "../harness/plays.js";
import { Club, device } from "../harness/site.js";
import {
  choose,
  follow,
  group,
  heading,
  more,
  sees,
  shows,
  standingsAre,
  tap,
  tick,
  type,
  typed,
  unfold,
} from "../harness/taps.js";

/** @import { Page } from "playwright-core" */

/**
 * @param {Club} club
 * @param {string} game Part of its title.
 * @param {string[]} players
 */
async function seated(club, game, players) {
  const page = await club.member("scorer", `${club.wall}/new`);
  await page.getByRole("radio", { name: game }).check();
  for (const name of players) await tick(page, name);
  return page;
}

/**
 * @param {Page} page
 * @param {string} noun
 * @param {string} row
 */
async function fillRow(page, noun, row) {
  for (const [index, name] of row.split(" ").entries())
    await choose(page, `${noun} ${index + 1}`, name);
}

test("Stupefy!: move by move, then round by round, while the wall keeps up", async () => {
  const club = await Club.create();
  const wall = await device(DESKTOP);
  await wall.goto(club.wall);
  await sees(wall, "No results here yet.");
  const page = await seated(club, "Stupefy!", ["Ann", "Ben", "Cleo"]);
  await tap(page, "Start the match");
  await sees(page.getByRole("alert"), "takes 4 to 8 players; you have seated 3");
  await tick(page, "Dev");
  await tap(page, "Start the match");
  await sees(wall, "Round 1 of 8");

  await choose(page, "Enter by", "Moves");
  await type(page, "40 points", 4);
  await more(page, "Potion", 3);
  await tap(page, "Reveal");
  await sees(page.getByRole("alert"), /\b7\b/);
  assert.equal(await typed(page, "40 points"), "4");
  await more(page, "Favour");
  await tap(page, "Reveal");

  await choose(page, "Spell, Ann", "Stupefy");
  await choose(page, "At, Ann", "Ben");
  await choose(page, "Spell, Dev", "Protego");
  await tap(page, "Cast");
  await heading(page, "Ann picks a card");
  await tap(page, /^Favour/);
  await heading(page, "Cleo picks a card");
  await tap(page, "Undo");
  const picks = ["40", "40", "40", "Favour", "40", "Potion", "Potion", "Potion", "Prefect"];
  for (const [index, pick] of picks.entries()) {
    await heading(page, `${index % 2 ? "Cleo" : "Ann"} picks a card`);
    await tap(page, new RegExp(`^${pick}`));
  }
  // Cleo has 40, a favour for 10, and the most potions for 120. Ben is the latecomer.
  await shows(page, ".scoreboard .score", ["120", "−50", "170", "0"]);
  await sees(page, /assumed numbers.*favour table/);

  await choose(page, "Enter by", "Round");
  for (let round = 2; round <= 8; round++) {
    await heading(page, `What did round ${round} bring?`);
    await more(page, "Point cards, Gryffindor");
    await tap(page, "Record the round");
  }
  await shows(page, ".outcome .score", ["190", "170", "0", "−50"]);
  await standingsAre(wall, [
    ["Ann", 3],
    ["Cleo", 0],
    ["Dev", 0],
    ["Ben", 0],
  ]);
  await shows(wall, ".cup .house", ["Gryffindor", "Ravenclaw", "Slytherin", "Hufflepuff"]);

  await tap(page, "Undo");
  await heading(page, "What did round 8 bring?");
  assert.equal(await typed(page, "Point cards, Gryffindor"), "10");
  await standingsAre(wall, []);
});

test("Magistrar: a refused row keeps what was tapped, and says why at its duel", async () => {
  const club = await Club.create();
  const page = await seated(club, "Magistrar", ["Ann", "Ben"]);
  await tick(page, "Mage cards");
  await tap(page, "Start the match");
  await choose(page, "Enter by", "Moves");
  await choose(page, "Whose chips\\?", "Ben");
  await fillRow(page, "Chip", "Dark Dark Dark Dark Dark Dark");
  await tap(page, "Record the chips");
  await heading(page, "Ann’s chips");
  await fillRow(page, "Chip", "Special Light Light Light Light Light");
  await tap(page, "Record the chips");

  await fillRow(page, "Spell", "Strong Strong Strong Strong Strong Strong");
  await tap(page, "Place the spells");
  const lastDuel = page.locator(".slot", { has: group(page, "Spell 6") });
  await sees(lastDuel.getByRole("alert"), "Ann has no strong spell left for duel 6");
  assert.equal(await page.getByRole("radio", { name: "Strong", checked: true }).count(), 6);
  await choose(page, "Spell 6", "Weak");
  await tap(page, "Place the spells");
  await heading(page, "Ben’s spells");
  await fillRow(page, "Spell", "Weak Weak Weak Weak Weak Medium");
  await tap(page, "Place the spells");
  await fillRow(page, "Direction", "Light");
  await tap(page, "Move the pawn");
  // Ann won five light steps and the marker, which is worth 2; Ben won one dark step.
  await shows(page, ".scoreboard .score", ["7", "1"]);

  await choose(page, "Enter by", "Card");
  await choose(page, "To whom", "Ben");
  await more(page, "Honoris", 2);
  await tap(page, "Record the card");
  await shows(page, ".scoreboard .score", ["7", "3"]);
  await choose(page, "Enter by", "Round");
  for (let round = 2; round <= 5; round++) {
    await heading(page, `What did round ${round} bring?`);
    await tap(page, "Less: Steps, Ben");
    await choose(page, "Takes the round marker", "Ben");
    await tap(page, "Record the round");
  }
  await shows(page, ".outcome .score", ["15", "7"]);
  await follow(page, "See the standings");
  await standingsAre(page, [
    ["Ben", 3],
    ["Ann", 0],
  ]);
});

test("Defence Against the Dark Arts: turn by turn", async () => {
  const club = await Club.create();
  const page = await seated(club, "Dark Arts", ["Ann", "Ben"]);
  await choose(page, "House, Ann", "Ravenclaw");
  await tap(page, "Start the match");
  await choose(page, "Enter by", "Moves");
  await more(page, "Attack", 3);
  await unfold(page, "Purchases and more");
  await more(page, "Influence");
  await page.getByRole("combobox", { name: "Bought" }).selectOption("reparo");
  await tap(page, "End the turn");
  await sees(page.getByRole("alert"), /influence/);
  await type(page, "Influence", 9);
  await tap(page, "End the turn");
  await heading(page, "Ben’s turn");
  await more(page, "Health");
  await tap(page, "End the turn");
  await shows(page, ".scoreboard small", ["0 of 7 back", "2 of 7 back"]);
  for (const attack of [5, 7]) {
    await heading(page, "Ann’s turn");
    await type(page, "Attack", attack);
    await tap(page, "End the turn");
    await tap(page, "Ann opens");
  }
  await heading(page, "Ann’s turn");
  await choose(page, "Enter by", "Round");
  await tap(page, "Ben");
  await heading(page, "Who won round 4?");
  await tap(page, "Ann");
  await shows(page, ".outcome .side", ["Place 1 Ann Ravenclaw 3", "Place 2 Ben 1"]);
  const [{ id }] = await club.list("/matches");
  assert.deepEqual((await club.list(`/matches/${id}/moves`))[0].move.bought, ["reparo"]);
});

test("a sheet or placings end a match, and one tap takes that back", async () => {
  const club = await Club.create();
  const round = { type: "declare_round", point_cards: { ravenclaw: 40 }, seats: [{}, {}, {}, {}] };
  const match = await club.record(FOUR, {
    ...STUPEFY,
    rules: { potion_master_points: 70 },
    moves: [round],
  });
  const page = await club.member("scorer", `${match.page}/table`);
  await choose(page, "Enter by", "Sheet");
  await more(page, "Potions, Dev");
  await tap(page, "Save the result");
  await shows(page, ".outcome .score", ["70", "40", "0", "0"]);

  await tap(page, "Undo");
  await sees(page, "Round 2 of 8");
  assert.equal((await club.api("GET", match.path)).rules.potion_master_points, 70);
  await choose(page, "Enter by", "Placings");
  for (const [name, place] of Object.entries({ Ann: "2", Ben: "1", Cleo: "2", Dev: "4" }))
    await choose(page, `Place, ${name}`, place);
  await tap(page, "Save the result");
  await shows(page, ".outcome .who b", ["Ben", "Ann", "Cleo", "Dev"]);
});

test("any other game is saved as placings, with teams, a guest and a newcomer", async () => {
  const club = await Club.create();
  const page = await seated(club, "other game", ["Ann"]);
  await type(page, "Title", "Codenames");
  await choose(page, "How is it won\\?", "Highest score");
  await tap(page, "Add a guest");
  await unfold(page, "Someone new?");
  await type(page, "New player’s name", "Eve");
  await tap(page, "Add and seat");
  await tick(page, "We played in teams");
  await choose(page, "Eve’s team", "A");
  await type(page, "Score, Ann, Eve", 8);
  await type(page, "Score, Guest", 9.5);
  await tap(page, "Save the result");
  await heading(page, "Codenames");
  await shows(page, ".outcome .side", ["Place 1 Guest 9.5", "Place 2 Ann, Eve 8"]);
});

test("a game that has no module of forms is still entered as placings", async () => {
  const club = await Club.create();
  const match = await club.record(["Ann", "Ben"], { game: "magistrar" });
  const page = await club.member("scorer");
  const registry = { contentType: "text/javascript", body: "export const GAMES = {};" };
  await page.route("**/games/index.js", (route) => route.fulfill(registry));
  await page.goto(`${match.page}/table`);
  await shows(page, ".tabs label", ["Placings"]);
  await choose(page, "Place, Ann", "2");
  await choose(page, "Place, Ben", "1");
  await tap(page, "Save the result");
  await shows(page, ".outcome .who b", ["Ben", "Ann"]);
});
