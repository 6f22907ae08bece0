// Tournaments that are set up and played through the API.

/** @import { Club } from "./site.js" */

/** @param {Api.PlayerRef[]} players */
export const namesOf = (players) => players.map(({ name }) => name);

/**
 * A tournament of Magistrar among all the club's players, as a path below the club's.
 * @param {Club} club
 * @param {string} format
 * @param {object} [more] Further fields, or others.
 */
export async function setUp(club, format, more) {
  const body = { name: "Spring Open", game: "magistrar", format, entrants: Object.keys(club.ids) };
  return `/tournaments/${(await club.api("POST", "/tournaments", { ...body, ...more })).id}`;
}

/**
 * @param {Club} club
 * @param {string} path
 * @returns {Promise<Api.TournamentRound>}
 */
export const nextRound = (club, path) => club.api("POST", `${path}/rounds`, { publish: true });

/**
 * Enters a game at each open table of a round, which the players finish in the order of the alphabet.
 * @param {Club} club
 * @param {string} path
 * @param {number} round
 */
export async function favouritesWin(club, path, round) {
  const { game, title } = await club.api("GET", path);
  /** @type {Api.TournamentRound} */
  const { tables } = await club.api("GET", `${path}/rounds/${round}`);
  for (const { id, players, houses } of tables.filter(({ status }) => status === "open")) {
    const names = namesOf(players);
    const teams = houses.length > 0 ? houses : names;
    const sides = [...new Set(teams)].map((team) =>
      [...names.keys()].filter((seat) => teams[seat] === team),
    );
    const best = (/** @type {number[]} */ seats) =>
      Math.min(...seats.map((seat) => [...names].sort().indexOf(names[seat] ?? "")));
    const placings = sides.map((seats) => ({ seats, rank: 1 + best(seats) }));
    await club.record(names, { game, title: title ?? undefined, placings }, { table: id });
  }
}

/**
 * Plays so many rounds, and gives the one that is published after them.
 * @param {Club} club
 * @param {string} path
 * @param {number} rounds
 */
export async function playRounds(club, path, rounds) {
  for (let round = 1; round <= rounds; round++) {
    await nextRound(club, path);
    await favouritesWin(club, path, round);
  }
  return nextRound(club, path);
}
