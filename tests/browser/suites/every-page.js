// Every page, on a phone in the light, on a desktop in the dark, and on a small phone with large
// text: axe finds no serious fault, no word breaks, and nothing scrolls sideways. With SCREENSHOTS
// set to a folder, each is also saved there. Every page is also seen in German and in the pseudo-language.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { DESKTOP, PHONE } from "../harness/chromium.js";
import { layoutFaults } from "../harness/layout.js";
import { mirror } from "../harness/mirror.js";
import {
  AVIARY,
  FOUR as SHORT,
  MAGISTRAR_LOG,
  STUPEFY,
  STUPEFY_SHEET,
  date,
} from "../harness/plays.js";
import { Club } from "../harness/site.js";
import { becomes, choose, more, sees, tap, tick, type, unfold } from "../harness/taps.js";
import { nextRound, playRounds, setUp } from "../harness/tournaments.js";
import { untranslated } from "../harness/untranslated.js";

/** @import { Page } from "playwright-core" */
/** @typedef {[name: string, path: string | null, prepare: (page: Page) => Promise<unknown>]} Stop Null stays on the page. */

const LONG_NAME = "Wilhelmina Featherstonehaugh-Grubbly";
const FOUR = [...SHORT.slice(0, 3), LONG_NAME];

/** @param {string | RegExp} text */
const until = (text) => (/** @type {Page} */ page) => sees(page, text);

/** @param {Club} club @returns {Promise<Stop[]>} */
async function tableStops(club) {
  const table = async (/** @type {string[]} */ players, /** @type {object} */ play) =>
    `${(await club.record(players, play, { played_on: date() })).page}/table`;
  const reveal = {
    type: "reveal",
    rewards: "points_10 points_10 points_20 points_40 potion potion favour time_turner".split(" "),
  };
  const cast = { type: "cast", spells: FOUR.map(() => ({ spell: "misspell" })) };
  const draws = [0, 1].map((seat) => ({
    type: "draw",
    seat,
    chips: "light dark special dark light dark".split(" "),
  }));
  const place = {
    type: "place",
    seat: 0,
    spells: "weak medium none strong weak medium".split(" "),
  };
  const duel = {
    game: "dark_arts",
    setup: { seats: [{ house: "ravenclaw" }, { house: "slytherin" }] },
  };
  return [
    [
      "reveal",
      await table(FOUR, STUPEFY),
      async (page) => {
        await choose(page, "Enter by", "Moves");
        await more(page, "Potion");
        await tap(page, "Reveal");
        await page.getByRole("alert").waitFor();
      },
    ],
    [
      "round",
      null,
      (page) => choose(page, "Enter by", "Round").then(() => unfold(page, "What each player")),
    ],
    ["placings", null, (page) => choose(page, "Enter by", "Placings")],
    [
      "cast",
      await table(FOUR, { ...STUPEFY, moves: [reveal] }),
      (page) => choose(page, "Spell, Ann", "Stupefy"),
    ],
    ["take", await table(FOUR, { ...STUPEFY, moves: [reveal, cast] }), until("picks a card")],
    [
      "draw",
      await table(["Ann", LONG_NAME], { game: "magistrar" }),
      (page) => choose(page, "Enter by", "Moves").then(() => choose(page, "Chip 1", "Dark")),
    ],
    [
      "place",
      await table(["Ann", "Ben"], { game: "magistrar", moves: [...draws, place] }),
      until("Ben’s spells"),
    ],
    [
      "turn",
      await table(["Cleo", LONG_NAME], { ...duel, moves: [{ type: "turn", seat: 0, attack: 3 }] }),
      (page) => unfold(page, "Purchases"),
    ],
  ];
}

/** @param {Club} club @returns {Promise<Stop[]>} */
async function padStops(club) {
  await club.api("POST", "/titles", { name: "Aviary", pad: AVIARY });
  const sheet = await club.record(FOUR, { game: "other", title: "Aviary" });
  const moves = [{ type: "round", values: [[25], [1], [0], [0]] }];
  const rules = { wins: "lowest", pad: { by_round: true, ends_at: 100 } };
  const hands = await club.record(FOUR, { game: "other", title: "Hearts", rules, moves });
  const makePad = async (/** @type {Page} */ page) => {
    await tap(page, "Edit Aviary");
    await unfold(page, "Score pad");
    await unfold(page, "The pad as text");
  };
  return [
    ["pad", `${sheet.page}/table`, (page) => type(page, "Birds, Ann", "38+12")],
    ["pad-rounds", `${hands.page}/table`, until("Round 2")],
    ["pad-making", `${club.wall}/manage/titles`, makePad],
  ];
}

/** @param {Club} club @returns {Promise<Stop[]>} */
async function tournamentStops(club) {
  const names = ["Eva", "Finn", "Gus", "Hana", "Ivo", "Jo"];
  await club.api("POST", "/players/batch", { names });
  const entrants = [LONG_NAME, ...SHORT, ...names];
  const swiss = await setUp(club, "swiss", { entrants });
  const { tables } = await playRounds(club, swiss, 1);
  const cup = await setUp(club, "double_knockout", { entrants, name: "The Featherstonehaugh Cup" });
  await playRounds(club, cup, 1);
  const houses = await setUp(club, "tables", { entrants, game: "stupefy", name: "House Night" });
  await nextRound(club, houses);
  await club.api("POST", `${houses}/rounds`, {});
  const at = (/** @type {string} */ path) => club.wall + path;
  return [
    ["tournaments", at("/tournaments"), until("On now")],
    ["new-tournament", at("/new-tournament"), (page) => unfold(page, "Points and tie-breaks")],
    ["swiss", at(swiss), (page) => unfold(page, "Find your table")],
    ["bracket", at(cup), until("Grand final")],
    ["slips", at(`${swiss}/slips`), until("Signed")],
    ["pairing", at(`${swiss}/tables/${tables[0]?.id}`), (page) => unfold(page, "did not show")],
    ["run", at(`${swiss}/run`), (page) => unfold(page, "11 entrants")],
    ["draft", at(`${houses}/run`), (page) => unfold(page, "Pair by hand")],
    [
      "seating",
      at("/seating"),
      async (page) => {
        await tap(page, "Everyone");
        await tap(page, "Seat them");
        await sees(page, "The tables");
      },
    ],
  ];
}

/** The tour's owner is Ben. @param {Club} club @returns {Promise<Stop[]>} */
async function memberStops(club) {
  const { token } = await club.api("POST", "/tokens", {
    name: "Ann",
    role: "member",
    player: LONG_NAME,
  });
  const member = new Club(club.slug, token);
  const result = await member.beats(LONG_NAME, "Ben");
  await member.api("POST", `${result.path}/dispute`, { reason: "Settled by the last duel." });
  return [
    ["me", `${club.wall}/me`, until("await your word")],
    ["confirm", `${result.page}/confirm`, until("Let the result stand")],
    ["disputed", result.page, until("Disputed by")],
    [
      "members",
      `${club.wall}/manage/members`,
      (page) =>
        tap(page, /^(Show a|Replace the) code: Cleo$/).then(() =>
          sees(page, "Keep it to yourself"),
        ),
    ],
  ];
}

/** @param {string} manage @returns {Stop[]} */
const ownerStops = (manage) => [
  ["players", `${manage}/players`, (page) => tap(page, "Edit Ben")],
  [
    "tokens",
    `${manage}/tokens`,
    (page) => tap(page, "Show a link and QR code").then(() => sees(page, "Anyone who has it")),
  ],
  ["activity", `${manage}/activity`, (page) => page.locator(".activity").waitFor()],
  ["webhooks", `${manage}/webhooks`, until("A new webhook")],
  ["website", `${manage}/website`, until("See how it looks")],
  ["seasons", `${manage}/seasons`, until("Spring")],
  [
    "season",
    null,
    (page) => tap(page, "Edit Spring").then(() => unfold(page, "Points and tie-breaks")),
  ],
  [
    "season-table",
    `${manage}/seasons`,
    (page) => tap(page, "Adjust or close Spring").then(() => until("Penalties")(page)),
  ],
  ["box", `${manage}/box`, (page) => type(page, "Points for the potion master", 60)],
  [
    "rescore",
    null,
    (page) => tap(page, "Preview the rescore").then(() => sees(page, "would change")),
  ],
  ["files", `${manage}/files`, (page) => unfold(page, "More options")],
  ["titles", `${manage}/titles`, until("Azul")],
  ["club", manage, until("Time zone")],
];

/** @param {Club} club @returns {Promise<Stop[]>} */
async function tour(club) {
  await club.api("POST", "/seasons", { name: "Spring", from: "2025-03-01", to: "2025-05-31" });
  await club.beats(LONG_NAME, "Cleo");
  await club.beats("Ben", LONG_NAME);
  const sheet = await club.record(FOUR, STUPEFY_SHEET);
  const log = await club.record([LONG_NAME, "Ben"], MAGISTRAR_LOG, {
    notes: "Settled by the last duel.",
  });
  const seatAll = async (/** @type {Page} */ page) => {
    for (const name of FOUR) await tick(page, name);
  };
  return [
    ["home", "/", (page) => type(page, "Favours, Player 1", 2).then(() => sees(page, "Who won?"))],
    ["home-numbers", null, (page) => tap(page, "Give the numbers")],
    ["numbers", `${club.wall}/numbers?game=magistrar`, until("What does your box")],
    ["sign-in", "/sign-in", until(/^Token$/)],
    ["new-club", "/new-club", until("Time zone")],
    ["locked", "/clubs/no-such-club", until("Members only")],
    ["new-match", `${club.wall}/new`, seatAll],
    ...(await tableStops(club)),
    ["result", `${sheet.page}/table`, until("The result")],
    ["correct", `${sheet.page}/correct`, (page) => choose(page, "What to correct", "Details")],
    [
      "set-up",
      null,
      (page) => choose(page, "What to correct", "Set-up").then(() => unfold(page, "Who changed")),
    ],
    ["wall", club.wall, until("Start a match")],
    ["television", `${club.wall}/tv`, until("Standings")],
    ["embed", `${club.wall}/embed`, until("Rating")],
    ["lost", "/nowhere", until("no page")],
    ["matches", `${club.wall}/matches`, until("Keep score")],
    ["match", log.page, until("Settled by")],
    ["replay", `${log.page}?move=2`, until("Move 2 of")],
    ["log", `${log.page}/log`, until("Round 5")],
    [
      "mend",
      null,
      (page) => tap(page, /^Mend in round 2/).then(() => page.locator(".lines").waitFor()),
    ],
    ["rival", `${club.wall}/players/${club.ids[LONG_NAME]}`, until("Head to head")],
    ["player", `${club.wall}/players/${club.ids.Ben}`, until("Head to head")],
    ["honours", `${club.wall}/honours`, until("Best score")],
    ...(await padStops(club)),
    ...(await tournamentStops(club)),
    ...(await memberStops(club)),
    ...ownerStops(`${club.wall}/manage`),
  ];
}

/** @param {Page} page */
async function axeFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate(() =>
    Reflect.get(window, "axe").run({ resultTypes: ["violations"] }),
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join("; ")}`);
}

for (const [size, options] of Object.entries({
  phone: { ...PHONE, colorScheme: /** @type {const} */ ("light") },
  desktop: { ...DESKTOP, colorScheme: /** @type {const} */ ("dark") },
  "small phone with large text": { ...PHONE, viewport: { width: 320, height: 1400 } },
})) {
  test(`every page is accessible and fits a ${size}`, async () => {
    const club = await Club.create({ players: [...SHORT, LONG_NAME] });
    const stops = await tour(club);
    const page = await club.member("owner", club.wall, options, "Ben");
    const isLarge = size.includes("large");
    const chromium = await page.context().newCDPSession(page);
    const faults = [];
    for (const [name, path, prepare] of stops) {
      if (path) await page.goto(path);
      if (isLarge) {
        await chromium.send("Page.setFontSizes", { fontSizes: { standard: 22 } });
        await becomes(() => page.evaluate(() => getComputedStyle(document.body).fontSize), "22px");
      }
      await prepare(page);
      const found = [...(await layoutFaults(page)), ...(isLarge ? [] : await axeFaults(page))];
      faults.push(...found.map((fault) => `${name}: ${fault}`));
      const folder = process.env.SCREENSHOTS;
      // A picture of the whole page would take the text back to its usual size.
      const picture = `${folder}/${size.split(" ")[0]}-${name}.png`;
      if (folder) await page.screenshot({ path: picture, fullPage: !isLarge });
    }
    assert.deepEqual(faults, []);
  });
}

/**
 * What is wrong at the stops of the tour, in another language and at 320 pixels.
 * @param {string} locale
 * @param {(page: Page) => Promise<string[]>} faultsOf
 */
async function faultsIn(locale, faultsOf) {
  const club = await Club.create({ players: [...SHORT, LONG_NAME] });
  await club.api("PATCH", "", { language: locale });
  const stops = await tour(club);
  const small = { ...PHONE, viewport: { width: 320, height: 1400 } };
  const english = await club.member("owner", club.wall, small, "Ben");
  // Without this choice, its television would speak the club's language.
  await english.evaluate(() => fetch("/language/en", { method: "PUT" }).then(() => {}));
  const page = await club.member("owner", club.wall, { ...small, locale }, "Ben");
  const catchUp = await mirror(english, page);
  const faults = [];
  for (const [name, path, prepare] of stops) {
    if (path) await Promise.all([english.goto(path), page.goto(path)]);
    await prepare(english);
    await catchUp().catch((cause) => assert.fail(`${name}: ${cause}`));
    assert.equal(await page.locator("html").getAttribute("lang"), locale, name);
    faults.push(...(await faultsOf(page)).map((fault) => `${name}: ${fault}`));
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${locale}-${name}.png`, fullPage: true });
  }
  return faults;
}

test("every page fits a small phone in German", async () => {
  assert.deepEqual(await faultsIn("de", layoutFaults), []);
});

test("no page has a word from outside the catalogue", async () => {
  const typed = [
    ...[LONG_NAME, ...SHORT, "Eva Finn Gus Hana Ivo Jo", "Tuesday Owls", "Our owner", "Azul"],
    ...["Spring Open", "The Featherstonehaugh Cup", "House Night", "Settled by the last duel."],
    ...["Aviary", "Birds Debts Sets Road Food", "Hearts", "Wil…y"],
    ...["Duelbook", "club", "UTC", "English Polski Italiano Deutsch", "Discord Slack"],
    // These names were stored from English forms, and the browser itself words a month.
    ...["First owner", "Game night", "Our box"],
    "Jan Feb Mar Apr May Jun Jul Aug Sep Sept Oct Nov Dec",
  ];
  assert.deepEqual(await faultsIn("en-XA", (page) => untranslated(page, typed)), []);
});
