// Most of these speak the pseudo-language, so that they hold whatever the translations say.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE } from "../harness/chromium.js";
import { FOUR } from "../harness/plays.js";
import { Club, device } from "../harness/site.js";
import { becomes, sees, tap, type } from "../harness/taps.js";

const PSEUDO = { ...PHONE, locale: "en-XA" };

/** @param {import("playwright-core").Page} page */
const languageOf = (page) => page.locator("html").getAttribute("lang");

test("a page follows the browser's language until another is chosen, which is remembered", async () => {
  const page = await device(PSEUDO);
  await page.goto("/sign-in");
  await type(page, "Ţóķéñ", "not-a-token");
  await tap(page, "Šíĝñ íñ");
  await sees(page, "Ţĥíš ţóķéñ óŕ ļíñķ íš úñķñóŵñ");

  await page.getByLabel("Ļáñĝúáĝé").selectOption({ label: "English" });
  await sees(page, /^Token$/);
  await page.goto("/new-club");
  assert.equal(await languageOf(page), "en");
});

test("a warning names players and guests alike in every language and on both kinds of page", async () => {
  const club = await Club.create();
  const reveal = { type: "reveal", rewards: Array(8).fill("points_10") };
  const setup = { houses: ["gryffindor", "slytherin", "gryffindor", "slytherin"] };
  const spells = FOUR.map((_, seat) =>
    seat === 3 ? { spell: "stupefy", target: 1 } : { spell: "misspell" },
  );
  const play = { game: "stupefy", setup, moves: [reveal, { type: "cast", spells }] };
  const match = await club.record([null, "Ben", "Cleo", null], play);

  const page = await club.member("scorer");
  const warning = "Ŕóúñđ 1: Ĝúéšţ 2 çášţ Šţúƥéƒý áţ Ben, á ĥóúšé-ɱáţé.";
  await page.evaluate(() => fetch("/language/en-XA", { method: "PUT" }).then(() => {}));
  for (const path of [match.page, `${match.page}/table`]) {
    await page.goto(path);
    await sees(page, warning);
  }
});

test("a private club's television takes the club's language", async () => {
  const club = await Club.create({ isPublic: false });
  await club.api("PATCH", "", { language: "en-XA" });
  const page = await club.member("reader", `${club.wall}/tv`);
  await becomes(() => languageOf(page), "en-XA");
});

test("a score takes a decimal comma, and one that may group thousands is asked for again", async () => {
  const club = await Club.create();
  const placings = [
    { seats: [0], score: 1 },
    { seats: [1], score: 2 },
  ];
  const match = await club.record(["Ann", "Ben"], { game: "other", title: "Azul", placings });
  const page = await club.member("scorer", `${match.page}/correct`);
  const score = page.getByLabel("Score, Ann", { exact: true });
  const isRefused = () => score.evaluate((input) => input.matches(":invalid"));
  await score.fill("1,200");
  assert.equal(await isRefused(), true);
  await score.fill("");
  await score.pressSequentially("7,5");
  assert.equal(await isRefused(), false);
  await tap(page, "Save the result");
  await becomes(async () => (await club.api("GET", match.path)).outcome.sides[0].score, 7.5);
});
