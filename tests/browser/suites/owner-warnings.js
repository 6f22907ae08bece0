// What the pages say before a change that has side effects, and to someone whom they shut out.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE } from "../harness/chromium.js";
import { Club, device, saysNo } from "../harness/site.js";
import { follow, heading, sees, shows, tap, type, unfold } from "../harness/taps.js";

/** @import { Page } from "playwright-core" */

const YEAR = { from: "2025-01-01", to: "2025-12-31" };

/**
 * Holds back the requests that `isHeld` picks, until the function that this gives is called.
 * @param {Page} page
 * @param {(request: import("playwright-core").Request) => boolean} isHeld
 */
async function slowLine(page, isHeld) {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(null)));
  await page.route("**/*", async (route) => {
    if (isHeld(route.request())) await released;
    await route.continue();
  });
  return release;
}

test("a member on a slow line never sees the lock, and a stranger does", async () => {
  const club = await Club.create({ isPublic: false });
  const page = await club.member("reader");
  await heading(page, "Tuesday Owls");
  for (const slow of ["script", "fetch"]) {
    const release = await slowLine(
      page,
      (request) =>
        request.resourceType() === slow &&
        !request.url().includes("/assets/") === (slow === "fetch"),
    );
    await page.goto(club.wall, { waitUntil: "commit" });
    await page.locator("footer").waitFor();
    if (slow === "fetch") await sees(page, "Loading…");
    await page.evaluate(() => document.getAnimations().forEach((it) => it.finish()));
    assert.doesNotMatch(
      (await page.locator("main").innerText()) + (await page.title()),
      /Members only/,
    );
    release();
    await heading(page, "Tuesday Owls");
    await page.unrouteAll({ behavior: "wait" });
  }
  for (const javaScriptEnabled of [true, false]) {
    const stranger = await device({ ...PHONE, javaScriptEnabled });
    await stranger.goto(club.wall);
    await shows(stranger, "main h1:visible", ["Members only"]);
  }
});

test("a sign-in that is too low for a page is not said to have expired", async () => {
  const club = await Club.create();
  const scorer = await club.member("scorer", `${club.wall}/manage/players`);
  await shows(scorer, "p.empty", [
    "This page is for the club’s owners, and your sign-in has the role “Scorer”. Sign in with another token.",
  ]);
  const reader = await club.member("reader", `${club.wall}/numbers`);
  await sees(reader, "keep scores in the club, and your sign-in has the role “Reader”.");
});

test("a merge warns of a closed season's table, and links the matches that block it", async () => {
  const club = await Club.create({ players: ["Ann", "Annie", "Ben"] });
  await club.beats("Ann", "Ben");
  await club.beats("Annie", "Ben", { played_on: "2025-06-01" });
  for (const season of [
    { name: "The year", ...YEAR },
    { name: "Spring", ...YEAR, to: "2025-05-31" },
  ])
    await club.api("POST", `/seasons/${(await club.api("POST", "/seasons", season)).id}/close`);
  const page = await club.member("owner", `${club.wall}/manage/players`);
  const mergeInto = async (/** @type {string} */ label) => {
    await page.getByLabel("The same person as").selectOption({ label });
    await tap(page, "Merge");
  };
  await tap(page, "Edit Annie");
  const question = await saysNo(page, () => mergeInto("Ann"));
  assert.match(question, /as it was closed: The year\. Ann will stand there twice/);
  assert.equal((await club.list("/players")).length, 3);

  await mergeInto("Ben");
  await sees(page.getByRole("alert"), "sat at the same table");
  await follow(page, "1 Jun 2025");
  await heading(page, "Correct a match");
  await sees(page.locator(".outcome"), "Annie");
});

test("deleting a season says that its penalties go too", async () => {
  const club = await Club.create();
  const { id } = await club.api("POST", "/seasons", { name: "The year", ...YEAR });
  const page = await club.member("owner", `${club.wall}/manage/seasons`);
  await tap(page, "Edit The year");
  const question = () => saysNo(page, () => tap(page, "Delete"));
  assert.equal(await question(), "Delete this season? Its matches stay.");
  await club.api("POST", `/seasons/${id}/adjustments`, {
    player: "Ann",
    points: -1,
    reason: "Late",
  });
  assert.match(await question(), /its penalties and bonuses \(1\) are deleted with it/);
  await tap(page, "Delete");
  await sees(page, "No seasons yet.");
});

test("a name that is twice in a pasted list is said to be", async () => {
  const club = await Club.create({ players: [] });
  const page = await club.member("owner", `${club.wall}/manage/players`);
  await unfold(page, "Add many at once");
  await type(page, "One name on each line", "May\nBen\nmay\n");
  await tap(page, "Add them all");
  await sees(page.getByRole("alert"), "may is in the list twice.");
});
