// What a scorer is shown and asked at the table, and the log in words.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE } from "../harness/chromium.js";
import { FOUR, STUPEFY, stupefyRound } from "../harness/plays.js";
import { Club, device, saysNo } from "../harness/site.js";
import {
  becomes,
  choose,
  follow,
  heading,
  sees,
  shows,
  tap,
  type,
  unfold,
} from "../harness/taps.js";

const REVEAL = {
  type: "reveal",
  rewards: "points_40 points_40 points_40 points_40 potion potion potion potion".split(" "),
};

/** A round in which all but Ann cast Protego, so that she picks every card. */
const ANNS_ROUND = [
  REVEAL,
  {
    type: "cast",
    spells: ["misspell", "protego", "protego", "protego"].map((spell) => ({ spell })),
  },
  ...[...REVEAL.rewards, "prefect"].map((reward) => ({ type: "take", seat: 0, reward })),
];

/** @param {{width: number, height: number}} viewport */
async function gridOfEight(viewport) {
  const players = [...FOUR, "Eva", "Kim", "Lou", "Max"];
  const club = await Club.create({ players });
  const houses = [...STUPEFY.setup.houses, ...STUPEFY.setup.houses];
  const match = await club.record(players, { game: "stupefy", setup: { houses } });
  const page = await club.member("scorer", `${match.page}/table`, { ...PHONE, viewport });
  await heading(page, "What did round 1 bring?");
  return page;
}

test("the grid of eight keeps its column heads in sight, and has buttons for a thumb", async () => {
  const page = await gridOfEight({ width: 375, height: 560 });
  await page.getByLabel("Potions, Max", { exact: true }).scrollIntoViewIfNeeded();
  const onTop = (/** @type {string} */ words) =>
    page
      .locator("form")
      .getByText(words, { exact: true })
      .evaluate((it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === it;
      });
  for (const words of ["What did round 1 bring?", "Potions", "Favours", "Delay tokens"])
    await becomes(() => onTop(words), true);
  const widths = await page
    .locator(".tally button")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().width));
  assert.deepEqual([widths.length, Math.min(...widths) >= 44], [56, true]);
});

test("a round of Stupefy! for eight fits one screen", async () => {
  const viewport = { width: 390, height: 844 };
  const page = await gridOfEight(viewport);
  const height = (await page.locator("form").boundingBox())?.height ?? Infinity;
  assert.ok(height <= viewport.height, `${height} pixels`);
});

test("a Stupefy at nobody asks first, and undo says what it took back", async () => {
  const club = await Club.create();
  const match = await club.record(FOUR, { ...STUPEFY, moves: [stupefyRound(30), REVEAL] });
  const page = await club.member("scorer", `${match.page}/table`);
  await choose(page, "Spell, Ben", "Stupefy");
  assert.equal(await saysNo(page, () => tap(page, "Cast")), "Did Ben cast Stupefy at nobody?");
  await choose(page, "Spell, Ben", "Misspell");
  await tap(page, "Undo");
  await sees(page, "Took back, from round 2: Turned up 4 × 40 points, 4 × potion.");
  await tap(page, "Undo");
  await sees(page, "Took back, from round 1: Gryffindor 30 points.");
});

test("no field, pointer or seat number reaches a scorer", async () => {
  const club = await Club.create({ players: [...FOUR, "Eva"] });
  const houses = [...STUPEFY.setup.houses, "gryffindor"];
  const match = await club.record([...FOUR, "Eva"], { game: "stupefy", setup: { houses } });
  const page = await club.member("scorer", `${match.page}/table`);
  const twins = "As the largest house, Gryffindor is assumed to start with a delay token a player.";
  await shows(page, ".warnings li", [twins]);
  await choose(page, "Enter by", "Round");
  await type(page, "Potions, Ben", 0.5);
  await tap(page, "Record the round");
  await shows(page, ".refusal", ["Ben’s potions must be a whole number."]);
  await choose(page, "Enter by", "Placings");
  await choose(page, "Place, Ben", "1");
  await tap(page, "Save the result");
  await shows(page, ".refusal", ["Give a place to everyone, or to nobody."]);
  await page.goto(match.page);
  await shows(page, ".warnings li", [twins]);
});

test("Magistrar shows whose row it is, and who won the duels", async () => {
  const club = await Club.create();
  const row = (/** @type {string} */ words) => words.split(" ");
  const moves = [
    { type: "draw", seat: 0, chips: row("light light light light light light") },
    { type: "draw", seat: 1, chips: row("dark dark dark dark dark dark") },
    { type: "place", seat: 0, spells: row("strong strong medium medium weak weak") },
    { type: "place", seat: 1, spells: row("weak weak weak weak medium strong") },
  ];
  const match = await club.record(["Ann", "Ben"], { game: "magistrar", moves });
  const page = await club.member("scorer", `${match.page}/table`);
  await sees(page, "Round 1: Ann won 4 duels (1, 2, 3 and 4); Ben won 2 duels (5 and 6).");
  await heading(page, "Ann’s chips");
  await choose(page, "Whose chips\\?", "Ben");
  await heading(page, "Ben’s chips");
});

test("anyone reads the log in words, and a scorer mends a round with a preview", async () => {
  const club = await Club.create();
  const moves = [stupefyRound(30), ...ANNS_ROUND, stupefyRound(10)];
  const match = await club.record(FOUR, { ...STUPEFY, moves });
  const visitor = await device();
  await visitor.goto(match.page);
  await follow(visitor, "Move by move");
  await sees(visitor, "Ann cast Misspell; Ben cast Protego");
  await shows(visitor, "section:has(.log) :is(h3, li:last-child)", [
    ...["Round 1", "Gryffindor 30 points", "Round 2", "Ann picked prefect"],
    ...["Round 3", "Gryffindor 10 points"],
  ]);

  const page = await club.member("scorer", `${match.page}/log`);
  const gryffindor = ".lines li:first-child > :last-child";
  await tap(page, /^Mend in round 1/);
  await type(page, "Point cards, Gryffindor", 80);
  // 30 + 160 + 10, and 120 as potion master.
  await shows(page, gryffindor, ["320 → 370"]);
  assert.equal((await club.api("GET", match.path)).version, 1);
  await tap(page, "Save the mend");
  await sees(visitor, "Gryffindor 80 points");

  await tap(page, /^Mend in round 2: Ann cast/);
  await choose(page, "Spell, Ben", "Misspell");
  await sees(page, "A later move would no longer fit: “Ann picked 40 points”.");
  await tap(page, "Cancel");
  await tap(page, "Enter round 2 by hand");
  await type(page, "Point cards, Gryffindor", 120);
  await shows(page, gryffindor, ["370 → 330"]);
  await tap(page, "Save the mend");
  await sees(visitor, "Gryffindor 120 points; Ann 4 potions");
  await page.goto(`${match.page}/correct`);
  await unfold(page, "Who changed what");
  await sees(page, "Round 1: Gryffindor 30 points → Gryffindor 80 points");
});
