import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP } from "../harness/chromium.js";
import { FOUR, MAGISTRAR_LOG, STUPEFY, STUPEFY_SHEET, date } from "../harness/plays.js";
import { Club, device, server } from "../harness/site.js";
import {
  becomes,
  follow,
  heading,
  sees,
  shows,
  standingsAre,
  tap,
  unfold,
} from "../harness/taps.js";

const NO_SCRIPTS = { ...DESKTOP, javaScriptEnabled: false };

test("a public wall needs neither sign-in nor scripts, and names the deciding tie-break", async () => {
  const club = await Club.create();
  await club.api("POST", "/seasons", { name: "Spring", from: "2025-03-01", to: "2025-05-31" });
  await club.beats("Ben", "Ann");
  await club.beats("Ann", "Cleo");
  await club.record(FOUR, STUPEFY_SHEET, { played_on: "2025-07-01" });
  await club.record(FOUR, STUPEFY, { played_on: date() });
  const page = await device(NO_SCRIPTS);
  await page.goto(club.wall);
  await shows(page, ".standings .points", ["6", "3", "0", "0"]);
  await shows(page, ".cup .score", ["220 points", "200 points", "20 points", "−50 points"]);
  const running = page.getByRole("region", { name: "At the table now" });
  await sees(running, "Round 1 of 8");
  await sees(running, "Assumed numbers");
  await sees(page.getByRole("region", { name: "Standings" }), /assumed numbers.*favour table/);
  await shows(page, "[aria-labelledby=recent] .title a", ["Stupefy!", "Azul", "Azul"]);

  await follow(page, "Spring");
  await standingsAre(page, [
    ["Ben", 3],
    ["Ann", 3],
    ["Cleo", 0],
  ]);
  await shows(page, ".standings th small", ["Behind Ben on head to head: −1 against 1"]);
  assert.equal(await page.locator(".assumed").count(), 0);
  await follow(page, "All time");
  await follow(page, "Stupefy!");
  await standingsAre(page, [
    ["Ann", 3],
    ["Ben", 0],
    ["Cleo", 0],
    ["Dev", 0],
  ]);
  await follow(page, "Other games");
  await follow(page, "Azul");
  await sees(page, "All time · Azul");
});

test("a match shows its lines and its plot, and a player their record and rating", async () => {
  const club = await Club.create();
  const match = await club.record(["Ann", "Ben"], MAGISTRAR_LOG, { notes: "Only for members" });
  const page = await device(NO_SCRIPTS);
  await page.goto(match.page);
  await shows(page, ".outcome .score", ["11", "10"]);
  await shows(page, ".outcome > li:first-child .lines li > :last-child", ["7", "2", "2"]);
  await unfold(page, "The numbers");
  await shows(page, ".plot tbody tr", [
    "Start 0 0",
    "1 5 1",
    "2 7 5",
    "3 7 9",
    "4 11 9",
    "5 11 10",
  ]);
  // On an axis from 0 to 15, as percentages from the top.
  const heights = (await page.locator(".plot polyline").first().getAttribute("points"))
    ?.trim()
    .split(" ");
  assert.deepEqual(
    heights?.map((point) => Math.round(Number(point.split(",")[1]))),
    [100, 67, 53, 53, 27, 27],
  );
  const link = page.getByRole("link", { name: "Enter the numbers on your box" });
  assert.equal(await link.getAttribute("href"), `${club.wall}/manage/box?game=magistrar`);
  assert.doesNotMatch(await page.content(), /Only for members/);

  await follow(page, "Ann");
  await heading(page, "Ann");
  // openskill.py gives a first winner mu 27.635 and sigma 8.066, so an ordinal of 3.4.
  await shows(page, ".figures dd", ["1", "1", "0", "0", "3.4", "1"]);
  await unfold(page, "The numbers");
  await shows(page, ".plot tbody tr", ["Start 0.0", "4 Mar 2025 3.4"]);
  await sees(page, /assumed numbers.*track Honoris/);
});

test("names and notes stay text, under a strict policy", async () => {
  const markup = `<img src=x>"'&amp;</main><b>`;
  const club = await Club.create({ name: markup, players: [markup, "Ben"] });
  const match = await club.record(
    [markup, "Ben"],
    { game: "dark_arts" },
    { notes: markup, location: markup },
  );
  await club.beats(markup, "Ben");
  const page = await club.member("owner");
  const owners = [`${club.wall}/new`, `${match.page}/table`, `${club.wall}/manage/players`];
  for (const path of [
    club.wall,
    `${club.wall}/players/${club.ids[markup]}`,
    ...owners,
    match.page,
  ]) {
    const policy = (await page.goto(path))?.headers()["content-security-policy"] ?? "";
    assert.match(policy, /^default-src 'none'; script-src 'self'; style-src 'self';/);
    await sees(page, markup);
    assert.equal(await page.locator("main img").count(), 0, path);
  }
  await shows(page, ".notes", [markup]);
});

test("an address that leads nowhere gets a page that says so", async () => {
  const club = await Club.create();
  const nobody = "00000000-0000-4000-8000-000000000000";
  const missing = [
    "?season=x",
    "?game=chess",
    "?title=%00",
    "/matches/x",
    "/matchs",
    "/matches?month=x",
    `/matches/${nobody}`,
    `/players/${nobody}`,
  ];
  for (const [status, addresses] of Object.entries({
    404: missing,
    400: ["/matches?after=x", "/matches?voided=x"],
  })) {
    for (const address of addresses) {
      const response = await fetch(server.url + club.wall + address);
      assert.equal(response.status, Number(status), address);
      assert.match(await response.text(), /<h1>(Not found|Malformed request)<\/h1>/);
    }
  }
});

test("a browser with a mistyped address gets a page, and a program JSON", async () => {
  const page = await device();
  assert.equal((await page.goto("/club/owls"))?.status(), 404);
  await sees(page, "There is no page at this address.");
  assert.equal((await (await fetch(`${server.url}/club/owls`)).json()).code, "not_found");
});

test("the wall keeps to the league, and says what counts and among whom", async () => {
  const club = await Club.create();
  const league = { name: "League", from: date(-90), to: date(90), best_of: 8 };
  await club.api("POST", "/seasons", { ...league, tie_breaks: ["head_to_head"] });
  await club.api("POST", "/seasons", { name: "Weekend cup", from: date(-1), to: date(1) });
  // All three have 3 points. Among them Cleo has 1 − 0, Ann 1 − 1, and Ben 0 − 1.
  const tonight = { played_on: date() };
  await club.beats("Cleo", "Ann", tonight);
  await club.beats("Ann", "Ben", tonight);
  await club.beats("Ben", "Dev", tonight);
  await club.record(FOUR, STUPEFY, { played_on: "2025-02-11" });
  const page = await device(NO_SCRIPTS);
  await page.goto(club.wall);
  await sees(page, "League · All games");
  await sees(page, "Only each player’s best 8 results give points.");
  await shows(page, ".standings th small", [
    "Behind Cleo on head to head among all 3 who are level: 0 against 1",
    "Behind Ann on head to head among all 3 who are level: −1 against 0",
  ]);
  assert.equal(await page.getByText("At the table now").count(), 0);
  await follow(page, "Unfinished matches");
  await shows(page, ".matches .when small", ["11 Feb 2025"]);
});

test("a wall that nobody touches stays true", async () => {
  const club = await Club.create();
  const season = await club.api("POST", "/seasons", {
    name: "Old",
    from: "2025-01-01",
    to: "2025-12-31",
  });
  const match = await club.beats("Ann", "Ben");
  const wall = await device(DESKTOP);
  await wall.clock.install();
  await wall.goto(`${club.wall}?season=${season.id}`);
  const matchPage = await device();
  await matchPage.goto(match.page);
  /** No event tells of these changes, as none tells of midnight. @param {string} text */
  const seesInTime = (text) =>
    becomes(async () => {
      await wall.clock.fastForward(61_000);
      return wall.getByText(text).first().isVisible();
    }, true);

  await club.api("PATCH", `/players/${club.ids.Ann}`, { name: "Anna" });
  const { name } = await club.api("POST", `/players/${club.ids.Ben}/anonymise`);
  await shows(wall, ".standings th a", ["Anna", name]);
  await shows(matchPage, ".outcome .who b", ["Anna", name]);
  await club.api("DELETE", `/seasons/${season.id}`);
  await sees(wall, "The season in this address has been deleted.");
  await shows(wall, ".standings th a", ["Anna", name]);
  await club.api("PATCH", "", { name: "Night Owls" });
  await seesInTime("Night Owls");

  // At any hour, the day in one of these zones is before the other's.
  const [behind, ahead] = ["Etc/GMT+12", "Pacific/Kiritimati"];
  const from = new Date().toLocaleDateString("sv", { timeZone: ahead });
  await club.api("PATCH", "", { time_zone: behind });
  await club.api("POST", "/seasons", { name: "New", from, to: date(90) });
  await wall.getByRole("link", { name: "New", exact: true }).waitFor();
  await club.api("PATCH", "", { time_zone: ahead });
  await seesInTime("New · All games");

  await club.api("PATCH", "", { public: false });
  await seesInTime("Members only");
  await club.api("PATCH", "", { public: true });
  await seesInTime("Night Owls");
});

test("a wall that has not changed is not sent again, and stays as it is", async () => {
  const club = await Club.create({ isPublic: false });
  await club.beats("Ann", "Ben");
  const wall = await club.member("reader");
  const unchanged = wall.waitForResponse((response) => response.status() === 304);
  await wall.reload();
  assert.equal(new URL((await unchanged).url()).pathname, club.wall);
  await shows(wall, ".standings th a", ["Ann", "Ben"]);
  await club.beats("Cleo", "Dev");
  await sees(wall, "Cleo");
});

test("“Try it out” in /docs works with the values that it fills in", async () => {
  const club = await Club.create({ isPublic: false });
  await club.beats("Ann", "Ben");
  const page = await club.member("reader", club.wall, DESKTOP);
  await page.goto("/docs");
  for (const path of ["standings", "matches", "players/{id}/statistics"]) {
    const has = page.locator(`[data-path="/v1/clubs/{club}/${path}"]`);
    const operation = page.locator(".opblock-get", { has });
    await operation.locator(".opblock-summary-control").click();
    await tap(operation, "Try it out");
    await tap(operation, "Execute");
    await shows(operation, ".live-responses-table tbody .response-col_status", ["200"]);
    await sees(operation.locator(".live-responses-table"), "Ann");
  }
});

test("the wall says that a table is final, and shows a penalty", async () => {
  const club = await Club.create();
  const { id } = await club.api("POST", "/seasons", {
    name: "Old",
    from: "2025-01-01",
    to: "2025-12-31",
  });
  await club.beats("Ann", "Ben");
  await club.api("POST", `/seasons/${id}/adjustments`, {
    player: club.ids.Ann,
    points: -2,
    reason: "Late",
  });
  await club.api("POST", `/seasons/${id}/close`);
  const page = await device(NO_SCRIPTS);
  await page.goto(`${club.wall}?season=${id}`);
  await shows(page, ".standings tbody tr:first-child :is(small, .points)", [
    "With a penalty of 2",
    "1",
  ]);
  await sees(page, "this table is final");
});
