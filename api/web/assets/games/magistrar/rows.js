// A round, row by row: chips, spells, and the direction of special chips.

import { choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capital, named, t } from "../../lib/language.js";
import { upTo } from "../../lib/words.js";
import { entry, seatOptions } from "../entry.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Names } from "../../lib/words.js" */

/** @param {string} chip */
const chipName = (chip) =>
  h("span.house", h("span.disc", { "data-tone": chip }), named("magistrar-form-chip", chip));

/** @param {string} spell */
const against = (spell) =>
  spell === "none" ? t("magistrar-form-against-none") : t("magistrar-form-against", { spell });

/** @param {string[]} chips */
const chipOptions = (chips) => chips.map((chip) => ({ value: chip, label: chipName(chip) }));

/**
 * @template Offer
 * @typedef {object} Row
 * @property {string} step
 * @property {"draw" | "place" | "direct"} type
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
function rowEntry({ step, type, offers, slots, remark, move }, names) {
  const [first, second] = offers;
  if (!first) return null;
  const chosen = (/** @type {number} */ seat) =>
    offers.find((offer) => offer.seat === seat) ?? first;
  /** @returns {Record<number, (string | null)[]>} */
  const noRows = () => ({ 0: [], 1: [] });
  return entry({
    step,
    title: named("magistrar-form-row", type),
    titleFor: ({ seat }) =>
      named("magistrar-form-row-of", type, { name: names(chosen(seat).seat) }),
    action: named("magistrar-form-row-action", type),
    blankIs: "impossible",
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
            { name: named("magistrar-form-row-slot", type, { number: index + 1 }), hidden: true },
            options,
            row[index],
            (value) => (row[index] = value),
          ),
          cause.aboutParam("duel", index + 1),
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
            choice(
              named("magistrar-form-row-whose", type),
              whose,
              offer.seat,
              (seat) => (draft.seat = seat),
            ),
          ),
        h("p.hint", remark?.(offer, row) ?? t("magistrar-form-row-hint")),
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
      type: "draw",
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
      type: "place",
      offers: awaiting.placers,
      slots: ({ slots }) =>
        slots.map(({ chip, facing_spell, spells }) => ({
          note: [chipName(chip), facing_spell && ` ${against(facing_spell)}`],
          options: spells.map((spell) => ({
            value: spell,
            label: capital(named("magistrar-spell", spell)),
          })),
        })),
      remark: ({ stock }) =>
        stocks_known
          ? t("magistrar-form-stock", {
              weak: stock.weak,
              medium: stock.medium,
              strong: stock.strong,
            })
          : null,
      move: (seat, spells) => ({ type: "place", seat, spells }),
    };
    return rowEntry(place, names);
  }
  if (awaiting.type !== "direct") return null;
  /** @type {Row<Api.MagistrarDirector>} */
  const direct = {
    step,
    type: "direct",
    offers: awaiting.directors,
    slots: ({ chips, towards }) =>
      chips.map((chip) => ({ note: chipName(chip), options: chipOptions(towards) })),
    remark: () => t("magistrar-form-direct-hint"),
    move: (seat, towards) => ({ type: "direct", seat, towards }),
  };
  return rowEntry(direct, names);
}
