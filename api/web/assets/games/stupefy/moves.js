// A round, move by move.

import { button, card, choice, stepper } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capital, named, t } from "../../lib/language.js";
import { upTo } from "../../lib/words.js";
import { entry, seatOptions } from "../entry.js";

/** @import { Names } from "../../lib/words.js" */

/** @param {Api.StupefyReward} reward */
const rewardName = (reward) => capital(named("stupefy-form-reward", reward));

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
    title: t("stupefy-form-reveal-title"),
    action: t("stupefy-form-reveal"),
    blankIs: "impossible",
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
      const progress = t("stupefy-form-revealed", { count: total, wanted: counts });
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
    title: t("stupefy-form-cast-title"),
    action: t("stupefy-form-cast"),
    blankIs: "usual",
    /** @returns {Api.StupefyCast[]} */
    blank: () =>
      casters.map(({ spells }) => ({
        spell: spells.find((spell) => spell === "misspell") ?? "protego",
      })),
    fields(draft, { cause }) {
      const wands = draft.map((wand, seat) => {
        const { spells = [], targets = [] } = casters[seat] ?? {};
        const of = names(seat);
        const offered = spells.map((spell) => ({
          value: spell,
          label: named("stupefy-spell", spell),
        }));
        const aims = [...seatOptions(targets, names), { value: null, label: t("common-nobody") }];
        return card(
          of,
          choice(
            { name: t("stupefy-form-spell"), of, hidden: true },
            offered,
            wand.spell,
            (spell) => (draft[seat] = { spell }),
          ),
          wand.spell === "stupefy" &&
            choice(
              { name: t("stupefy-form-target"), of },
              aims,
              wand.target ?? null,
              (aim) => (wand.target = aim),
            ),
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
      return (
        unaimed.length > 0 && t("stupefy-form-unaimed", { names: unaimed, count: unaimed.length })
      );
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
    title: t("stupefy-form-take-title", { name: names(seat) }),
    repeats: true,
    blank: () => null,
    fields(_, { send }) {
      const pick = (/** @type {Api.StupefyReward} */ reward) => {
        const left = h(
          "small",
          t("stupefy-form-left", { count: table.filter((card) => card === reward).length }),
        );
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
