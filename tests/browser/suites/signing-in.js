import assert from "node:assert/strict";
import { test } from "node:test";

import { scan } from "../harness/scan.js";
import { ADMIN_TOKEN } from "../harness/server.js";
import { Club, device, loseAnswers, saysNo, server, site } from "../harness/site.js";
import {
  becomes,
  choose,
  follow,
  heading,
  sees,
  standingsAre,
  tap,
  type,
  typed,
} from "../harness/taps.js";

test("a club is set up with the admin token, and its owner's token signs in", async () => {
  const page = await device();
  await page.goto("/new-club");
  await type(page, "The club’s name", "Café Wands");
  await type(page, "Admin token", "a guess");
  await tap(page, "Set up the club");
  await sees(page, "That is not this server’s admin token.");
  await type(page, "Admin token", ADMIN_TOKEN);
  await tap(page, "Set up the club");
  const token = await typed(page, "Owner’s token");
  assert.ok(!(await page.evaluate(() => JSON.stringify(localStorage))).includes(ADMIN_TOKEN));
  await follow(page, "Add the players");
  await sees(page, "No players yet.");
  await tap(page, "Sign out");
  await page.waitForURL("/");

  await page.goto("/clubs/cafe-wands");
  await follow(page, "Sign in");
  await type(page, "Token", "żółw");
  await tap(page, "Sign in");
  await sees(page, /unknown, revoked or expired/);
  await type(page, "Token", token);
  await tap(page, "Sign in");
  await heading(page, "Café Wands");
});

test("an owner's QR code signs a phone in for a while, and its token is in no URL", async () => {
  const club = await Club.create({ isPublic: false });
  await club.beats("Ann", "Ben");
  const owner = await club.member("owner", `${club.wall}/manage/tokens`);
  const phone = await device();
  /** @type {string[]} */
  const asked = [];
  for (const page of [owner, phone]) {
    page.on("request", (request) =>
      asked.push(request.url().replace(/#.*/, ""), request.headers().referer ?? ""),
    );
  }

  await choose(owner, "They may", "Only read");
  await tap(owner, "Show a link and QR code");
  const link = await scan(owner.getByRole("img", { name: "QR code" }));
  assert.equal(link, await typed(owner, "Sign-in link"));
  const minted = (await club.list("/tokens")).at(-1);
  assert.deepEqual(
    [minted.role, Math.round((Date.parse(minted.expires_at) - Date.now()) / 3.6e6)],
    ["reader", 12],
  );

  await phone.goto(link);
  await standingsAre(phone, [
    ["Ann", 3],
    ["Ben", 0],
  ]);
  assert.equal(phone.url(), site + club.wall);
  assert.equal(await phone.getByRole("link", { name: "Start a match" }).count(), 0);
  const token = link.split("#token=")[1] ?? "";
  assert.ok(token.length > 20 && ![...asked, server.log()].some((text) => text.includes(token)));

  await owner.goto(link);
  await owner.getByRole("link", { name: "Manage" }).click();
  await follow(owner, "Sign-ins and tokens");
  await tap(owner, "Revoke Game night");
  await owner.getByRole("button", { name: "Revoke Game night" }).waitFor({ state: "detached" });
  await phone.reload();
  await heading(phone, "Members only");
});

test("a private club shows no more than one that does not exist", async () => {
  const club = await Club.create({ isPublic: false });
  const match = await club.beats("Ann", "Ben");
  const stranger = await Club.create();
  for (const below of ["", "/matches", match.path, `/players/${club.ids.Ann}`]) {
    for (const headers of [undefined, { Authorization: `Bearer ${stranger.token}` }]) {
      const answer = async (/** @type {string} */ slug) => {
        const response = await fetch(`${server.url}/clubs/${slug}${below}`, { headers });
        return [
          response.status,
          (await response.text()).replaceAll(slug, "").replaceAll(slug.replace("-", "%2D"), ""),
        ];
      };
      const [hidden, missing] = [await answer(club.slug), await answer("no-such")];
      assert.deepEqual(hidden, missing);
      assert.equal(hidden[0], headers ? 404 : 401);
    }
  }
});

test("the admin token opens any club, and a reader is kept from the forms", async () => {
  const club = await Club.create({ isPublic: false });
  const page = await club.member("reader", `${club.wall}/new`);
  await sees(page, "This page is for those who keep scores in the club,");
  await follow(page, "Sign in with another token");
  await type(page, "Token", ADMIN_TOKEN);
  await tap(page, "Sign in");
  await sees(page, "Tap the players");
});

test("a club whose answer is lost still shows its owner's token", async () => {
  const page = await device();
  await page.goto("/new-club");
  await type(page, "The club’s name", "Klub Łódzkich Sów");
  assert.equal(await typed(page, "Short name"), "klub-lodzkich-sow");
  await type(page, "Admin token", ADMIN_TOKEN);
  await loseAnswers(page, "**/v1/clubs");
  await tap(page, "Set up the club");
  await sees(page, "No connection");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  const club = new Club("klub-lodzkich-sow", await typed(page, "Owner’s token"));
  await club.api("POST", "/players", { name: "Ola" });

  await page.reload();
  await type(page, "The club’s name", "Klub Łódzkich Sów");
  await type(page, "Admin token", ADMIN_TOKEN);
  await tap(page, "Set up the club");
  await sees(page.getByRole("alert"), "already a club with the short name");
});

test("a QR code says what it allows, and goes when other terms are chosen", async () => {
  const club = await Club.create();
  const page = await club.member("owner", `${club.wall}/manage/tokens`);
  await tap(page, "Show a link and QR code");
  await sees(page, "Whoever has this can enter scores");
  await choose(page, "They may", "Only read");
  await page.getByRole("img", { name: "QR code" }).waitFor({ state: "detached" });
  await tap(page, "Show a link and QR code");
  await sees(page, "Whoever has this can only read");
});

test("a reader's sign-in outlasts a scorer's link, however that ends", async () => {
  const club = await Club.create({ isPublic: false });
  const page = await club.member("reader");
  const start = page.getByRole("link", { name: "Start a match" });
  const scanLink = async () => {
    const expires_at = new Date(Date.now() + 12 * 3.6e6).toISOString();
    const link = await club.api("POST", "/tokens", { name: "Tonight", role: "scorer", expires_at });
    await page.goto(`/sign-in#token=${link.token}`);
    await start.waitFor();
    return link;
  };
  await club.api("DELETE", `/tokens/${(await scanLink()).id}`);
  await club.beats("Ann", "Ben");
  await start.waitFor({ state: "hidden" });
  await heading(page, "Tuesday Owls");

  await scanLink();
  await page.clock.setFixedTime(Date.now() + 13 * 3.6e6);
  await page.reload();
  await heading(page, "Tuesday Owls");
  assert.equal(await start.count(), 0);
});

test("a revoked sign-in, and a sign-out in another tab, show without a reload", async () => {
  const club = await Club.create();
  await club.beats("Ann", "Ben");
  const revoked = await club.member("scorer");
  await club.api("DELETE", `/tokens/${(await club.list("/tokens")).at(-1).id}`);
  await club.beats("Ann", "Ben");
  await revoked.getByRole("link", { name: "Sign in" }).waitFor();
  await standingsAre(revoked, [
    ["Ann", 6],
    ["Ben", 0],
  ]);

  await club.api("PATCH", "", { public: false });
  const wall = await club.member("scorer");
  const form = await wall.context().newPage();
  await form.goto(`${club.wall}/new`);
  await sees(form, "Tap the players");
  const third = await wall.context().newPage();
  await third.goto(club.wall);
  await tap(third, "Sign out");
  await heading(wall, "Members only");
  await sees(form, "This page is for those who keep scores");
});

test("a sign-in and an unsent move that release 0.1 stored still work", async () => {
  const club = await Club.create({ isPublic: false });
  const match = await club.record(["Ann", "Ben"], { game: "dark_arts" });
  const body = { version: 1, game: "dark_arts", moves: [{ type: "turn", seat: 0, attack: 4 }] };
  const value = { key: "k", method: "POST", path: `/v1${match.page}/moves`, body };
  const stored = {
    "duelbook:sessions": { [club.slug]: { token: club.token, role: "owner" } },
    [`duelbook:draft:${club.slug}/${match.id}/table/outbox`]: { value, saved: Date.now() },
  };
  const page = await device();
  await page.goto("/sign-in");
  await page.evaluate((all) => {
    for (const [name, value] of Object.entries(all))
      localStorage.setItem(name, JSON.stringify(value));
  }, stored);
  await page.goto(club.wall);
  await sees(page, "Now sent");
  assert.equal((await club.list(`${match.path}/moves`))[0].move.attack, 4);
});

test("revoking the last owner's token that does not expire says so first", async () => {
  const club = await Club.create();
  const page = await club.member("owner", `${club.wall}/manage/tokens`);
  const question = () => saysNo(page, () => tap(page, "Revoke Our owner"));
  assert.doesNotMatch(await question(), /last owner/);
  await page.getByRole("button", { name: /^Revoke (?!Our owner)/ }).click();
  await becomes(() => page.locator("fieldset:enabled li.line").count(), 1);
  assert.match(await question(), /It is the last owner’s token that does not expire/);
});
