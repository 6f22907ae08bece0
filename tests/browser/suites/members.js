import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { scan } from "../harness/scan.js";
import { Club, device, site } from "../harness/site.js";
import {
  becomes,
  follow,
  heading,
  sees,
  shows,
  standingsAre,
  tap,
  tick,
  type,
} from "../harness/taps.js";
import { nextRound, setUp } from "../harness/tournaments.js";

/** @import { Page } from "playwright-core" */

/**
 * A phone that has scanned the code which the owner's screen shows for a player.
 * @param {Page} owner
 * @param {string} name
 */
async function scans(owner, name) {
  const link = await scan(owner.getByAltText(`QR code: ${name}`));
  const phone = await device();
  await phone.goto(link);
  await heading(phone, name);
  return phone;
}

/** @param {Page} phone Ann's, on her own page. */
async function annEntersHerWin(phone) {
  await follow(phone, "Start a match");
  await phone.getByRole("radio", { name: "other game" }).check();
  assert.ok(await phone.getByRole("checkbox", { name: "Ann" }).isChecked());
  await type(phone, "Title", "Azul");
  await tick(phone, "Ben");
  await type(phone, "Score, Ann", 61);
  await type(phone, "Score, Ben", 58);
  await tap(phone, "Save the result");
  await sees(phone, "Result entered by Ann");
}

test("two members go from their codes through an entry and a dispute to the owner's decision", async () => {
  const club = await Club.create({ players: ["Ann", "Ben"], isPublic: false });
  await club.api("POST", "/titles", { name: "Azul" });
  const owner = await club.member("owner", `${club.wall}/manage/members`);
  await tap(owner, "Make codes for all who have none");
  await shows(owner, ".codes h2", ["Ann", "Ben"]);
  const [ann, ben] = [await scans(owner, "Ann"), await scans(owner, "Ben")];
  assert.equal(ben.url(), `${site}${club.wall}/me`);

  await annEntersHerWin(ann);
  await heading(ben, "Results that await your word");
  await follow(ben, "Confirm or dispute");
  await tap(ben, "Dispute the result");
  await sees(ben, "Say what is wrong with the result.");
  await type(ben, "If the result is wrong, say why", "I had <b>68</b>, not 58.");
  await tap(ben, "Dispute the result");
  await sees(ben, "An owner will decide.");
  await sees(ann, "Disputed by Ben");

  await owner.goto(club.wall);
  await standingsAre(owner, [
    ["Ann", 3],
    ["Ben", 0],
  ]);
  await follow(owner, "Disputed matches to decide: 1");
  await follow(owner, "Decide");
  await sees(owner, "I had <b>68</b>, not 58.");
  await follow(owner, "Correct or void");
  await type(owner, "Score, Ben", 68);
  await tap(owner, "Save the result");
  await becomes(() => club.list("/matches?disputed=true"), []);

  await shows(ben, "strong.score", ["68", "61"]);
  await tap(ben, "Confirm the result");
  await sees(ben, "This result is confirmed.");
  await follow(ben, "Back to my page");
  await sees(ben, /Place 1 of 2/);
  const [{ id }] = await club.list("/matches");
  await ann.goto(`${club.wall}/matches/${id}/correct`);
  await sees(ann, "You cannot change this match.");

  await follow(ann, "Dispute the result");
  await type(ann, "If the result is wrong, say why", "It was 58.");
  await tap(ann, "Dispute the result");
  await sees(ann, "An owner will decide.");
  await club.api("POST", "/seasons", { name: "Ever", from: "2000-01-01", to: "2999-12-31" });
  await owner.goto(`${club.wall}/manage/seasons`);
  await tap(owner, "Adjust or close Ever");
  await tap(owner, "Close the season");
  await owner.getByRole("link", { name: /Ann, Ben/ }).click();
  await tap(owner, "Let the result stand");
  await becomes(() => club.list("/matches?disputed=true"), []);
  await ann.getByText("Disputed by Ann").waitFor({ state: "hidden" });
  await sees(ann, "This result is confirmed.");
});

test("a lost code is replaced, and a printed sheet has the codes alone", async () => {
  const club = await Club.create({ players: ["Ann"], isPublic: false });
  const owner = await club.member("owner", `${club.wall}/manage/members`);
  await tap(owner, "Show a code: Ann");
  const lost = await scans(owner, "Ann");
  const link = () => owner.getByLabel("Sign-in link").inputValue();
  const old = await link();
  await tap(owner, "Replace the code: Ann");
  await becomes(async () => (await link()) === old, false);
  await lost.reload();
  await sees(lost, "Members only");
  await scans(owner, "Ann");
  await owner.emulateMedia({ media: "print" });
  assert.ok(await owner.getByAltText("QR code: Ann").isVisible());
  assert.equal(await owner.locator("button:visible, input:visible").count(), 0);
});

test("a member finds their table, and the club can ask for the opponent's word", async () => {
  const club = await Club.create();
  const owner = await club.member("owner", `${club.wall}/manage`);
  await tick(owner, "A member’s result counts only once it is confirmed");
  await tap(owner, "Save");
  await becomes(async () => (await club.api("GET", "")).requires_confirmation, true);
  const cup = await setUp(club, "swiss", { entrants: ["Ann", "Ben", "Cleo", "Dev"] });
  const { tables } = await nextRound(club, cup);
  const [own, other] = /** @type {[Api.TournamentTable, Api.TournamentTable]} */ (tables);
  const phone = await club.member("member", `${club.wall}/me`, undefined, own.players[0]?.name);
  await follow(phone, "Play at table 1");
  await phone.locator("form").first().waitFor();
  assert.equal(await phone.getByText("did not show").count(), 0);
  await phone.goto(`${club.wall}${cup}/tables/${other.id}`);
  await sees(phone, "Only its players and the scorers");
});

test("every shell opens for the roles that it is for, and for no others", async () => {
  const club = await Club.create();
  const cup = await setUp(club, "swiss", { entrants: ["Ann", "Ben", "Cleo", "Dev"] });
  const { tables } = await nextRound(club, cup);
  const running = await club.record(["Ann", "Ben"], { game: "dark_arts" });
  const ranks = ["Visitor", "Reader", "Member", "Scorer", "Owner"];
  const lines = readFileSync(new URL("../../data/roles.txt", import.meta.url), "utf8");
  const shells = [...lines.matchAll(/^(\w+) +SHELL +~(\S*)/gm)].map(
    ([, needs = "", below = ""]) => ({
      needs,
      path: (club.wall + below)
        .replace("/matches/{id}", running.path)
        .replace("/tournaments/{id}", cup)
        .replace("{table}", tables[0]?.id ?? ""),
    }),
  );
  assert.ok(shells.length > 15);
  for (const rank of ranks) {
    const role = /** @type {Api.Role} */ (rank.toLowerCase());
    const player = role === "member" ? "Ann" : undefined;
    const page = await (rank === "Visitor"
      ? device()
      : club.member(role, club.wall, undefined, player));
    for (const { needs, path } of shells) {
      await page.goto(path);
      const opens = ranks.indexOf(rank) >= ranks.indexOf(needs);
      const state = async () => ({
        page: `${path} for ${rank}`,
        opens: (await page.locator("#app > *").count()) > 0,
        isShut: (await page.locator("#app").count()) === 0,
        refusals: await page.locator(".refusal").count(),
      });
      await becomes(state, { page: `${path} for ${rank}`, opens, isShut: !opens, refusals: 0 });
    }
  }

  const outsider = await club.member("member", club.wall, undefined, "Cleo");
  for (const below of ["/table", "/correct"]) {
    await outsider.goto(running.page + below);
    await sees(outsider, "You cannot change this match.");
  }
});
