// A club of 40 players, 600 matches and 30 titles: no list is cut, and a television shows it all.
// With SCREENSHOTS set to a folder, its pages are saved there.

import assert from "node:assert/strict";
import { test } from "node:test";

import { layoutFaults } from "../harness/layout.js";
import { STUPEFY, STUPEFY_SHEET, date, stupefyRound } from "../harness/plays.js";
import { Club } from "../harness/site.js";
import { becomes, follow, heading, sees, shows, tap, type, unfold } from "../harness/taps.js";
import { nextRound, playRounds, setUp } from "../harness/tournaments.js";

/** @import { Page } from "playwright-core" */

const PLAYERS = ["Ann", "Ben", "Cleo", "Dev", "Eva", "Jörg", "Łucja", "Wilhelmina"].flatMap(
  (name) =>
    ["Ash", "Birch", "Cedar", "Hornbeam", "Featherstonehaugh"].map((tree) => `${name} ${tree}`),
);
const [FIRST = "", SECOND = ""] = PLAYERS;
const RUNNING = 9;
const TELEVISION = { viewport: { width: 1920, height: 1080 } };

/**
 * Two matches a day from 1 January 2025. The first player wins the first 78, twice against each of
 * the others, and sits in no more; so they have 234 points, which nobody else can reach.
 */
async function build() {
  const club = await Club.create({ players: PLAYERS, isPublic: false });
  const other = (/** @type {number} */ index) => PLAYERS[1 + (index % 39)] ?? "";
  const four = (/** @type {number} */ index) => [0, 1, 2, 3].map((step) => other(index + step));
  for (let index = 0; index < 600; index++) {
    const played_on = new Date(Date.UTC(2025, 0, 1 + index / 2)).toISOString().slice(0, 10);
    const placings = [71, 46].map((score, seat) => ({ seats: [seat], score }));
    const play = { game: "other", title: `Game ${1 + (index % 30)}`, placings };
    const players =
      index < 78
        ? [FIRST, other(index)]
        : [other(index * index), other(index * index + 1 + (index % 38))];
    if (index < 590) await club.record(players, play, { played_on });
    else await club.record(four(index), STUPEFY_SHEET, { played_on });
  }
  for (let table = 0; table < RUNNING; table++)
    await club.record(
      four(4 * table),
      { ...STUPEFY, moves: [stupefyRound(40)] },
      { played_on: date() },
    );
  return club;
}

/** @type {Promise<Club> | undefined} */
let built;
const largeClub = () => (built ??= build());

/** @param {Page} page @param {string} name */
async function look(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/large-${name}.png`, fullPage: true });
  assert.deepEqual(await layoutFaults(page), [], name);
}

/** @param {Page} page @param {string} selector @param {number} expected */
const counts = (page, selector, expected) =>
  becomes(() => page.locator(selector).count(), expected);

/**
 * The indices of those elements that a television shows whole just now.
 * @param {Page} page
 * @param {string} selector
 */
const inSight = (page, selector) =>
  page.locator(selector).evaluateAll((items) =>
    items.flatMap((item, index) => {
      const own = item.getBoundingClientRect();
      const frame = item.closest(".turns, .fitted")?.getBoundingClientRect();
      const isIn =
        frame &&
        item.checkVisibility({ visibilityProperty: true }) &&
        own.left >= frame.left - 2 &&
        own.right <= frame.right + 2 &&
        own.bottom <= frame.bottom + 2;
      return isIn ? [index] : [];
    }),
  );

test("a large club's players, titles, rivals and running matches are all there", async () => {
  const club = await largeClub();
  const page = await club.member("scorer");
  await counts(page, ".standings tbody tr", 40);
  await counts(page, "[aria-labelledby=running] .matches > li", RUNNING);
  await look(page, "wall");
  await page.locator(".standings").getByRole("link", { name: FIRST }).click();
  await shows(page, ".place", ["Place 1 of 40, with 234 points"]);
  await counts(page, "[aria-labelledby=rivals] tbody tr", 39);
  await look(page, "player");
  await follow(page, `2 with ${SECOND}`);
  await shows(page, ".matches .when small", ["20 Jan 2025", "1 Jan 2025"]);

  await page.goto(`${club.wall}/matches?game=other`);
  await unfold(page, "All 30 titles");
  await look(page, "titles");
  await follow(page.locator("details"), "Game 30");
  await counts(page, ".matches > li", 19);
  await follow(page, "Play");
  await counts(page, "[type=checkbox][name^=Tap]", 40);
  await page.getByRole("radio", { name: "other game" }).check();
  await sees(page, "And 24 more: type part of a title.");
  await look(page, "start");
});

test("a large club's matches are found by month and player, and page both ways", async () => {
  const club = await largeClub();
  const page = await club.member("reader", `${club.wall}/matches`);
  const startsOn = (/** @type {string} */ day) =>
    shows(page, ".matches > li:first-child .when small", [day]);
  await unfold(page, "Month");
  await follow(page, "Mar 2025");
  await startsOn("31 Mar 2025");
  await follow(page, "Older matches");
  await startsOn("16 Mar 2025");
  await look(page, "matches");
  await follow(page, "Older matches");
  await shows(page, ".matches .when small", ["1 Mar 2025", "1 Mar 2025"]);
  await follow(page, "Newer matches");
  await startsOn("16 Mar 2025");
  await follow(page, "Newer matches");
  await startsOn("31 Mar 2025");
  assert.equal(await page.getByRole("link", { name: "Newer matches" }).count(), 0);

  const last = page.locator(".matches .title a").last();
  await last.scrollIntoViewIfNeeded();
  await last.click();
  await heading(page, "The result");
  await page.goBack();
  const isInSight = () =>
    last.evaluate((link) => link.getBoundingClientRect().bottom <= innerHeight);
  await becomes(isInSight, true);

  await unfold(page, "Player");
  await follow(page, FIRST);
  await sees(page, "No matches here.");
});

test("a television shows all of a large club in turn, with no hand", async () => {
  const club = await largeClub();
  const page = await club.member("reader", `${club.wall}/tv`, TELEVISION);
  await counts(page, ".places li", 40);
  await look(page, "television");
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 1080);

  const seen = new Set();
  const turn = () =>
    page.getByRole("heading", { name: "At the table now" }).getAttribute("data-turn");
  const turns = Number((await turn())?.split(" of ")[1]);
  // No list here has more turns than there are running matches.
  for (let step = 0; step < RUNNING; step++) {
    await page.clock.setFixedTime(step * 10_000);
    await becomes(turn, `${(step % turns) + 1} of ${turns}`);
    for (const index of await inSight(page, ".turns > li")) seen.add(index);
  }
  assert.equal(seen.size, 40 + RUNNING + 6);
});

test("a large club's other pages fit a phone", async () => {
  const club = await largeClub();
  const season = { name: "Spring", from: "2025-01-01", to: "2025-05-31" };
  await club.api("POST", `/seasons/${(await club.api("POST", "/seasons", season)).id}/close`);
  const page = await club.member("owner");
  for (const [path, text] of Object.entries({
    honours: "Game 30",
    seating: FIRST,
    "new-tournament": FIRST,
    "manage/players": FIRST,
    "manage/titles": "Game 30",
    "manage/seasons": "Spring",
  })) {
    await page.goto(`${club.wall}/${path}`);
    await sees(page, text);
    await look(page, path.replace("/", "-"));
  }
});

test("names stand in the order of the alphabet, with Ł beside L and 9 before 10", async () => {
  const club = await Club.create({ players: ["Zoë", "Łucja", "Mia", "Émile", "Kim", "Finn"] });
  const inOrder = ["Émile", "Finn", "Kim", "Łucja", "Mia", "Zoë"];
  const swiss = await setUp(club, "swiss");
  await nextRound(club, swiss);
  for (const name of ["Zoo", "Escape 10", "Ökoland", "Escape 9"])
    await club.api("POST", "/titles", { name });
  const page = await club.member("owner", `${club.wall}${swiss}/slips`);
  await shows(page, ".finder li > span", inOrder);
  await page.goto(`${club.wall}/matches`);
  await unfold(page, "Player");
  await shows(page, "details[open] a", ["Anyone", ...inOrder]);
  await page.goto(`${club.wall}/manage/players`);
  await shows(page, "main li a[href*='/players/']", inOrder);
  await page.goto(`${club.wall}/manage/titles`);
  await shows(page, "main li a[href*='title=']", ["Escape 9", "Escape 10", "Ökoland", "Zoo"]);
});

test("a large double knockout breaks no name, and the wall has a way past it", async () => {
  const club = await Club.create({ players: PLAYERS });
  await club.beats(FIRST, SECOND);
  const cup = await setUp(club, "double_knockout", { entrants: PLAYERS });
  await playRounds(club, cup, 1);
  const wide = await club.member("reader", club.wall + cup, TELEVISION);
  await look(wide, "double-knockout");
  const spills = await wide
    .locator(".bracket > div")
    .evaluateAll((rounds) => rounds.map((round) => round.scrollWidth > round.clientWidth + 1));
  // A bracket for 64 has 6 rounds of winners, 10 of losers and the grand final.
  assert.deepEqual(spills, Array(17).fill(false));

  const page = await club.member("reader");
  await page.getByRole("link", { name: "Down to the club’s standings" }).click();
  const isInSight = () =>
    page.locator("#standings").evaluate((it) => {
      const { top } = it.getBoundingClientRect();
      return top > -1 && top < innerHeight;
    });
  await becomes(isInSight, true);
});

test("a player's only score is not given as a range", async () => {
  const club = await Club.create({ players: [FIRST, SECOND] });
  const azul = (/** @type {number[]} */ scores) => {
    const placings = scores.map((score, seat) => ({ seats: [seat], score }));
    return club.record([FIRST, SECOND], { game: "other", title: "Azul", placings });
  };
  await azul([71, 46]);
  const page = await club.member("reader", `${club.wall}/players/${club.ids[FIRST]}`);
  await sees(page, /^Scored 71$/);
  await azul([60, 46]);
  await page.reload();
  await sees(page, "Scores from 60 to 71, and 65.5 on average");
});

test("a rescore links the matches that it would skip, and counts those it does not list", async () => {
  const four = PLAYERS.slice(0, 4);
  const club = await Club.create({ players: four });
  for (let table = 0; table < 14; table++) await club.record(four, STUPEFY);
  const page = await club.member("owner", `${club.wall}/manage/box`);
  await type(page, "Points for the potion master", 60);
  await tap(page, "Preview the rescore");
  await counts(page, "[aria-label=Skipped] a[href*='/matches/']", 12);
  await shows(page, "[aria-label=Skipped] li:last-child", ["And 2 more."]);
});

test("a television shows every table, crosstable and bracket of three tournaments in turn", async () => {
  const club = await Club.create({ players: PLAYERS });
  await playRounds(club, await setUp(club, "swiss"), 2);
  await playRounds(club, await setUp(club, "knockout", { name: "Cup", third_place: true }), 2);
  const entrants = PLAYERS.slice(0, 8);
  await nextRound(club, await setUp(club, "double_knockout", { name: "Masters", entrants }));
  const page = await club.member("reader", `${club.wall}/tv`, TELEVISION);
  const selector = ".screen:not(:last-child) :is(.turns > li, .fixture)";
  // The Swiss has its pairings and its rows. The cup has 16 players left, 15 fixtures and the one
  // for third place. A double knockout of 8 has 14 fixtures.
  const expected = 40 + 40 + (16 + 16) + (8 + 14);
  await page.clock.install();
  await page.reload();
  await counts(page, selector, expected);
  // The page's script sizes the brackets once it has loaded.
  await counts(page, ".fitted > [style]", 2);
  const seen = new Set();
  for (let step = 0; step < 50 && seen.size < expected; step++) {
    await page.clock.fastForward(10_000);
    for (const index of await inSight(page, selector)) seen.add(index);
    await look(page, `television-${step}`);
  }
  assert.equal(seen.size, expected);
});
