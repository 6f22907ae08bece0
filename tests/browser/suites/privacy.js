// Public names, the standings on a club's own site, a player's data, and near matches.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test } from "node:test";

import { Club, device, ownSites } from "../harness/site.js";
import { sees, shows, tap, type, typed } from "../harness/taps.js";

/** @param {import("playwright-core").Page} page @param {string} button */
async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, button)]);
  return JSON.parse(await readFile(await file.path(), "utf8"));
}

/**
 * Serves a page from another origin until the test ends, and gives its address.
 * @param {import("node:test").TestContext} context
 * @param {string} markup
 */
async function clubWebsite(context, markup) {
  const headers = { "Content-Type": "text/html", Connection: "close" };
  const server = createServer((_, response) => response.writeHead(200, headers).end(markup));
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const address = `http://127.0.0.1:${port}/`;
  ownSites.push(address);
  return address;
}

test("an owner hides the names of children, and downloads the data of one", async () => {
  const club = await Club.create({ players: ["Zuzanna"] });
  const page = await club.member("owner", `${club.wall}/manage/players`);
  await type(page, "New player’s name", "Benedict");
  await type(page, "Public name", "Badger");
  await tap(page, "Add");
  await sees(page, "Shown publicly as Badger");
  await tap(page, "Edit Zuzanna");
  await type(page, "Public name", "Acorn");
  await tap(page, "Set");
  await sees(page, "Shown publicly as Acorn");
  await club.beats("Zuzanna", "Benedict");

  await tap(page, "Edit Zuzanna");
  const { player, matches } = await downloaded(page, "Download their data");
  assert.deepEqual([player.name, matches.length], ["Zuzanna", 1]);

  const visitor = await device();
  await Promise.all([visitor.goto(club.wall), page.goto(club.wall)]);
  await shows(visitor, ".standings th a", ["Acorn", "Badger"]);
  await shows(page, ".standings th a", ["Zuzanna", "Benedict"]);
});

test("a private club shows its standings in a frame, until the link is revoked", async (context) => {
  const club = await Club.create({ isPublic: false });
  await club.beats("Ann", "Ben");
  const page = await club.member("owner", `${club.wall}/manage/website`);
  await tap(page, "Make a link");
  const code = await typed(page, "Code to paste into your website");

  const website = await device();
  await website.goto(await clubWebsite(context, code));
  const frame = website.frameLocator("iframe");
  await frame.getByRole("rowheader", { name: "Ann" }).waitFor();

  await tap(page, "Revoke the link");
  await sees(page, "Make a link");
  await website.reload();
  await frame.getByText("link has been revoked").waitFor();
});

test("an owner chooses which near matches anonymising takes out", async () => {
  const club = await Club.create({ players: ["Łukasz Nowak", "Ben"] });
  for (const location of ["u Łukasza Nowaka", "ul. Nowaka 1"])
    await club.beats("Łukasz Nowak", "Ben", { location });
  const page = await club.member("owner", `${club.wall}/manage/players`);
  await tap(page, "Edit Łukasz Nowak");
  await tap(page, "Anonymise");
  await page.getByRole("checkbox", { name: "u Łukasza Nowaka" }).check();
  await tap(page, "Erase the name");
  await sees(page, "Archived");
  const places = (await club.list("/matches")).map(({ location }) => location);
  assert.deepEqual(places, ["ul. Nowaka 1", "u ***"]);
});

test("a member downloads their own data", async () => {
  const club = await Club.create();
  await club.beats("Ann", "Ben");
  const body = { name: "Ann’s phone", role: "member", player: "Ann" };
  const { token } = await club.api("POST", "/tokens", body);
  const page = await device();
  await page.goto(`/sign-in#token=${token}`);
  const { player, tokens } = await downloaded(page, "Download my data");
  assert.deepEqual([player.name, tokens.length], ["Ann", 1]);
});
