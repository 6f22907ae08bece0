// Every page, on a phone in the light and on a desktop in the dark: axe finds no serious fault, and
// nothing sticks out sideways. With SCREENSHOTS set to a folder, each is also saved there.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { DESKTOP, PHONE } from "../harness/chromium.js";
import { FOUR, MAGISTRAR_LOG, STUPEFY, STUPEFY_SHEET } from "../harness/plays.js";
import { Club } from "../harness/site.js";
import { choose, sees, tap, tick, type, unfold } from "../harness/taps.js";

/** @import { Page } from "playwright-core" */
/** @typedef {[name: string, path: string | null, prepare: (page: Page) => Promise<unknown>]} Stop Null stays on the page. */

const LONG_NAME = "Wilhelmina Featherstonehaugh-Grubbly";

/** @param {string | RegExp} text */
const until = (text) => (/** @type {Page} */ page) => sees(page, text);

/** @param {Club} club @returns {Promise<Stop[]>} */
async function tableStops(club) {
  const table = async (/** @type {string[]} */ players, /** @type {object} */ play) =>
    `${(await club.record(players, play)).page}/table`;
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
      (page) => tap(page, "Reveal").then(() => page.getByRole("alert").waitFor()),
    ],
    ["round", null, (page) => choose(page, "Enter by", "Round")],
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
      (page) => choose(page, "Chip 1", "Dark"),
    ],
    [
      "place",
      await table(["Ann", "Ben"], { game: "magistrar", moves: [...draws, place] }),
      until("Ben’s spells"),
    ],
    [
      "turn",
      await table(["Cleo", "Dev"], { ...duel, moves: [{ type: "turn", seat: 0, attack: 3 }] }),
      (page) => unfold(page, "Purchases"),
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
  ["titles", `${manage}/titles`, until("New title")],
  ["box", `${manage}/box`, (page) => type(page, "Value, Potion master points", 60)],
  [
    "rescore",
    null,
    (page) => tap(page, "Preview the rescore").then(() => sees(page, "would change")),
  ],
  ["files", `${manage}/files`, (page) => unfold(page, "If a spreadsheet")],
  ["club", manage, until("Time zone")],
];

/** @param {Club} club @returns {Promise<Stop[]>} */
async function tour(club) {
  await club.api("POST", "/seasons", { name: "Spring", from: "2025-03-01", to: "2025-05-31" });
  await club.beats(LONG_NAME, "Cleo");
  await club.beats("Ben", LONG_NAME);
  const sheet = await club.record(FOUR, STUPEFY_SHEET);
  const log = await club.record(["Ann", "Ben"], MAGISTRAR_LOG, {
    notes: "Settled by the last duel.",
  });
  const seatAll = async (/** @type {Page} */ page) => {
    for (const name of FOUR) await tick(page, name);
  };
  return [
    ["home", "/", until("assumed numbers")],
    ["sign-in", "/sign-in", until(/^Token$/)],
    ["new-club", "/new-club", until("Time zone")],
    ["locked", "/clubs/no-such-club", until("Members only")],
    ["new-match", `${club.wall}/new`, seatAll],
    ...(await tableStops(club)),
    ["result", `${sheet.page}/table`, until("The result")],
    ["correct", `${sheet.page}/correct`, (page) => choose(page, "What to correct", "Details")],
    ["wall", club.wall, until("Start a match")],
    ["matches", `${club.wall}/matches`, until("Keep score")],
    ["match", log.page, until("Settled by")],
    ["player", `${club.wall}/players/${club.ids.Ben}`, until("Head to head")],
    ["honours", `${club.wall}/honours`, until("Best score")],
    ...ownerStops(`${club.wall}/manage`),
  ];
}

/** @param {Page} page */
async function faultsOf(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate(() =>
    Reflect.get(window, "axe").run({ resultTypes: ["violations"] }),
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const faults = serious.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join("; ")}`,
  );
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return width > (page.viewportSize()?.width ?? 0) ? [...faults, `${width} pixels wide`] : faults;
}

for (const [size, options] of Object.entries({
  phone: { ...PHONE, colorScheme: /** @type {const} */ ("light") },
  desktop: { ...DESKTOP, colorScheme: /** @type {const} */ ("dark") },
})) {
  test(`every page is accessible and fits a ${size}`, async () => {
    const club = await Club.create({ players: [...FOUR, LONG_NAME] });
    const stops = await tour(club);
    const page = await club.member("owner", club.wall, options);
    const faults = [];
    for (const [name, path, prepare] of stops) {
      if (path) await page.goto(path);
      await prepare(page);
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/${size}-${name}.png`, fullPage: true });
      faults.push(...(await faultsOf(page)).map((fault) => `${name}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}
