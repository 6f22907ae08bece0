// The forms of Defence Against the Dark Arts.

import { all } from "../lib/api.js";
import { button, card, choice, fold, menu, stepper } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { worded } from "../lib/language.js";
import { label, plain, upTo } from "../lib/words.js";
import { houseOptions } from "../parts/houses.js";
import { scoreboard } from "../parts/score.js";
import { entry, seatNow, seatOptions } from "./entry.js";
import { words } from "./dark_arts/words.js";

/** @import { Names } from "../lib/words.js" */

const SEATS = [0, 1];
const LONGEST_DRAWN_TRACK = 12;

/** @type {Api.DarkArtsPet[]} */
const PETS = ["cat", "toad", "owl"];

/** @type {Api.DarkArtsCard[]} */
let forSale = [];

/** @param {string} id */
const cardName = (id) => forSale.find((card) => card.id === id)?.name ?? label(id);

/**
 * @param {number} back
 * @param {number} length
 */
function track(back, length) {
  const spaces = upTo(length).map((space) => h(space < back ? "i.lost" : "i"));
  const drawn = length <= LONGEST_DRAWN_TRACK && h("span.track", { "aria-hidden": "true" }, spaces);
  return [drawn, `${back} of ${length} back`];
}

/** @param {string[]} bought Changed in place. */
function purchases(bought) {
  const options = forSale.map(({ id, name, cost }) => ({ value: id, label: `${name} (${cost})` }));
  const chip = (/** @type {string} */ id, /** @type {number} */ index) => {
    const name = cardName(id);
    return button(`${name} ✕`, () => bought.splice(index, 1), { "aria-label": `Remove ${name}` });
  };
  return [
    menu(
      "Bought",
      [{ value: "", label: "Add a card…" }, ...options],
      "",
      (id) => id && bought.push(id),
    ),
    h("div.actions", bought.map(chip)),
  ];
}

/** @param {Partial<Api.DarkArtsMoveTurn>} move */
const readTurn = (move) => ({
  attack: move.attack ?? 0,
  health: move.health ?? 0,
  influence: move.influence ?? 0,
  opponent_health: move.opponent_health ?? 0,
  bought: move.bought ?? [],
});

/**
 * @param {number} index The move's place in the log.
 * @param {number} seat
 * @param {Names} names
 */
const turn = (index, seat, names) =>
  entry({
    step: `turn ${index} ${seat}`,
    title: `${names(seat)}’s turn`,
    action: "End the turn",
    blank: () => readTurn({}),
    read: readTurn,
    fields: (draft) => [
      h(
        "div.card.stack",
        stepper("Attack", draft.attack, (attack) => (draft.attack = attack)),
        stepper("Health", draft.health, (health) => (draft.health = health)),
      ),
      fold(
        "Purchases and more",
        stepper("Influence", draft.influence, (influence) => (draft.influence = influence), {
          hint: "0 if not counted",
        }),
        purchases(draft.bought),
        stepper(
          "Opponent’s health",
          draft.opponent_health,
          (health) => (draft.opponent_health = health),
          {
            hint: "From cards they had to discard",
          },
        ),
      ),
    ],
    build: (draft) => ({ type: "turn", seat, ...draft, influence: draft.influence || undefined }),
  });

/**
 * Any other step, also of a log that an app keeps card by card: the state lists its answers.
 * @param {number} index
 * @param {Api.DarkArtsState} state
 * @param {Names} names
 */
const answer = (index, state, names) =>
  entry({
    step: `answer ${index}`,
    title: worded(state, names) ?? plain(state.prompt, names),
    blank: () => null,
    fields: (_, { send }) =>
      h(
        "div.picks",
        state.answers.map(({ label, wording, hint, move }) =>
          button(
            [worded({ wording }, names) ?? plain(label, names), hint && h("small", hint)],
            () => send(move),
          ),
        ),
      ),
  });

/** @type {import("./entry.js").Game<Api.DarkArtsMatch>} */
export const darkArts = {
  setup: (_, earlier, from = SEATS) => ({
    ...earlier,
    seats: from.map((was) => earlier?.seats?.[was] ?? {}),
    first: earlier ? seatNow(earlier.first, from) : 0,
  }),

  setupFields(setup, names, forSheet) {
    if (forSheet) return null;
    const pets = PETS.map((pet) => ({ value: pet, label: label(pet) }));
    const picks = (setup.seats ?? []).map((picked, seat) => {
      const of = names(seat);
      return card(
        of,
        h(
          "div.even",
          choice(
            { name: "House", of },
            houseOptions(),
            picked.house,
            (house) => (picked.house = house),
          ),
        ),
        h(
          "div.fill",
          choice({ name: "Pet", of }, pets, picked.pet, (pet) => (picked.pet = pet)),
        ),
      );
    });
    return [
      h("div.cards", picks),
      choice(
        "Opens round 1",
        seatOptions(SEATS, names),
        setup.first,
        (seat) => (setup.first = seat),
      ),
    ];
  },

  sides: (setup) => SEATS.map((seat) => ({ seats: [seat], house: setup.seats?.[seat]?.house })),

  board({ state }, names) {
    const sides = state.seats.map(({ seat, house, stuns, spaces_back }) => ({
      seats: [seat],
      house,
      score: stuns,
      note: track(spaces_back, state.spaces_to_stun),
    }));
    return scoreboard(sides, names);
  },

  move: ({ state, move_count }, names) =>
    state.awaiting.type === "turn"
      ? turn(move_count, state.awaiting.seat, names)
      : answer(move_count, state, names),

  round: ({ state }, names) =>
    entry({
      step: `round ${state.round}`,
      title: `Who won round ${state.round}?`,
      blank: () => null,
      fields: (_, { send }) =>
        h(
          "div.picks",
          SEATS.map((winner) =>
            button(names(winner), () => send({ type: "declare_round", winner })),
          ),
        ),
    }),

  sheet: ({ sheet, rounds, rules }, names) =>
    entry({
      step: "sheet",
      title: "Who won each round?",
      action: "Save the result",
      blank: () => [...(sheet?.round_winners ?? rounds?.map(({ winner }) => winner) ?? [])],
      fields(winners) {
        const rows = upTo(winners.length + 1).map((index) =>
          choice(
            `Round ${index + 1}`,
            seatOptions(SEATS, names),
            winners[index],
            (seat) => (winners[index] = seat),
          ),
        );
        const less = button("Take off the last round", () => winners.pop(), {
          disabled: winners.length === 0,
        });
        return [h("div.card.stack.fill", rows), h("div.actions", less)];
      },
      missing: (winners) =>
        SEATS.every(
          (seat) => winners.filter((won) => won === seat).length < (rules.stuns_to_win ?? 0),
        ) && `Tap each round’s winner, until one has won ${rules.stuns_to_win}.`,
      build: (winners) => ({ round_winners: winners }),
    }),

  words: (move, names) => words(move, names, cardName),
  opensRound: ({ type }) => type === "open_round",
  declared: ({ winner }) => ({ type: "declare_round", winner }),

  async prepare() {
    /** @type {Api.DarkArtsCard[]} */
    const cards = await all("/v1/games/dark_arts/cards");
    forSale = cards.filter(({ cost }) => cost !== null);
  },
};
