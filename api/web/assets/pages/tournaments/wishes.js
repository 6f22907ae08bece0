// What an owner fixes by hand before a round is paired.

import { button, choices, fold } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { same } from "../../lib/merge.js";
import { idsOf, isKnockout, namesIn, optionsOf, present } from "./shared.js";

/** @param {Api.TournamentRound} [round] */
const awayIn = (round) => ({
  absent: round ? idsOf([...round.absent, ...round.tables.flatMap((it) => it.forfeits)]) : [],
  excused: idsOf(round?.excused ?? []),
});

/** @param {Api.Tournament} tournament */
const activeIn = ({ entrants }) =>
  entrants.filter(({ withdrawn }) => !withdrawn).map(({ player }) => player);

/** @param {string[]} some @param {string[]} all */
const within = (some, all) => some.every((id) => all.includes(id));

export class Wishes {
  /** @type {Record<"absent" | "excused" | "byes" | "seating", string[]>} */
  #lists;
  /** @type {string[][]} */
  #tables = [];

  /** @param {Api.TournamentRound} [draft] Whoever is away in it stays so if it is paired again. */
  constructor(draft) {
    this.#lists = { ...awayIn(draft), byes: [], seating: [] };
  }

  /**
   * A table that is still being tapped together is sent too, so that it is not dropped unseen.
   * @param {Api.Tournament} tournament
   */
  body(tournament) {
    const active = idsOf(activeIn(tournament));
    const isIn = (/** @type {string} */ id) => active.includes(id);
    const { absent, excused, byes, seating } = this.#lists;
    return {
      absent: absent.filter(isIn),
      excused: excused.filter(isIn),
      byes: byes.filter(isIn),
      tables: [...this.#tables, seating].filter((table) => table.length > 0),
    };
  }

  /**
   * Whether a round is as these wishes ask. Without a round, whether they ask for nothing.
   * @param {Api.Tournament} tournament
   * @param {Api.TournamentRound} [round]
   */
  areMet(tournament, round) {
    const [wished, paired] = [this.body(tournament), new Wishes(round).body(tournament)];
    const tables = round?.tables ?? [];
    // A knockout does not list an absent player who has no table.
    const playing = idsOf(tables.flatMap(present));
    const areAway =
      round && isKnockout(tournament.format)
        ? !wished.absent.some((id) => playing.includes(id))
        : within(wished.absent, paired.absent);
    return (
      areAway &&
      within(paired.absent, wished.absent) &&
      same([...wished.excused].sort(), [...paired.excused].sort()) &&
      within(wished.byes, idsOf(round?.byes ?? [])) &&
      wished.tables.every((ids) => tables.some(({ players }) => same(idsOf(players), ids)))
    );
  }

  /** @param {Api.Tournament} tournament */
  view(tournament) {
    const { format, table_size } = tournament;
    const [active, lists] = [activeIn(tournament), this.#lists];
    const taken = [...Object.values(lists), ...this.#tables].flat();
    const namesOf = (/** @type {string[]} */ ids) =>
      namesIn(ids.flatMap((id) => active.filter((player) => player.id === id)));
    /** Whoever is named in a fold shows on it while it is shut. @type {(words: string, ids: string[]) => import("../../lib/dom.js").Child} */
    const summary = (words, ids) => [
      words,
      " ",
      namesOf(ids) && h("span.tag.caution", namesOf(ids)),
    ];
    const closeTable = () => this.#tables.push(lists.seating.splice(0));
    const list = (/** @type {string} */ legend, /** @type {keyof typeof lists} */ key) => {
      const free = active.filter(({ id }) => lists[key].includes(id) || !taken.includes(id));
      return choices(legend, optionsOf(free), lists[key], (ids) => {
        lists[key] = ids;
        if (key === "seating" && ids.length === table_size) closeTable();
      });
    };
    const made = this.#tables.map((table, at) =>
      h(
        "div.line",
        h("span", namesOf(table)),
        button(t("common-remove"), () => this.#tables.splice(at, 1), {
          "aria-label": t("common-remove-named", { name: namesOf(table) }),
        }),
      ),
    );
    const canExcuse = format === "swiss" || format === "tables";
    return [
      fold(
        summary(t("wishes-away"), [...lists.absent, ...lists.excused]),
        list(t("wishes-absent"), "absent"),
        canExcuse && list(t("wishes-excused"), "excused"),
      ),
      !isKnockout(format) &&
        fold(
          summary(t("wishes-by-hand"), [...this.#tables.flat(), ...lists.seating, ...lists.byes]),
          h("div.stack", made),
          list(t("wishes-tap-table"), "seating"),
          lists.seating.length > 1 && button(t("wishes-table-done"), closeTable),
          list(format === "round_robin" ? t("wishes-rests") : t("wishes-bye"), "byes"),
          h("p.hint", t("wishes-others")),
        ),
    ];
  }
}
