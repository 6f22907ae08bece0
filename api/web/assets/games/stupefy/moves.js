// A round, move by move.

import { button, card, choice, stepper } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { label, listed, upTo } from "../../lib/words.js";
import { entry, seatOptions } from "../entry.js";
import { rewardName } from "./words.js";

/** @import { Names } from "../../lib/words.js" */

/**
 * @param {Api.StupefyRevealable[]} kinds
 * @param {Api.StupefyReward[]} cards
 */
const copiesOf = (kinds, cards) =>
  Object.fromEntries(
    kinds.map(({ reward }) => [reward, cards.filter((card) => card === reward).length]),
  );

/**
 * @param {number} round
 * @param {Api.StupefyAwaitingReveal} awaiting
 */
const reveal = (round, { rewards, counts }) =>
  entry({
    step: `reveal ${round}`,
    title: "Which cards are turned up?",
    action: "Reveal",
    blank: () => copiesOf(rewards, []),
    read: (move) => copiesOf(rewards, move.rewards),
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
    read: (move) => move.spells,
    question(spells) {
      const unaimed = spells.flatMap(({ spell, target }, seat) =>
        spell === "stupefy" && typeof target !== "number" ? [names(seat)] : [],
      );
      return unaimed.length > 0 && `Did ${listed(unaimed)} cast Stupefy at nobody?`;
    },
  });

/**
 * @param {Api.StupefyState} state
 * @param {Api.StupefyAwaitingTake} awaiting
 * @param {Names} names
 */
const take = ({ round, table }, { seat, rewards }, names) =>
  entry({
    step: `take ${round} ${table.length}`,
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
 * @param {Api.StupefyState} state
 * @param {Names} names
 */
export function move(state, names) {
  const { round, awaiting } = state;
  if (awaiting.type === "reveal") return reveal(round, awaiting);
  if (awaiting.type === "cast") return cast(round, awaiting, names);
  return awaiting.type === "take" ? take(state, awaiting, names) : null;
}
