// The forms of Magistrar.

import { card, choice, choices, field, stepper } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { count, label, upTo } from "../lib/words.js";
import { scoreboard } from "../parts/score.js";
import { entry, seatOptions } from "./entry.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Cause } from "../lib/form.js" */
/** @import { Names } from "../lib/words.js" */

const SEATS = [0, 1];
const PAWN_HINT = "Light is plus, dark is minus";

/** @type {Api.MagistrarVariant[]} */
const VARIANTS = ["mage_cards", "duel_cards", "grand_mage"];

/** @param {string} chip */
const chipName = (chip) => h("span.house", h("span.disc", { "data-tone": chip }), label(chip));

/** @param {string[]} chips */
const chipOptions = (chips) => chips.map((chip) => ({ value: chip, label: chipName(chip) }));

/** @param {number} position */
const pawn = (position) =>
  position ? `${Math.abs(position)} ${position > 0 ? "light" : "dark"}` : "0";

/**
 * @template Offer
 * @typedef {object} Row
 * @property {string} step
 * @property {string} noun
 * @property {string} action
 * @property {(Offer & {seat: number})[]} offers One for each seat that may go next.
 * @property {(offer: Offer) => {note?: Child, options: {value: string, label: Child}[]}[]} slots
 * @property {(offer: Offer, row: (string | null)[]) => Child} [remark]
 * @property {(seat: number, row: string[]) => unknown} move
 */

/**
 * A row of choices from one of the seats that are awaited.
 * @template Offer
 * @param {Row<Offer>} row
 * @param {Names} names
 */
function rowEntry({ step, noun, action, offers, slots, remark, move }, names) {
  const [first, second] = offers;
  if (!first) return null;
  const chosen = (/** @type {number} */ seat) =>
    offers.find((offer) => offer.seat === seat) ?? first;
  return entry({
    step,
    title: second ? `${label(noun)}s` : `${names(first.seat)}’s ${noun}s`,
    action,
    blank: () => ({
      seat: first.seat,
      rows: /** @type {Record<number, (string | null)[]>} */ ({}),
    }),
    fields(draft, { cause }) {
      const offer = chosen(draft.seat);
      const row = (draft.rows[offer.seat] ??= []);
      const lines = slots(offer).map(({ note, options }, index) =>
        h(
          "div.slot",
          h("b.seat", { "aria-hidden": "true" }, index + 1),
          note && h("small", note),
          choice(
            { name: `${label(noun)} ${index + 1}`, hidden: true },
            options,
            row[index],
            (value) => (row[index] = value),
          ),
          cause.about(new RegExp(`duel ${index + 1}\\b`)),
        ),
      );
      const whose = seatOptions(
        offers.map(({ seat }) => seat),
        names,
      );
      return [
        second &&
          h(
            "div.fill",
            choice(`Whose ${noun}s?`, whose, offer.seat, (seat) => (draft.seat = seat)),
          ),
        h("p.hint", remark?.(offer, row) ?? "In the order in which the row is filled."),
        h("div.card.stack.fill", lines),
      ];
    },
    build(draft) {
      const offer = chosen(draft.seat);
      const row = slots(offer).map((_, index) => draft.rows[offer.seat]?.[index] ?? null);
      return move(
        offer.seat,
        row.filter((value) => value !== null),
      );
    },
  });
}

/**
 * @param {Api.MagistrarState} state
 * @param {Names} names
 */
function move({ round, awaiting, stocks_known }, names) {
  const step = `${awaiting.type} ${round}`;
  if (awaiting.type === "draw") {
    /** @type {Row<Api.MagistrarDrawer>} */
    const draw = {
      step,
      noun: "chip",
      action: "Record the chips",
      offers: awaiting.drawers,
      slots: (drawer) => upTo(drawer.count).map(() => ({ options: chipOptions(drawer.chips) })),
      move: (seat, chips) => ({ type: "draw", seat, chips }),
    };
    return rowEntry(draw, names);
  }
  if (awaiting.type === "place") {
    /** @type {Row<Api.MagistrarPlacer>} */
    const place = {
      step,
      noun: "spell",
      action: "Place the spells",
      offers: awaiting.placers,
      slots: ({ slots }) =>
        slots.map(({ chip, facing_spell, spells }) => ({
          note: [
            chipName(chip),
            facing_spell && ` against ${facing_spell === "none" ? "no spell" : facing_spell}`,
          ],
          options: spells.map((spell) => ({ value: spell, label: label(spell) })),
        })),
      remark: ({ stock }) =>
        stocks_known
          ? `In hand: ${stock.weak} weak, ${stock.medium} medium, ${stock.strong} strong.`
          : null,
      move: (seat, spells) => ({ type: "place", seat, spells }),
    };
    return rowEntry(place, names);
  }
  if (awaiting.type !== "direct") return null;
  /** @type {Row<Api.MagistrarDirector>} */
  const direct = {
    step,
    noun: "direction",
    action: "Move the pawn",
    offers: awaiting.directors,
    slots: ({ chips, towards }) =>
      chips.map((chip) => ({ note: chipName(chip), options: chipOptions(towards) })),
    remark: () => "Which way does each special chip that was won move the pawn?",
    move: (seat, towards) => ({ type: "direct", seat, towards }),
  };
  return rowEntry(direct, names);
}

/**
 * @param {Required<Api.StoredMagistrarHolding>} held
 * @param {{seat: number, names: Names, cause: Cause, rounds: number, adjusts: boolean}} options
 */
function holdingCard(held, { seat, names, cause, rounds, adjusts }) {
  const of = names(seat);
  const markers = upTo(rounds).map((index) => ({ value: index + 1, label: index + 1 }));
  return card(
    of,
    stepper("Pawn", held.position, (position) => (held.position = position), {
      of,
      min: -Infinity,
      hint: PAWN_HINT,
    }),
    h(
      "div.fill",
      choices(
        { name: "Round markers", of },
        markers,
        held.markers,
        (taken) => (held.markers = taken),
      ),
    ),
    adjusts &&
      stepper("Honoris from cards", held.adjustment, (honoris) => (held.adjustment = honoris), {
        of,
        min: -Infinity,
      }),
    cause.aboutSeat(seat),
  );
}

/** @type {import("./entry.js").Game<Api.MagistrarMatch>} */
export const magistrar = {
  setup: (_, earlier) => earlier ?? { first: 0, variants: [] },

  setupFields: (setup, names, forSheet) => [
    !forSheet && h("p.hint", `${names(0)} plays white, and ${names(1)} black.`),
    !forSheet &&
      choice(
        "Leads round 1",
        seatOptions(SEATS, names),
        setup.first,
        (seat) => (setup.first = seat),
      ),
    choices(
      "Variants",
      VARIANTS.map((value) => ({ value, label: label(value) })),
      setup.variants ?? [],
      (variants) => (setup.variants = variants),
    ),
  ],

  sides: () => SEATS.map((seat) => ({ seats: [seat] })),

  board({ state }, names) {
    const sides = state.seats.map(({ seat, score, position, markers }) => ({
      seats: [seat],
      score,
      note: `Pawn at ${pawn(position)} · ${count(markers.length, "marker")}`,
    }));
    return scoreboard(sides, names);
  },

  move: ({ state }, names) => move(state, names),

  round: ({ state }, names) =>
    entry({
      step: `round ${state.round}`,
      title: `What did round ${state.round} bring?`,
      action: "Record the round",
      blank: () => ({
        type: "declare_round",
        steps: [0, 0],
        marker: /** @type {number | null} */ (null),
      }),
      fields(draft, { cause }) {
        const max = state.most_declared_steps ?? Infinity;
        const pawns = draft.steps.map((steps, seat) =>
          card(
            names(seat),
            stepper("Steps", steps, (moved) => (draft.steps[seat] = moved), {
              of: names(seat),
              min: -max,
              max,
              hint: PAWN_HINT,
            }),
            cause.aboutSeat(seat),
          ),
        );
        const takers = [...seatOptions(SEATS, names), { value: null, label: "Nobody" }];
        const marker = choice(
          "Takes the round marker",
          takers,
          draft.marker,
          (seat) => (draft.marker = seat),
        );
        return [h("div.cards", pawns), h("div.fill", marker)];
      },
      build: (draft) => draft,
    }),

  aside({ state, move_count }, names) {
    if (!state.may_adjust) return null;
    return entry({
      step: `adjust ${move_count}`,
      title: "What did the card do?",
      action: "Record the card",
      blank: () => ({ seat: 0, steps: 0, honoris: 0, note: "" }),
      fields: (draft) => [
        choice("To whom", seatOptions(SEATS, names), draft.seat, (seat) => (draft.seat = seat)),
        stepper("Steps", draft.steps, (steps) => (draft.steps = steps), {
          min: -Infinity,
          hint: PAWN_HINT,
        }),
        stepper("Honoris", draft.honoris, (honoris) => (draft.honoris = honoris), {
          min: -Infinity,
        }),
        field("The card’s name", draft.note, (note) => (draft.note = note)),
      ],
      build: (draft) => ({ type: "adjust", ...draft, note: draft.note || undefined }),
    });
  },

  sheet({ setup, rules, sheet, state }, names) {
    const adjusts = !!setup.variants?.length;
    const rounds = rules.marker_honoris?.length ?? 0;
    return entry({
      step: "sheet",
      title: "How does the board end?",
      action: "Save the result",
      blank: () =>
        SEATS.map((seat) => {
          const {
            position = 0,
            markers = [],
            adjustment = 0,
          } = (sheet ?? state)?.seats[seat] ?? {};
          return { position, markers: [...markers], adjustment };
        }),
      fields: (draft, { cause }) =>
        h(
          "div.cards",
          draft.map((held, seat) => holdingCard(held, { seat, names, cause, rounds, adjusts })),
        ),
      build: (draft) => ({
        seats: draft.map((held) => (adjusts ? held : { ...held, adjustment: 0 })),
      }),
    });
  },

  tables: {
    track_honoris: (index) => count(index, "step"),
    marker_honoris: (index) => `Round ${index + 1}`,
  },
};
