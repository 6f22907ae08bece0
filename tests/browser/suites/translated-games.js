// Each game, scored in the language of its rulebook.

import { test } from "node:test";

import { PHONE } from "../harness/chromium.js";
import { mirror } from "../harness/mirror.js";
import { FOUR, STUPEFY } from "../harness/plays.js";
import { Club } from "../harness/site.js";
import { choose, heading, more, sees, shows, tap, type } from "../harness/taps.js";

/**
 * The table of a new match in a language, and its twin in English, which it follows.
 * @param {string} locale
 * @param {string[]} players
 * @param {object} play
 */
async function tables(locale, players, play) {
  const open = async (/** @type {string} */ locale) => {
    const club = await Club.create();
    const match = await club.record(players, play);
    return club.member("scorer", `${match.page}/table`, { ...PHONE, locale });
  };
  const [english, page] = await Promise.all([open("en"), open(locale)]);
  const catchUp = await mirror(english, page);
  await english.reload();
  return { english, page, catchUp };
}

test("Stupefy! is scored in Polish", async () => {
  const { english, page, catchUp } = await tables("pl-PL", FOUR, STUPEFY);
  await choose(english, "Enter by", "Moves");
  await type(english, "40 points", 8);
  await tap(english, "Reveal");
  await choose(english, "Spell, Ann", "Stupefy");
  await choose(english, "At, Ann", "Ben");
  await catchUp();
  await sees(page, "Drętwota");
  await sees(page, "Przejęzyczenie");

  await tap(english, "Cast");
  await heading(english, "Ann picks a card");
  await choose(english, "Enter by", "Round");
  for (let round = 1; round <= 8; round++) {
    await heading(english, `What did round ${round} bring?`);
    await type(english, "Point cards, Gryffindor", 20);
    await tap(english, "Record the round");
  }
  await shows(english, ".outcome .score", ["160", "0", "0", "0"]);
  await catchUp();
  await shows(page, ".outcome .score", ["160", "0", "0", "0"]);
});

test("Defence Against the Dark Arts is scored in Italian", async () => {
  const { english, page, catchUp } = await tables("it-IT", ["Ann", "Ben"], { game: "dark_arts" });
  await choose(english, "Enter by", "Moves");
  await catchUp();
  await sees(page, "Attacco");
  await sees(page, "Salute");
  await sees(page, "Annulla mossa");
  for (const round of [1, 2, 3]) {
    await heading(english, "Ann’s turn");
    await type(english, "Attack", 7);
    await tap(english, "End the turn");
    if (round < 3) await tap(english, "Ann opens");
  }
  await shows(english, ".outcome .score", ["3", "0"]);
  await catchUp();
  await shows(page, ".outcome .score", ["3", "0"]);
});

test("Magistrar is scored in German", async () => {
  const { english, page, catchUp } = await tables("de-DE", ["Ann", "Ben"], { game: "magistrar" });
  await choose(english, "Enter by", "Moves");
  await catchUp();
  await sees(page, /Energieplättchen/);
  await sees(page, /^Sonder$/);
  await choose(english, "Enter by", "Round");
  for (let round = 1; round <= 5; round++) {
    await heading(english, `What did round ${round} bring?`);
    await more(english, "Steps, Ben");
    await choose(english, "Takes the round marker", "Ben");
    await tap(english, "Record the round");
  }
  // Five steps, and five markers that are worth 2 each.
  await shows(english, ".outcome .score", ["15", "0"]);
  await catchUp();
  await shows(page, ".outcome .score", ["15", "0"]);
});
