// Who changed what, reasons for corrections, and putting a match back.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Club, loseAnswers, saysNo } from "../harness/site.js";
import { choose, follow, sees, shows, tap, tick, type, typed, unfold } from "../harness/taps.js";

test("an owner finds what one token did to two matches, and puts both back", async () => {
  const club = await Club.create();
  const april = await club.beats("Ann", "Ben", { played_on: "2025-04-12" });
  const others = await club.beats("Cleo", "Ben", { played_on: "2025-05-03" });
  await club.api("PATCH", others.path, { location: "The library" });
  const { token } = await club.api("POST", "/tokens", {
    name: "Phone",
    role: "scorer",
    player: "Dev",
  });
  const cheat = new Club(club.slug, token);
  await cheat.api("PATCH", april.path, { players: ["Dev", "Ben"], reason: "<b>A typo</b>" });
  await cheat.api("DELETE", others.path);

  const page = await club.member("owner", `${club.wall}/manage`);
  await follow(page, "Who changed what");
  await sees(page, "Player: Cleo");
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/activity.png`, fullPage: true });
  await tick(page, "Only corrections");
  await shows(page, ".activity b", ["Voided", "Corrected", "Corrected"]);
  await follow(page, "Dev, token “Phone”");
  await shows(page, ".activity dl > div", [
    "Result: 1. Cleo, 2. Ben → voided",
    "Players: Ann, Ben → Dev, Ben",
    "Result: 1. Ann, 2. Ben → 1. Dev, 2. Ben",
  ]);
  await sees(page, "Reason: “<b>A typo</b>”");

  await tap(page, /^Put it back: Voided/);
  await sees(page, "The match is back as it was.");
  await club.api("PATCH", april.path, { notes: "Meanwhile" });
  await tap(page, /^Put it back: Corrected/);
  await sees(page, "The match has been changed meanwhile.");
  const question = await saysNo(page, () => tap(page, /^Put it back: Corrected/));
  assert.match(question, /later is taken back too/);
  await tap(page, /^Put it back: Corrected/);
  await shows(page, ".news", ["The match is back as it was.", "The match is back as it was."]);
  await page.goto(`${club.wall}?season=all`);
  await shows(page, ".standings tbody .points", ["3", "3", "0"]);
  assert.equal((await club.api("GET", april.path)).players[0].name, "Ann");
});

test("older changes come a page at a time, and a player's are picked from a menu", async () => {
  const club = await Club.create({ players: ["Ann"], standIns: false });
  const names = Array.from({ length: 60 }, (_, number) => `Player ${number}`);
  await club.api("POST", "/players/batch", { names });
  const page = await club.member("owner", `${club.wall}/manage/activity`);
  await tap(page, "Show older changes");
  await sees(page, "Club: Tuesday Owls");
  assert.equal(await page.locator(".activity > li").count(), 63);
  await page.getByLabel("Done by the player").selectOption({ label: "Ann" });
  await sees(page, "No such changes.");
});

test("a scorer says why, also when the answer is lost, and takes a correction back", async () => {
  const club = await Club.create();
  const match = await club.beats("Ann", "Ben");
  const page = await club.member("scorer", `${match.page}/correct`);
  const why = "Why, if you want to say";
  await choose(page, "What to correct", "Details");
  await type(page, "Date", "2025-03-05");
  await type(page, why, "It was Wednesday");
  await loseAnswers(page, "**/v1/**");
  await tap(page, "Save the details");
  await sees(page, "No connection");
  await page.unrouteAll({ behavior: "wait" });
  await sees(page, "Saved.");
  assert.equal(await typed(page, why), "");

  await choose(page, "What to correct", "Void");
  await type(page, why, "Twice & again?");
  await tap(page, "Void it");
  await sees(page, "This match is voided");
  await unfold(page, "Who changed what");
  await sees(page, "Reason: “It was Wednesday”");
  await sees(page, "Reason: “Twice & again?”");
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/reasons.png`, fullPage: true });
  await tap(page, /^Put it back: Corrected/);
  await shows(page, "details .story b", ["Put back", "Voided", "Corrected", "Entered"]);
  const { voided, played_on } = await club.api("GET", match.path);
  assert.deepEqual([voided, played_on], [false, "2025-03-04"]);
});
