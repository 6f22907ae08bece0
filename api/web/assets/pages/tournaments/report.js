// Reporting a table's next game. What is typed belongs to the game and the players that it was
// typed for.

import { RULED } from "../../games/index.js";
import { Refused, allByName, clubApi } from "../../lib/api.js";
import { button, choice, fold } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { t } from "../../lib/language.js";
import { same } from "../../lib/merge.js";
import { Outbox } from "../../lib/outbox.js";
import { club, clubPage } from "../../lib/session.js";
import { Draft } from "../../lib/storage.js";
import { namesOf, today } from "../../lib/words.js";
import { cameBack } from "../../parts/came-back.js";
import { placingsEntry } from "../../parts/placings.js";
import { aboutNew, creation } from "../../parts/starting.js";
import { newTitleRules, titleFields, titleNamed, winsOfTyped } from "../../parts/title.js";
import { upsetWords } from "../../parts/upsets.js";
import { idsOf, present } from "./shared.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Cause } from "../../lib/form.js" */
/** @import { Placed } from "../../parts/placings.js" */
/** @import { Title } from "../../parts/title.js" */

/**
 * @typedef {object} Typed
 * @property {number} number The game's place at the table, from 1.
 * @property {Api.PlayerRef[]} seated
 * @property {string} way
 * @property {string} title
 * @property {Api.Wins} [wins]
 * @property {{winner: number, setup: any, placings: Placed}} blank
 * @property {Typed["blank"]} value
 */

/**
 * One way to enter a game.
 * @typedef {object} Way
 * @property {string} name What a draft stores, in any language.
 * @property {string} label
 * @property {string} action
 * @property {(cause: Cause) => Child} fields
 * @property {() => object} play
 * @property {string | false} [question]
 */

const NOBODY = -1;

/** @param {Typed} typed */
const isTouched = ({ blank, value }) => !same(blank, value);

/**
 * The table's next game, if it takes one. In a series, the players take turns to play first.
 * @param {Api.TournamentTable} table
 */
function nextGame(table) {
  const [seated, number] = [present(table), table.match_ids.length + 1];
  if (seated.length === 2 && number % 2 === 0) seated.reverse();
  return table.status === "open" ? { number, seated } : null;
}

/**
 * @param {Api.Tournament} tournament
 * @param {Api.TournamentTable} table
 * @param {Typed | null} [earlier] Its way and its title carry on.
 * @returns {Typed | null}
 */
function fresh(tournament, table, earlier) {
  const next = nextGame(table);
  if (!next) return null;
  const seats = next.seated.length;
  const setup = table.setup ?? RULED[tournament.game]?.setup(seats);
  const blank = {
    winner: NOBODY,
    setup,
    placings: placingsEntry({ seats, names: String }).blank(),
  };
  const { way = "", title = "" } = earlier ?? {};
  return { ...next, way, title, blank, value: structuredClone(blank) };
}

/**
 * @param {Api.Tournament} tournament
 * @param {Typed} typed
 * @param {Title[]} titles
 * @returns {Way[]}
 */
function ways(tournament, { seated, value, ...typed }, titles) {
  const [game, names, { setup }] = [RULED[tournament.game], namesOf(seated), value];
  const title = tournament.game === "other" ? (tournament.title ?? typed.title) : undefined;
  const wins = winsOfTyped(titles, { title, wins: typed.wins });
  const entry = placingsEntry({ seats: seated.length, names, sides: game?.sides(setup), wins });
  const hasPad = wins !== "together" && !!titleNamed(titles, title ?? "")?.pad;
  const base = { game: tournament.game, title, setup };
  const winners = [names(0), names(1), t("report-drawn")].map((label, value) => ({ value, label }));
  const byWinner = () => {
    if (value.winner === NOBODY) throw new Refused({ detail: t("report-needs-winner") });
    const side = (/** @type {number} */ seat) => ({
      seats: [seat],
      rank: value.winner === 1 - seat ? 2 : 1,
    });
    return { ...base, placings: [side(0), side(1)] };
  };
  /** @type {(Way | false | undefined)[]} */
  const offered = [
    (game || hasPad) && {
      name: "Score it here",
      label: t("report-here"),
      action: t("start-action"),
      fields: () => game && fold(t("report-set-up"), game.setupFields(setup, names, false)),
      play: () => base,
    },
    seated.length === 2 && {
      name: "Only the winner",
      label: t("report-winner"),
      action: t("entry-save-result"),
      fields: () =>
        choice(t("report-who-won"), winners, value.winner, (seat) => (value.winner = seat)),
      play: byWinner,
    },
    {
      name: "Places and scores",
      label: t("report-places"),
      action: t("entry-save-result"),
      fields: (cause) => entry.fields(value.placings, { cause, send() {} }),
      play: () => ({ ...base, placings: entry.build?.(value.placings) }),
      question: entry.question?.(value.placings),
    },
  ];
  return offered.filter((way) => !!way);
}

export class Report {
  /** @type {Draft<Typed | null>} */
  #draft;
  /** @type {Typed | null} */
  #typed;
  #typedAt;
  #outbox;
  #titles;
  #zone;
  /** The game that this phone has just sent. @type {Typed | null} */
  #sent = null;
  /** Another phone has entered a game while this one had the form open. */
  #isBehind = false;

  /**
   * @param {string} tableId
   * @param {Title[]} titles
   * @param {string} zone The club's time zone.
   * @param {() => Promise<unknown>} read Reads the table again.
   */
  constructor(tableId, titles, zone, read) {
    const name = `tables/${tableId}`;
    this.#draft = new Draft(`${club}/${name}`, /** @type {Typed | null} */ (null));
    this.#typed = this.#draft.value;
    this.#typedAt = this.#draft.typedAt;
    this.#titles = titles;
    this.#zone = zone;
    this.#outbox = new Outbox(name, async (answer) => {
      const saved = await answer.finally(read);
      const { id, outcome } = saved;
      // The game may have made a new title, which the next one must not ask about again.
      this.#titles = await allByName(`${clubApi}/titles`);
      this.#sent = this.#typed;
      this.#clear();
      if (!outcome) location.assign(`${clubPage}/matches/${id}/table`);
      return outcome ? `${t("report-saved")} ${upsetWords(saved)}`.trim() : "";
    });
    this.#outbox.resume((typed) => ([this.#typed, this.#typedAt] = [typed, 0]));
  }

  #clear() {
    [this.#typed, this.#typedAt, this.#isBehind, this.#outbox.problem] = [null, 0, false, null];
  }

  /**
   * @param {Api.Tournament} tournament
   * @param {Api.TournamentTable} table
   */
  view(tournament, table) {
    const [task, next, was] = [this.#outbox, nextGame(table), this.#typed];
    const isDue =
      was?.number === next?.number && same(idsOf(was?.seated ?? []), idsOf(next?.seated ?? []));
    const hasMovedOn = !!was && !isDue && !task.busy;
    if (!was || (hasMovedOn && !isTouched(was))) {
      this.#isBehind ||= !!was && !!next && next.number > was.number;
      this.#typed = fresh(tournament, table, was ?? this.#sent);
      if (was) task.news = "";
    }
    const typed = this.#typed;
    this.#draft.save(typed && isTouched(typed) && !task.sending ? typed : null);
    if (!typed) return form({ task }, () => null);
    return this.#form(tournament, table, typed, hasMovedOn && typed === was);
  }

  /**
   * @param {Api.Tournament} tournament
   * @param {Api.TournamentTable} table
   * @param {Typed} typed
   * @param {boolean} isOvertaken
   */
  #form(tournament, table, typed, isOvertaken) {
    const { number, seated } = typed;
    const [task, names] = [this.#outbox, namesOf(seated)];
    const offered = ways(tournament, typed, this.#titles);
    const way = offered.find(({ name }) => name === typed.way) ?? offered[0];
    if (!way) return null;
    const needsTitle = tournament.game === "other" && !tournament.title;
    const prepare = () => {
      if (needsTitle && !typed.title.trim()) throw new Refused({ detail: t("title-form-needed") });
      const place = { table: table.id, table_game: number };
      const played_on = today(this.#zone);
      const play = { ...way.play(), ...(needsTitle && newTitleRules(this.#titles, typed)) };
      return creation({ played_on, players: idsOf(seated), play, ...place });
    };
    const theirs = this.#isBehind && t("report-theirs", { number: number - 1 });
    const submit = () => {
      const questions = [theirs && `${theirs} ${t("report-is-yours", { number })}`, way.question];
      if (!isOvertaken && questions.every((question) => !question || confirm(question)))
        void task.post(
          aboutNew(t("tourney-table", { table: table.number }), seated.length, names),
          prepare,
          typed,
        );
    };
    const [discard, entered] = [() => this.#clear(), table.match_ids[number - 1]];
    const waysOut = [
      button(t("common-discard-mine"), discard),
      entered &&
        h(
          "a.button",
          { href: `${clubPage}/matches/${entered}/correct` },
          t("report-correct-theirs"),
        ),
    ];
    const notice = isOvertaken ? t("report-overtaken") : theirs;
    const options = offered.map(({ name, label }) => ({ value: name, label }));
    const buttons = isOvertaken ? { beside: waysOut } : { action: way.action };
    return form({ task, submit, ...buttons, names, docked: true }, (cause) => [
      h("div", { role: "status" }, notice && h("p.notice", notice)),
      !isOvertaken && !task.busy && this.#typedAt > 0 && cameBack(this.#typedAt, discard),
      (number > 1 || table.best_of > 1) && h("h2", t("report-game", { number, name: names(0) })),
      needsTitle && titleFields(this.#titles, typed),
      offered.length > 1 &&
        choice(t("report-enter"), options, way.name, (name) => (typed.way = name)),
      h("div.stack", { "data-key": `${way.name} ${number} ${idsOf(seated)}` }, way.fields(cause)),
    ]);
  }
}
