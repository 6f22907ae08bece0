// The forms of Stupefy!.

import { button, card, choice, choices, fold, stepper, tick } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { count, label, upTo } from "../lib/words.js";
import { HOUSES, houseName, houseOptions } from "../parts/houses.js";
import { scoreboard, sideName } from "../parts/score.js";
import { entry, seatOptions } from "./entry.js";

/** @import { Cause } from "../lib/form.js" */
/** @import { Names } from "../lib/words.js" */
/** @typedef {Api.StoredStupefySetup} Setup */
/** @typedef {{point_cards: Api.StoredStupefyPointCards, seats: Api.StoredStupefyHolding[]}} Counts */

/** @param {Api.StupefyReward} reward */
const rewardName = (reward) => label(reward.replace(/^points_(\d+)/, "$1 points"));

/** @param {Api.House[]} houses By seat. */
function sides(houses) {
  const seatsOf = (/** @type {Api.House} */ house) =>
    upTo(houses.length).filter((seat) => houses[seat] === house);
  return [...new Set(houses)].map((house) => ({ house, seats: seatsOf(house) }));
}

/**
 * @param {Setup} setup
 * @param {Names} names
 * @param {boolean} forSheet
 */
function setupFields(setup, names, forSheet) {
  const seats = seatOptions(upTo(setup.houses.length), names);
  const houses = setup.houses.map((house, seat) =>
    choice(
      `${names(seat)}’s house`,
      houseOptions(),
      house,
      (chosen) => (setup.houses[seat] = chosen),
    ),
  );
  if (forSheet) return fold("Houses", h("div.stack.even", houses));
  return [
    h("div.stack.even", houses),
    choice("First prefect", seats, setup.prefect, (seat) => (setup.prefect = seat)),
    fold(
      "Twins, to balance an odd table",
      tick(
        "Say who starts as a twin",
        !!setup.twins,
        (said) => (setup.twins = said ? [] : undefined),
      ),
      setup.twins && choices("Twins", seats, setup.twins, (twins) => (setup.twins = twins)),
    ),
  ];
}

/**
 * @param {Api.StupefyState} state
 * @param {Names} names
 */
function holdings({ seats, prefect }, names) {
  const holding = (/** @type {Api.StupefyPlayerState} */ player) => {
    const marks = [
      player.seat === prefect && "prefect",
      player.stance !== "standing" && player.stance,
    ];
    const name = h(
      "th",
      { scope: "row" },
      names(player.seat),
      " ",
      h("small", marks.filter(Boolean).join(", ")),
    );
    return h(
      "tr",
      name,
      [player.potions, player.favours, player.delay_tokens].map((held) => h("td", held)),
    );
  };
  const head = ["Player", "Potions", "Favours", "Delay"].map((name) =>
    h("th", { scope: "col" }, name),
  );
  const table = h("table", h("thead", h("tr", head)), h("tbody", seats.map(holding)));
  return fold("What each player holds", table);
}

/**
 * @param {number} round
 * @param {Api.StupefyAwaitingReveal} awaiting
 */
const reveal = (round, { rewards, counts }) =>
  entry({
    step: `reveal ${round}`,
    title: "Which cards are turned up?",
    action: "Reveal",
    blank: () => /** @type {Partial<Record<Api.StupefyReward, number>>} */ ({}),
    fields(draft) {
      const total = rewards.reduce((sum, { reward }) => sum + (draft[reward] ?? 0), 0);
      const steppers = rewards.map(({ reward, copies_left }) =>
        stepper(
          rewardName(reward),
          draft[reward] ?? 0,
          (copies) => (draft[reward] = Math.min(copies, 99)),
          {
            max: copies_left ?? undefined,
          },
        ),
      );
      const progress = `${total} of ${counts.join(" or ")} cards, beside the prefect card`;
      return [h("p.hint", { role: "status" }, progress), h("div.card.stack", steppers)];
    },
    build: (draft) => ({
      type: "reveal",
      rewards: rewards.flatMap(({ reward }) => upTo(draft[reward] ?? 0).map(() => reward)),
    }),
  });

/**
 * @param {number} round
 * @param {Api.StupefyAwaitingCast} awaiting
 * @param {Names} names
 */
const cast = (round, { casters }, names) =>
  entry({
    step: `cast ${round}`,
    title: "Who cast what?",
    action: "Cast",
    /** @returns {Api.StupefyCast[]} */
    blank: () =>
      casters.map(({ spells }) => ({
        spell: spells.find((spell) => spell === "misspell") ?? "protego",
      })),
    fields(draft, { cause }) {
      const wands = draft.map((wand, seat) => {
        const { spells = [], targets = [] } = casters[seat] ?? {};
        const of = names(seat);
        const offered = spells.map((spell) => ({ value: spell, label: label(spell) }));
        const aims = [...seatOptions(targets, names), { value: null, label: "Nobody" }];
        return card(
          of,
          choice(
            { name: "Spell", of, hidden: true },
            offered,
            wand.spell,
            (spell) => (draft[seat] = { spell }),
          ),
          wand.spell === "stupefy" &&
            choice({ name: "At", of }, aims, wand.target ?? null, (aim) => (wand.target = aim)),
          cause.aboutSeat(seat),
        );
      });
      return h("div.cards.fill", wands);
    },
    build: (spells) => ({ type: "cast", spells }),
  });

/**
 * @param {Api.StupefyState} state
 * @param {Api.StupefyAwaitingTake} awaiting
 * @param {Names} names
 */
const take = ({ table }, { seat, rewards }, names) =>
  entry({
    step: `take ${table.length}`,
    title: `${names(seat)} picks a card`,
    blank: () => null,
    fields(_, { send }) {
      const pick = (/** @type {Api.StupefyReward} */ reward) => {
        const left = h("small", `${table.filter((card) => card === reward).length} left`);
        return button([rewardName(reward), " ", left], () => send({ type: "take", seat, reward }));
      };
      return h("div.picks", rewards.map(pick));
    },
  });

/**
 * The counts of a sheet, or the gains of a round.
 * @param {Counts} counts
 * @param {Api.House[]} houses
 * @param {{names: Names, cause: Cause, fewestTokens: number}} options
 */
function countFields({ point_cards, seats }, houses, { names, cause, fewestTokens }) {
  const holding = (/** @type {number} */ seat, /** @type {boolean} */ named) => {
    const [held, of] = [(seats[seat] ??= {}), names(seat)];
    const least = { of, min: fewestTokens };
    return h(
      "div.stack",
      named && h("p.subtitle", of),
      stepper("Potions", held.potions ?? 0, (potions) => (held.potions = potions), { of }),
      stepper("Favours", held.favours ?? 0, (favours) => (held.favours = favours), { of }),
      stepper(
        "Delay tokens",
        held.delay_tokens ?? 0,
        (tokens) => (held.delay_tokens = tokens),
        least,
      ),
      cause.aboutSeat(seat),
    );
  };
  const cards = sides(houses).map(({ house, seats }) =>
    card(
      seats.length > 1 ? houseName(house) : sideName({ house, seats }, names),
      stepper("Point cards", point_cards[house] ?? 0, (points) => (point_cards[house] = points), {
        of: label(house),
        step: 10,
      }),
      cause.about(new RegExp(house, "i")),
      seats.map((seat) => holding(seat, seats.length > 1)),
    ),
  );
  return h("div.cards", cards);
}

/**
 * Leaves out what was typed for a seat or a house that no longer plays.
 * @param {Counts} counts
 * @param {Api.House[]} houses
 */
const inPlay = ({ point_cards, seats }, houses) => ({
  point_cards: Object.fromEntries(houses.map((house) => [house, point_cards[house] ?? 0])),
  seats: houses.map((_, seat) => seats[seat] ?? {}),
});

/** @type {import("./entry.js").Game<Api.StupefyMatch>} */
export const stupefy = {
  setup: (seats, earlier) => ({
    houses: upTo(seats).map(
      (seat) => earlier?.houses[seat] ?? HOUSES[seat % HOUSES.length] ?? "gryffindor",
    ),
    prefect: earlier?.prefect && earlier.prefect < seats ? earlier.prefect : 0,
    twins: earlier?.twins?.filter((seat) => seat < seats),
  }),
  setupFields,
  sides: ({ houses }) => sides(houses),
  board: ({ state }, names) => scoreboard(state.houses, names),
  holdings: ({ state }, names) => holdings(state, names),

  move({ state }, names) {
    const { round, awaiting } = state;
    if (awaiting.type === "reveal") return reveal(round, awaiting);
    if (awaiting.type === "cast") return cast(round, awaiting, names);
    return awaiting.type === "take" ? take(state, awaiting, names) : null;
  },

  round({ state }, names) {
    const houses = state.seats.map(({ house }) => house);
    return entry({
      step: `round ${state.round}`,
      title: `What did round ${state.round} bring?`,
      action: "Record the round",
      /** @returns {Counts & {prefect: number | null}} */
      blank: () => ({ point_cards: {}, seats: [], prefect: null }),
      fields: (draft, { cause }) => [
        h("p.hint", "Only this round’s gains. Delay tokens that went back count as minus."),
        countFields(draft, houses, { names, cause, fewestTokens: -Infinity }),
        choice(
          "Prefect after this round",
          [{ value: null, label: "No change" }, ...seatOptions(upTo(houses.length), names)],
          draft.prefect,
          (seat) => (draft.prefect = seat),
        ),
      ],
      build: (draft) => ({
        type: "declare_round",
        ...inPlay(draft, houses),
        prefect: draft.prefect,
      }),
    });
  },

  sheet: ({ setup, sheet, state }, names) =>
    entry({
      step: "sheet",
      title: "What does everyone hold at the end?",
      action: "Save the result",
      /** @returns {Counts} */
      blank: () => ({
        point_cards: {
          ...(sheet?.point_cards ??
            Object.fromEntries(state?.houses.map((side) => [side.house, side.point_cards]) ?? [])),
        },
        seats:
          (sheet ?? state)?.seats.map(({ potions, favours, delay_tokens }) => ({
            potions,
            favours,
            delay_tokens,
          })) ?? [],
      }),
      fields: (draft, { cause }) =>
        countFields(draft, setup.houses, { names, cause, fewestTokens: 0 }),
      build: (draft) => inPlay(draft, setup.houses),
    }),

  tables: { favour_table: (index) => count(index + 1, "favour") },
};
