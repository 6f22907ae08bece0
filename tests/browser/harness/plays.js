// Plays whose scores are worked out here, from the rules and the default numbers.

export const FOUR = ["Ann", "Ben", "Cleo", "Dev"];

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
