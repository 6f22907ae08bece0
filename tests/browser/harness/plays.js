// Plays whose scores are worked out here, from the rules and the stand-ins.

export const FOUR = ["Ann", "Ben", "Cleo", "Dev"];

/** In UTC, which is the clubs' time zone. @param {number} [days] From today. */
export const date = (days = 0) => new Date(Date.now() + days * 864e5).toISOString().slice(0, 10);

export const STUPEFY = {
  game: "stupefy",
  setup: { houses: ["gryffindor", "hufflepuff", "ravenclaw", "slytherin"] },
};

/** Ann has 100 and 120 as potion master, so 220. Ben has 200, Cleo 20 for two favours, Dev −50. */
export const STUPEFY_SHEET = {
  ...STUPEFY,
  sheet: {
    point_cards: { gryffindor: 100, hufflepuff: 200 },
    seats: [{ potions: 3 }, {}, { favours: 2 }, { delay_tokens: 4 }],
  },
};

/** With 2 for a marker, white has 5, 7, 7, 11, 11 after each round, and black 1, 5, 9, 9, 10. */
export const MAGISTRAR_LOG = {
  game: "magistrar",
  moves: [
    { type: "declare_round", steps: [3, -1], marker: 0 },
    { type: "declare_round", steps: [2, -2], marker: 1 },
    { type: "declare_round", steps: [0, -2], marker: 1 },
    { type: "declare_round", steps: [2, 0], marker: 0 },
    { type: "declare_round", steps: [0, -1], marker: null },
  ],
};

/**
 * A round of Stupefy! for four, in which only Gryffindor gains.
 * @param {number} points
 */
export const stupefyRound = (points) => ({
  type: "declare_round",
  point_cards: { gryffindor: points },
  seats: [{}, {}, {}, {}],
});

/**
 * A game of Azul by scores alone, in the order of the seats.
 * @param {number[]} scores
 */
export const azul = (...scores) => ({
  game: "other",
  title: "Azul",
  placings: scores.map((score, seat) => ({ seats: [seat], score })),
});

/** A pad with every kind of row. */
export const AVIARY = {
  rows: [
    { name: "Birds" },
    { name: "Debts", each: -2 },
    { name: "Sets", table: [1, 4, 9, 16] },
    { name: "Road", most: 10, tie: "nobody" },
    { name: "Food", tie_break: true },
  ],
};
