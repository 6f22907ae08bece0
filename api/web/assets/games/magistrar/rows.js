// A round, row by row: chips, spells, and the direction of special chips.

import { choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { label, upTo } from "../../lib/words.js";
import { entry, seatOptions } from "../entry.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Names } from "../../lib/words.js" */

/** @param {string} chip */
const chipName = (chip) => h("span.house", h("span.disc", { "data-tone": chip }), label(chip));

/** @param {string[]} chips */
const chipOptions = (chips) => chips.map((chip) => ({ value: chip, label: chipName(chip) }));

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
  /** @returns {Record<number, (string | null)[]>} */
  const noRows = () => ({ 0: [], 1: [] });
  return entry({
    step,
    title: `${label(noun)}s`,
    titleFor: ({ seat }) => `${names(chosen(seat).seat)}’s ${noun}s`,
    action,
    blank: () => ({ seat: first.seat, rows: noRows() }),
    read: ({ seat, chips, spells, towards }) => ({
      seat,
      rows: { ...noRows(), [seat]: chips ?? spells ?? towards },
    }),
    isStillDue: (draft) => offers.some(({ seat }) => seat === draft.seat),
    fields(draft, { cause }) {
      const offer = chosen(draft.seat);
      const row = draft.rows[offer.seat] ?? [];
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
export function move({ round, awaiting, stocks_known }, names) {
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
