// A club of 40 players, 600 matches and 30 titles: no list is cut, and a television shows it all.
// With SCREENSHOTS set to a folder, its pages are saved there.

import assert from "node:assert/strict";
import { test } from "node:test";

import { layoutFaults } from "../harness/layout.js";
import { STUPEFY, STUPEFY_SHEET, date, stupefyRound } from "../harness/plays.js";
import { Club } from "../harness/site.js";
import { becomes, follow, heading, sees, shows, unfold } from "../harness/taps.js";

/** @import { Page } from "playwright-core" */

const PLAYERS = ["Ann", "Ben", "Cleo", "Dev", "Eva", "Jörg", "Łucja", "Wilhelmina"].flatMap(
  (name) =>
    ["Ash", "Birch", "Cedar", "Hornbeam", "Featherstonehaugh"].map((tree) => `${name} ${tree}`),
);
const [FIRST = "", SECOND = ""] = PLAYERS;
const RUNNING = 9;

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
  const page = await club.member("reader", `${club.wall}/tv`, {
    viewport: { width: 1920, height: 1080 },
  });
  await counts(page, ".places li", 40);
  await look(page, "television");
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 1080);

  const inSight = () =>
    page.locator(".turns > li").evaluateAll((items) =>
      items.flatMap((item, index) => {
        const [own, list] = [item, item.parentElement ?? item].map((it) =>
          it.getBoundingClientRect(),
        );
        const isIn =
          own &&
          list &&
          own.left >= list.left - 2 &&
          own.right <= list.right + 2 &&
          own.bottom <= list.bottom + 2;
        return isIn ? [index] : [];
      }),
    );
  const seen = new Set();
  const turn = () =>
    page.getByRole("heading", { name: "At the table now" }).getAttribute("data-turn");
  const turns = Number((await turn())?.split(" of ")[1]);
  // No list here has more turns than there are running matches.
  for (let step = 0; step < RUNNING; step++) {
    await page.clock.setFixedTime(step * 10_000);
    await becomes(turn, `${(step % turns) + 1} of ${turns}`);
    for (const index of await inSight()) seen.add(index);
  }
  assert.equal(seen.size, 40 + RUNNING + 6);
});
