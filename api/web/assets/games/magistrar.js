// The forms of Magistrar.

import { card, choice, choices, field, stepper } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capital, named, t } from "../lib/language.js";
import { upTo } from "../lib/words.js";
import { scoreboard } from "../parts/score.js";
import { entry, replacesMoves, seatNow, seatOptions } from "./entry.js";
import { ROUNDS, box } from "./magistrar/box.js";
import { move } from "./magistrar/rows.js";
import { duelsWon, pawn, words } from "./magistrar/words.js";

/** @import { Cause } from "../lib/form.js" */
/** @import { Names } from "../lib/words.js" */

const SEATS = [0, 1];
const PAWN_HINT = t("magistrar-form-pawn-hint");

/** @type {Api.MagistrarVariant[]} */
const VARIANTS = ["mage_cards", "duel_cards", "grand_mage"];

/**
 * @param {Required<Api.StoredMagistrarHolding>} held
 * @param {{seat: number, names: Names, cause: Cause, adjusts: boolean}} options
 */
function holdingCard(held, { seat, names, cause, adjusts }) {
  const of = names(seat);
  const markers = upTo(ROUNDS).map((index) => ({ value: index + 1, label: index + 1 }));
  return card(
    of,
    stepper(t("magistrar-form-pawn"), held.position, (position) => (held.position = position), {
      of,
      min: -Infinity,
      hint: PAWN_HINT,
    }),
    h(
      "div.fill",
      choices(
        { name: t("magistrar-form-markers"), of },
        markers,
        held.markers,
        (taken) => (held.markers = taken),
      ),
    ),
    adjusts &&
      stepper(
        t("magistrar-form-card-honoris"),
        held.adjustment,
        (honoris) => (held.adjustment = honoris),
        {
          of,
          min: -Infinity,
        },
      ),
    cause.aboutSeat(seat),
  );
}

/** @type {import("./entry.js").Game<Api.MagistrarMatch>} */
export const magistrar = {
  setup: (_, earlier, from = SEATS) => ({
    first: earlier ? seatNow(earlier.first, from) : 0,
    variants: earlier?.variants ?? [],
  }),

  setupFields: (setup, names, forSheet) => [
    !forSheet && h("p.hint", t("magistrar-form-colours", { white: names(0), black: names(1) })),
    !forSheet &&
      choice(
        t("magistrar-form-first"),
        seatOptions(SEATS, names),
        setup.first,
        (seat) => (setup.first = seat),
      ),
    choices(
      t("magistrar-form-variants"),
      VARIANTS.map((value) => ({ value, label: capital(named("magistrar-variant", value)) })),
      setup.variants ?? [],
      (variants) => (setup.variants = variants),
    ),
  ],

  sides: () => SEATS.map((seat) => ({ seats: [seat] })),

  board(match, names) {
    const sides = match.state.seats.map(({ seat, score, position, markers }) => ({
      seats: [seat],
      score,
      note: t("magistrar-form-standing", { position: pawn(position), count: markers.length }),
    }));
    const duels = duelsWon(match, names);
    return [scoreboard(sides, names), duels && h("p.hint.duels", duels)];
  },

  move: ({ state }, names) => move(state, names),

  round({ state }, names) {
    const begun = state.seats.some(({ chips }) => chips.length > 0) && replacesMoves(state.round);
    return entry({
      step: `round ${state.round}`,
      title: t("entry-round-title", { round: state.round }),
      action: t("entry-round-action"),
      adopt: t("entry-round-adopt", { round: state.round }),
      /** @param {Api.MagistrarMoveDeclareRound} move */
      read: ({ type, steps, marker }) => ({ type, steps, marker: marker ?? null }),
      question: () => begun && begun.question,
      blank: () => ({
        type: /** @type {const} */ ("declare_round"),
        steps: [0, 0],
        marker: /** @type {number | null} */ (null),
      }),
      fields(draft, { cause }) {
        const max = state.most_declared_steps ?? Infinity;
        const pawns = draft.steps.map((steps, seat) =>
          card(
            names(seat),
            stepper(t("magistrar-form-steps"), steps, (moved) => (draft.steps[seat] = moved), {
              of: names(seat),
              min: -max,
              max,
              hint: PAWN_HINT,
            }),
            cause.aboutSeat(seat),
          ),
        );
        const takers = [...seatOptions(SEATS, names), { value: null, label: t("common-nobody") }];
        const marker = choice(
          t("magistrar-form-marker-taker"),
          takers,
          draft.marker,
          (seat) => (draft.marker = seat),
        );
        return [begun && h("p.assumed", begun.note), h("div.cards", pawns), h("div.fill", marker)];
      },
      build: (draft) => draft,
    });
  },

  aside({ state, move_count }, names) {
    if (!state.may_adjust) return null;
    return entry({
      step: `adjust ${move_count}`,
      title: t("magistrar-form-card-title"),
      action: t("magistrar-form-card-action"),
      blank: () => ({ seat: 0, steps: 0, honoris: 0, note: "" }),
      read: ({ seat, steps = 0, honoris = 0, note }) => ({
        seat,
        steps,
        honoris,
        note: note ?? "",
      }),
      adopt: t("common-keep-mine"),
      fields: (draft) => [
        choice(
          t("magistrar-form-card-target"),
          seatOptions(SEATS, names),
          draft.seat,
          (seat) => (draft.seat = seat),
        ),
        stepper(t("magistrar-form-steps"), draft.steps, (steps) => (draft.steps = steps), {
          min: -Infinity,
          hint: PAWN_HINT,
        }),
        stepper(
          t("magistrar-form-honoris"),
          draft.honoris,
          (honoris) => (draft.honoris = honoris),
          {
            min: -Infinity,
          },
        ),
        field(t("magistrar-form-card-name"), draft.note, (note) => (draft.note = note)),
      ],
      build: (draft) => ({ type: "adjust", ...draft, note: draft.note || undefined }),
    });
  },

  sheet({ setup, sheet, state }, names) {
    const adjusts = !!setup.variants?.length;
    return entry({
      step: "sheet",
      title: t("magistrar-form-sheet-title"),
      action: t("entry-save-result"),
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
          draft.map((held, seat) => holdingCard(held, { seat, names, cause, adjusts })),
        ),
      build: (draft) => ({
        seats: draft.map((held) => (adjusts ? held : { ...held, adjustment: 0 })),
      }),
    });
  },

  words,
  opensRound: (move, earlier) =>
    move.type === "draw" && earlier.filter(({ type }) => type !== "adjust").at(-1)?.type !== "draw",
  /** @param {Api.MagistrarRound} round */
  declared: ({ pawns, marker }) => ({
    type: "declare_round",
    steps: pawns.map(({ steps }) => steps),
    marker,
  }),

  box,
};
