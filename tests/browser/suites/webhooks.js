import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { layoutFaults } from "../harness/layout.js";
import { RECEIVER, inbox } from "../harness/receiver.js";
import { Club, saysNo } from "../harness/site.js";
import { becomes, choose, follow, sees, tap, type, unfold } from "../harness/taps.js";

test("an owner adds a webhook, tests it, sees it paused, resumes it and deletes it", async () => {
  const club = await Club.create();
  const page = await club.member("owner", `${club.wall}/manage/webhooks`);
  await type(page, "The webhook’s URL", `ftp://${RECEIVER}/hook`);
  await tap(page, "Add the webhook");
  await sees(page.getByRole("alert"), "not a web address");
  await type(page, "The webhook’s URL", `http://${RECEIVER}/hook`);
  await choose(page, "Post to", "An app");
  await tap(page, "Add the webhook");
  assert.match(await page.getByLabel("The signing secret").inputValue(), /^whsec_/);
  await tap(page, "Send a test");
  await sees(page, "Test: Delivered.");

  inbox.status = 410;
  await club.beats("Ann", "Ben");
  await becomes(async () => (await club.list("/webhooks"))[0].failures, 1);
  await page.reload();
  await sees(page, "Paused since");
  await unfold(page, "Recent deliveries");
  await sees(page, "Turned down with the status 410");
  assert.equal(await page.getByLabel("The signing secret").count(), 0);
  assert.deepEqual(await layoutFaults(page), []);
  await page.evaluate(axe.source);
  assert.deepEqual(await page.evaluate("axe.run().then((found) => found.violations)"), []);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/webhooks.png`, fullPage: true });

  inbox.status = 204;
  await tap(page, "Resume");
  const types = async () => inbox.bodies.map((body) => JSON.parse(body).type);
  await becomes(types, ["webhook.test", "result.entered", "result.entered"]);
  await tap(page, "Delete");
  await sees(page, "A webhook posts results");
});

test("a failed test looks like a failure, and a URL is not added twice unasked", async () => {
  const club = await Club.create();
  const url = `http://${RECEIVER}/chat`;
  await club.api("POST", "/webhooks", { url, format: "discord" });
  const page = await club.member("owner", `${club.wall}/manage/webhooks`);
  inbox.status = 400;
  await tap(page, "Send a test");
  await sees(page.locator(".refusal"), "Test: Turned down with the status 400.");
  assert.equal(await page.locator(".news:not(:empty)").count(), 0);

  await club.beats("Ann", "Ben");
  const [{ id }] = await club.list("/webhooks");
  const statuses = async () =>
    (await club.list(`/webhooks/${id}/deliveries`)).map((it) => it.status);
  await becomes(statuses, [400, 400]);
  inbox.status = 204;
  await type(page, "The webhook’s URL", url.replace("http", "HTTP"));
  assert.match(await saysNo(page, () => tap(page, "Add the webhook")), /already posts to this URL/);
  await sees(page, "The chat turned the last message down");
  assert.equal((await club.list("/webhooks")).length, 1);
  await tap(page, "Add the webhook");
  await sees(page, "Added.");
});

test("a member of a private club steps through a game, and sees its ratings", async () => {
  const club = await Club.create({ isPublic: false });
  const moves = [0, 1, 0, 0].map((winner) => ({ type: "declare_round", winner }));
  const duel = await club.record(["Ann", "Ben"], { game: "dark_arts", moves });
  const page = await club.member("reader", duel.page);
  await sees(page.getByRole("region", { name: "Ratings" }), "0.0 → 3.4");
  await follow(page, "Step through the game");
  await sees(page, "Move 1 of 4");
  await follow(page, "Next");
  await sees(page.getByRole("region", { name: "Move 2 of 4" }), "Ben wins the round");
  await becomes(async () => {
    const box = await page.getByRole("link", { name: "Next" }).boundingBox();
    return box !== null && box.y >= 0 && box.y < (page.viewportSize()?.height ?? 0);
  }, true);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/replay.png`, fullPage: true });
});
