// A game night's screens: the television, a round's clock, and a seating on several phones.

import assert from "node:assert/strict";
import { test } from "node:test";

import { layoutFaults } from "../harness/layout.js";
import { Club, device, site } from "../harness/site.js";
import { becomes, choose, follow, sees, shows, tap, type } from "../harness/taps.js";
import { favouritesWin, namesOf, nextRound, playRounds, setUp } from "../harness/tournaments.js";

/** @import { Page } from "playwright-core" */

const TELEVISION = { viewport: { width: 1920, height: 1080 } };
const FIRST_NAMES = "Ann Bartosz Cleo Dev Eleonora Finn Giuseppe Hana".split(" ");
const NAMES = ["Lee", "Kowalski", "Rossi", "Schneider", "Okafor"].flatMap((surname) =>
  FIRST_NAMES.map((name) => `${name} ${surname}`),
);

const TURN_MS = 10_000;
const LEAST_PIXELS = 24;

/**
 * What the television shows just now. `frames` has, for each list or bracket, the share of its
 * height or width that is used. `names` has each name on any screen, with its height in pixels.
 * @param {Page} page
 */
const measure = (page) =>
  page.evaluate(
    (everyone) => {
      /** @param {Element} part @param {Element} frame */
      const isWithin = (part, frame) => {
        const [own, room] = [part.getBoundingClientRect(), frame.getBoundingClientRect()];
        const spare = [own.left - room.left, room.right - own.right, room.bottom - own.bottom];
        return !part.closest(".waiting") && Math.min(own.top - room.top, ...spare) > -2;
      };
      const names = [...document.querySelectorAll(".screen :is(.turns, .fitted) *")]
        .filter((part) => [...part.childNodes].some((text) => everyone.test(text.nodeValue ?? "")))
        .map((name) => {
          const block = /** @type {HTMLElement} */ (name.closest("li"));
          const scale = block.getBoundingClientRect().width / block.offsetWidth;
          return {
            pixels: parseFloat(getComputedStyle(name).fontSize) * scale,
            isInSight: isWithin(name, name.closest(".turns, .fitted") ?? name),
            leadsRow: name.matches(".places b"),
          };
        });
      const shown = document.querySelectorAll(".screen:not(.waiting) :is(.places, .fitted)");
      const frames = [...shown].map((frame) => {
        const room = frame.getBoundingClientRect();
        const isList = frame.matches(".places");
        const parts = [...(isList ? frame.children : frame.querySelectorAll("h3, .bracket"))]
          .filter((part) => isWithin(part, frame))
          .map((part) => part.getBoundingClientRect());
        const height = Math.max(...parts.map(({ bottom }) => bottom)) - (parts[0]?.top ?? 0);
        const width = isList ? 0 : Math.max(...parts.map(({ width }) => width));
        return Math.max(height / room.height, width / room.width);
      });
      const headings = [...document.querySelectorAll(".screen:not(.waiting) h2")];
      const slide = headings.map((it) => `${it.textContent} ${it.getAttribute("data-turn") ?? ""}`);
      return { names, frames, slide: slide.join(", ") };
    },
    new RegExp(NAMES.join("|")),
  );

/**
 * Watches a club's television until its first slide comes round again. Every name must come into
 * sight whole, and be large enough.
 * @param {Page} page
 * @param {Club} club
 * @param {string} name
 * @param {number} leastInFirstLists The pixels of the name that leads a row of the first slide.
 */
async function watch(page, club, name, leastInFirstLists) {
  await page.clock.setFixedTime(0);
  await page.goto(`${club.wall}/tv`);
  await page.locator(".screen:not(.waiting) h2[data-turn]").first().waitFor();
  const first = await measure(page);
  assert.ok(first.names.length > 0, `${name}: no names`);
  for (const share of first.frames)
    assert.ok(share > 0.9 && share < 1.01, `${name}: ${share} of the room`);
  for (const { pixels } of first.names.filter((it) => it.leadsRow && it.isInSight))
    assert.ok(pixels >= leastInFirstLists, `${name}: rows of ${pixels} px`);

  const unseen = new Set(first.names.keys());
  for (let step = 0, now = first; step === 0 || now.slide !== first.slide; step++) {
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/tv-${name}-${step}.png` });
    assert.deepEqual(await layoutFaults(page), [], name);
    for (const [index, { pixels, isInSight }] of now.names.entries()) {
      if (!isInSight) continue;
      unseen.delete(index);
      assert.ok(pixels >= LEAST_PIXELS, `${name}, ${now.slide}: names of ${pixels} px`);
    }
    await page.clock.setFixedTime((step + 1) * TURN_MS);
    await page.clock.runFor(1000);
    now = await measure(page);
  }
  assert.equal(unseen.size, 0, `${name}: names that never come into sight`);
}

for (const [players, leastPixels] of /** @type {const} */ ([
  [4, 54],
  [12, 40],
  [40, 24],
])) {
  test(`the television's text fills the screen with ${players} players, in each format`, async () => {
    const club = await Club.create({ players: NAMES.slice(0, players) });
    const page = await device(TELEVISION);
    const look = (/** @type {string} */ name) =>
      watch(page, club, `${players}-${name}`, leastPixels);
    for (const format of ["swiss", "round_robin", "knockout", "double_knockout", "tables"]) {
      const more = { tables: { game: "stupefy" }, knockout: { third_place: true } }[format];
      const path = await setUp(club, format, more);
      await playRounds(club, path, 1);
      await club.api("POST", `${path}/rounds/2/clock`, { action: "start", minutes: 45 });
      await look(format);
      if (format === "tables") assert.equal(await page.locator(".company .crest").count(), players);
      // A bracket widens as names take the places that were undecided.
      for (let round = 2; format.endsWith("knockout"); round++) {
        await favouritesWin(club, path, round);
        const { status, rounds } = await club.api("GET", path);
        if (status === "finished") break;
        await nextRound(club, path);
        if (round + 1 === rounds) await look(`${format}-final`);
      }
      if (format.endsWith("knockout")) await look(`${format}-finished`);
      await club.api("DELETE", path);
    }
    await look("club");
    await club.api("POST", "/kept-seatings", { players: Object.keys(club.ids) });
    await look("seating");
  });
}

test("a television's bracket keeps its parts and its size when a result comes in", async () => {
  const club = await Club.create({ players: NAMES.slice(0, 12) });
  const path = await setUp(club, "double_knockout");
  await playRounds(club, path, 1);
  const page = await device(TELEVISION);
  await page.clock.setFixedTime(0);
  await page.goto(`${club.wall}/tv`);
  await page.locator(".drawing").first().waitFor();
  const fixtures = await page.locator(".fixture").count();
  const winners = await page.locator(".fixture .won").count();
  await favouritesWin(club, path, 2);
  const { tables } = await club.api("GET", `${path}/rounds/2`);
  await becomes(() => page.locator(".drawing .won").count(), winners + tables.length);
  assert.equal(await page.locator(".fixture").count(), fixtures);
  const { names } = await measure(page);
  assert.ok(Math.min(...names.map(({ pixels }) => pixels)) >= LEAST_PIXELS);
});

test("every screen shows the round's clock, whatever its own says", async () => {
  const club = await Club.create();
  const path = await setUp(club, "swiss");
  const { tables } = await nextRound(club, path);
  const owner = await club.member("owner", `${club.wall}${path}/run`);
  const television = await device(TELEVISION);
  await television.clock.install({ time: new Date("2001-01-01") });
  await television.goto(`${club.wall}/tv`);
  const phone = await club.member("scorer", `${club.wall}${path}/tables/${tables[0]?.id}`);
  const wall = await device();
  await wall.goto(club.wall);

  await type(owner, "Minutes", 30);
  await tap(owner, "Start the clock");
  await sees(television, /^29:\d\d$/);
  await tap(owner, "Pause");
  await sees(owner, "Paused");
  await tap(owner, "+5 min");
  await sees(owner, /^3[0-5]:\d\d$/);
  const { milliseconds_left } = await club.api("GET", `${path}/rounds/1/clock`);
  const time = new Date(Math.ceil(milliseconds_left / 1000) * 1000).toISOString().slice(14, 19);
  for (const page of [owner, television, phone, wall])
    await shows(page, ".clock :is(b, small)", [time, "Paused"]);
  const [{ id = "", players = [] } = {}] = tables;
  const game = await club.record(namesOf(players), { game: "magistrar" }, { table: id });
  await phone.goto(`${game.page}/table`);
  await shows(phone, ".clock :is(b, small)", [time, "Paused"]);

  await tap(owner, "Go on");
  await shows(television, ".clock small", [""]);
  await television.context().setOffline(true);
  await television.clock.fastForward("36:00");
  await shows(television, ".clock :is(b, small)", ["0:00", "Time is up"]);
});

test("two phones that tap Play at one table at once keep one match", async () => {
  const club = await Club.create();
  await club.api("POST", "/kept-seatings", { players: Object.keys(club.ids), game: "dark_arts" });
  const phones = [];
  /** @type {() => void} */
  let release = () => {};
  const bothHaveTapped = new Promise((resolve) => (release = () => resolve(null)));
  for (let count = 0; count < 2; count++) {
    const phone = await club.member("scorer", `${club.wall}/seating`);
    await phone.route("**/matches", (route) => bothHaveTapped.then(() => route.continue()));
    await tap(phone, "Play at table 1");
    phones.push(phone);
  }
  release();
  for (const phone of phones) await phone.waitForURL(/\/table$/);
  const table = `${site}${club.wall}/matches/${(await club.list("/matches"))[0].id}/table`;
  assert.equal((await club.list("/matches")).length, 1);
  assert.deepEqual(
    phones.map((phone) => phone.url()),
    [table, table],
  );

  const latecomer = await club.member("scorer");
  await shows(latecomer, "[aria-labelledby=seating] .title small", ["Playing", "Free"]);
  await follow(latecomer, "Play at table 1");
  await latecomer.waitForURL(table);
});

test("a seating shows on another phone, which seats the next round before any result", async () => {
  const club = await Club.create();
  const first = await club.member("scorer", `${club.wall}/seating`);
  const second = await club.member("scorer", `${club.wall}/seating`);
  await tap(first, "Everyone");
  await choose(first, "Game", "Stupefy!");
  await tap(first, "Seat them");
  await sees(first, "The tables");
  await shows(
    second,
    ".pairings .player",
    await first.locator(".pairings .player").allInnerTexts(),
  );
  await tap(second, "Seat the next round");
  await sees(first, "Earlier tables with no result");
  await becomes(
    async () => (await club.list("/kept-seatings")).map(({ game }) => game),
    ["stupefy", "stupefy"],
  );
});

test("a member starts the match at their own table from the wall", async () => {
  const club = await Club.create({ players: NAMES.slice(0, 8) });
  const asked = { players: Object.keys(club.ids), game: "stupefy", table_size: 4 };
  const { id, tables } = await club.api("POST", "/kept-seatings", asked);
  const mine = { name: "Mine", role: "member", player: tables[1].players[2].id };
  const { token } = await club.api("POST", "/tokens", mine);
  const page = await device();
  await page.goto(`/sign-in?next=${encodeURIComponent(club.wall)}#token=${token}`);
  await page.waitForURL(site + club.wall);
  await shows(page, "[aria-labelledby=seating] .button:visible", ["Play"]);
  await follow(page, "Play at table 2");
  await sees(page, "This is table 2 of the seating");
  await tap(page, /^Start/);
  await page.waitForURL(/\/table$/);
  const { match_id } = (await club.api("GET", `/kept-seatings/${id}`)).tables[1];
  const { players, setup } = await club.api("GET", `/matches/${match_id}`);
  assert.deepEqual(
    [namesOf(players), setup.houses],
    [namesOf(tables[1].players), tables[1].houses],
  );
});
