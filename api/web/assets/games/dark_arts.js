// The forms of Defence Against the Dark Arts.

import { allByName } from "../lib/api.js";
import { button, card, choice, fold, menu, stepper } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { named, t, worded } from "../lib/language.js";
import { upTo } from "../lib/words.js";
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
let cards = [];

/** @param {string} id A card's, or that of another option of a choice. */
const cardName = (id) =>
  cards.find((card) => card.id === id)?.name ?? named("dark-arts-option", id);

/**
 * @param {number} back
 * @param {number} length
 */
function track(back, length) {
  const spaces = upTo(length).map((space) => h(space < back ? "i.lost" : "i"));
  const drawn = length <= LONGEST_DRAWN_TRACK && h("span.track", { "aria-hidden": "true" }, spaces);
  return [drawn, t("dark-arts-form-track", { back, spaces: length })];
}

/** @param {string[]} bought Changed in place. */
function purchases(bought) {
  const forSale = cards.filter(({ cost }) => cost !== null);
  const options = forSale.map(({ id, name, cost }) => ({ value: id, label: `${name} (${cost})` }));
  const chip = (/** @type {string} */ id, /** @type {number} */ index) => {
    const name = cardName(id);
    return button(`${name} ✕`, () => bought.splice(index, 1), {
      "aria-label": t("common-remove-named", { name }),
    });
  };
  return [
    menu(
      t("dark-arts-form-bought"),
      [{ value: "", label: t("dark-arts-form-add-card") }, ...options],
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
    title: t("dark-arts-form-turn-title", { name: names(seat) }),
    action: t("dark-arts-form-end-turn"),
    blankIs: "usual",
    blank: () => readTurn({}),
    read: readTurn,
    fields: (draft) => [
      h(
        "div.card.stack",
        stepper(t("dark-arts-form-attack"), draft.attack, (attack) => (draft.attack = attack)),
        stepper(t("dark-arts-form-health"), draft.health, (health) => (draft.health = health)),
      ),
      fold(
        t("dark-arts-form-more"),
        stepper(
          t("dark-arts-form-influence"),
          draft.influence,
          (influence) => (draft.influence = influence),
          {
            hint: t("dark-arts-form-influence-hint"),
          },
        ),
        purchases(draft.bought),
        stepper(
          t("dark-arts-form-opponent-health"),
          draft.opponent_health,
          (health) => (draft.opponent_health = health),
          {
            hint: t("dark-arts-form-opponent-health-hint"),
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
    title: worded(state, names) ?? state.prompt,
    blank: () => null,
    fields: (_, { send }) =>
      h(
        "div.picks",
        state.answers.map(({ label, wording, hint, move }) =>
          button([worded({ wording }, names) ?? label, hint && h("small", hint)], () => send(move)),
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
    const pets = PETS.map((pet) => ({ value: pet, label: named("dark-arts-form-pets", pet) }));
    const picks = (setup.seats ?? []).map((picked, seat) => {
      const of = names(seat);
      return card(
        of,
        h(
          "div.even",
          choice(
            { name: t("dark-arts-form-house"), of },
            houseOptions(),
            picked.house,
            (house) => (picked.house = house),
          ),
        ),
        h(
          "div.fill",
          choice(
            { name: t("dark-arts-form-pet"), of },
            pets,
            picked.pet,
            (pet) => (picked.pet = pet),
          ),
        ),
      );
    });
    return [
      h("div.cards", picks),
      choice(
        t("dark-arts-form-first"),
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
      title: t("dark-arts-form-round-title", { round: state.round }),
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
      title: t("dark-arts-form-sheet-title"),
      action: t("entry-save-result"),
      blank: () => [...(sheet?.round_winners ?? rounds?.map(({ winner }) => winner) ?? [])],
      fields(winners) {
        const rows = upTo(winners.length + 1).map((index) =>
          choice(
            t("common-round", { round: index + 1 }),
            seatOptions(SEATS, names),
            winners[index],
            (seat) => (winners[index] = seat),
          ),
        );
        const less = button(t("dark-arts-form-fewer-rounds"), () => winners.pop(), {
          disabled: winners.length === 0,
        });
        return [h("div.card.stack.fill", rows), h("div.actions", less)];
      },
      missing: (winners) =>
        SEATS.every(
          (seat) => winners.filter((won) => won === seat).length < (rules.stuns_to_win ?? 0),
        ) && t("dark-arts-form-unfinished", { count: rules.stuns_to_win }),
      build: (winners) => ({ round_winners: winners }),
    }),

  words: (move, names) => words(move, names, cardName),
  opensRound: ({ type }) => type === "open_round",
  declared: ({ winner }) => ({ type: "declare_round", winner }),

  async prepare() {
    cards = await allByName("/v1/games/dark_arts/cards");
  },
};
