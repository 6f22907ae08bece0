// Takes the README's pictures from the demo club: docs/table.png, of a phone that keeps the score
// of a game, and docs/standings.png, of the wall below its tournaments.

import { fileURLToPath } from "node:url";

import { PHONE, launchChromium } from "./harness/chromium.js";
import { ADMIN_TOKEN, startServer } from "./harness/server.js";
import { choose, type } from "./harness/taps.js";

/** @import { Browser } from "playwright-core" */

/** @param {string} name */
const inDocs = (name) => fileURLToPath(new URL(`../../docs/${name}`, import.meta.url));

/** @param {Browser} browser @param {string} baseURL */
async function takeTable(browser, baseURL) {
  const running = await fetch(`${baseURL}/v1/clubs/demo/matches?status=in_progress&game=stupefy`);
  const [match] = (await running.json()).items;
  const table = `/clubs/demo/matches/${match.id}/table`;

  const viewport = { width: 400, height: 880 };
  const page = await browser.newPage({ ...PHONE, viewport, baseURL });
  await page.goto(`/sign-in?next=${table}#token=${ADMIN_TOKEN}`);
  await choose(page, "Enter by", "Round");
  const gains = {
    "Point cards, Slytherin": 30,
    "Potions, Badger": 1,
    "Delay tokens, Raven": 1,
    "Point cards, Gryffindor": 60,
    "Favours, Owl": 1,
    "Point cards, Hufflepuff": 20,
    "Delay tokens, Stoat": 1,
  };
  for (const [label, value] of Object.entries(gains)) await type(page, label, value);
  await page.locator(":focus").blur();
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: inDocs("table.png"), animations: "disabled" });
}

/** @param {Browser} browser @param {string} baseURL */
async function takeStandings(browser, baseURL) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 838 }, baseURL });
  await page.goto("/clubs/demo");
  await page.locator("nav.filters").evaluate((filters) => {
    scrollBy(0, filters.getBoundingClientRect().top - 12);
  });
  await page.screenshot({ path: inDocs("standings.png") });
}

const server = await startServer("--demo");
try {
  const browser = await launchChromium();
  try {
    await takeTable(browser, server.url);
    await takeStandings(browser, server.url);
  } finally {
    await browser.close();
  }
} finally {
  await server.stop();
}
