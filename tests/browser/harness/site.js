// One server and one Chromium for all tests. Each test takes a club and devices of its own, and
// fails if a page throws, breaks its Content-Security-Policy, meets a 5xx or asks another host.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";

import { LAN_HOST, PHONE, launchChromium } from "./chromium.js";
import { ADMIN_TOKEN, startServer } from "./server.js";
import { PATIENCE_MS } from "./taps.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const browser = await launchChromium();
export const server = await startServer();
export const site = server.url.replace("127.0.0.1", LAN_HOST);

/** Where a page may ask. A test adds any other server that it has started. */
export const ownSites = [site];

/** @type {string[]} */
const faults = [];

/** @type {Map<Page, (question: string) => void>} */
const refusals = new Map();

/**
 * Does something that makes the page ask first, says no, and gives the question. Every other
 * question gets a yes.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 * @returns {Promise<string>}
 */
export async function saysNo(page, act) {
  const question = new Promise((resolve) => refusals.set(page, resolve));
  await Promise.all([page.waitForEvent("dialog"), act()]);
  return question;
}

/**
 * From now on the server gets each write to such a path, but the page never gets the answer.
 * @param {Page} page
 * @param {string} path
 */
export function loseAnswers(page, path) {
  return page.route(path, async (route) => {
    if (route.request().method() === "GET") return route.continue();
    await route.fetch({ url: route.request().url().replace(site, server.url) });
    await route.abort("connectionreset");
  });
}

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});

after(() => Promise.all([browser.close(), server.stop()]));

/**
 * A browser that has never been here.
 * @param {BrowserContextOptions} [options]
 */
export async function device(options = PHONE) {
  const context = await browser.newContext({ ...options, baseURL: site });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (failure) => faults.push(String(failure.error().stack)));
  context.on("dialog", (dialog) => {
    const page = dialog.page();
    const refusal = page && refusals.get(page);
    if (!refusal) return dialog.accept();
    refusals.delete(page);
    return dialog.dismiss().then(() => refusal(dialog.message()));
  });
  context.on("console", (message) => {
    if (/Content.Security.Policy|Trusted/i.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !ownSites.some((own) => url.startsWith(own)))
      faults.push(`asked ${url}`);
  });
  context.on("response", (response) => {
    if (response.status() >= 500) faults.push(`${response.status()} from ${response.url()}`);
  });
  return context.newPage();
}

/**
 * @param {string} token
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
async function call(token, method, path, body) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const response = await fetch(server.url + path, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  assert.ok(response.ok, `${method} ${path}: ${text}`);
  return text && JSON.parse(text);
}

let clubs = 0;

export class Club {
  /** @type {Record<string, string>} Players' ids, by name. */
  ids = {};

  /**
   * @param {string} slug
   * @param {string} token An owner's.
   */
  constructor(slug, token) {
    this.slug = slug;
    this.token = token;
    this.wall = `/clubs/${slug}`;
  }

  /**
   * Unless `standIns` is false the club has chosen them, so that no match waits for numbers.
   * @param {{players?: string[], isPublic?: boolean, name?: string, standIns?: boolean}} [options]
   */
  static async create({
    players = ["Ann", "Ben", "Cleo", "Dev"],
    isPublic = true,
    name = "Tuesday Owls",
    standIns = true,
  } = {}) {
    const created = await call(ADMIN_TOKEN, "POST", "/v1/clubs", {
      slug: `club-${++clubs}`,
      name,
      public: isPublic,
    });
    const club = new Club(created.slug, created.owner_token);
    for (const name of players) club.ids[name] = (await club.api("POST", "/players", { name })).id;
    for (const game of standIns ? ["stupefy", "magistrar"] : [])
      await club.api("POST", "/numbers", { game, rules: { stand_ins: true } });
    return club;
  }

  /**
   * @param {string} method
   * @param {string} path Below the club's.
   * @param {unknown} [body]
   */
  api(method, path, body) {
    return call(this.token, method, `/v1${this.wall}${path}`, body);
  }

  /** @param {string} path @returns {Promise<any[]>} */
  async list(path) {
    return (await this.api("GET", path)).items;
  }

  /**
   * @param {(string | null)[]} players
   * @param {object} play
   * @param {object} [more] Further fields of the match.
   */
  async record(players, play, more) {
    const match = await this.api("POST", "/matches", {
      played_on: "2025-03-04",
      players,
      play,
      ...more,
    });
    return { ...match, path: `/matches/${match.id}`, page: `${this.wall}/matches/${match.id}` };
  }

  /**
   * A game of Azul between two.
   * @param {string} winner
   * @param {string} loser
   * @param {object} [more]
   */
  beats(winner, loser, more) {
    const placings = [0, 1].map((seat) => ({ seats: [seat], rank: seat + 1 }));
    return this.record([winner, loser], { game: "other", title: "Azul", placings }, more);
  }

  /**
   * A device that has signed in by a link with a new token, and stands on one of the club's pages.
   * @param {Api.Role} role
   * @param {string} [path]
   * @param {BrowserContextOptions} [options]
   * @param {string} [player] Whose token it is.
   * @returns {Promise<Page>}
   */
  async member(role, path = this.wall, options, player) {
    const { token } = await this.api("POST", "/tokens", { name: `Our ${role}`, role, player });
    const page = await device(options);
    await page.goto(`/sign-in?next=${encodeURIComponent(path)}#token=${token}`);
    await page.waitForURL(site + path);
    return page;
  }
}
