// A match's moves in words. A scorer can mend a move or a whole round, and sees first what that does.

import { entry } from "../games/entry.js";
import { GAMES } from "../games/index.js";
import { Refused, get, post } from "../lib/api.js";
import { pause } from "../lib/connection.js";
import { button, tick } from "../lib/controls.js";
import { h, mount, redraw } from "../lib/dom.js";
import { figure, t } from "../lib/language.js";
import { follow } from "../lib/live.js";
import { refusalWords } from "../lib/sentences.js";
import { may } from "../lib/session.js";
import { namesOf } from "../lib/words.js";
import { MatchEditor } from "../parts/match-editor.js";
import { entryOf, moveWords, roundsOf } from "../parts/log.js";
import { goesByLog, loadLog, matchApi, matchPage, newPlay } from "../parts/match.js";
import { sideName } from "../parts/score.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Match, Tab } from "../parts/match.js" */

/**
 * Moves of the log that are being replaced by one.
 * @typedef {object} Mend
 * @property {any[]} log
 * @property {number} from
 * @property {number} to
 * @property {Match} before The match as it stood before them.
 * @property {any} move What the form started from, or what was tapped in a form of one tap.
 * @property {any} [value] The form's draft.
 * @property {boolean} isDropped
 */

const TYPING_MS = 150;

/** @type {{moves: string, answer?: any}} */
let previewed = { moves: "" };

/**
 * Judges a log under the match's settings, and stores nothing.
 * @param {Match} match
 * @param {unknown[]} moves
 */
const judge = ({ game, setup, rules }, moves) => post("/v1/score", { game, setup, rules, moves });

/**
 * @param {Match} match
 * @param {any[]} log
 * @param {(from: number, to: number, move: unknown) => unknown} [mend]
 */
function logList(match, log, mend) {
  const rounds = roundsOf(match, log).map(({ round, from, to, summary }) => {
    const moves = log.slice(from, to).map((move, offset) => {
      const [words, index] = [moveWords(match, move), from + offset];
      const opener =
        mend &&
        button(t("log-mend"), () => mend(index, index + 1, move), {
          "aria-label": t("log-mend-move", { round, move: words }),
        });
      return h("li.line", h("span", words), opener);
    });
    const byHand = () => mend?.(from, to, GAMES[match.game]?.declared(summary));
    const isByMoves = !!summary && log[to - 1].type !== "declare_round";
    return h(
      "section.stack",
      h(
        "div.line",
        h("h3", t("common-round", { round })),
        mend && isByMoves && button(t("log-enter-round", { round }), byHand),
      ),
      h("ol.rows.card.log", moves),
    );
  });
  return rounds.length > 0 ? rounds : h("p.empty", t("log-empty"));
}

/** The log as it would be. What a card did in a round is no part of its steps, so it stays. @param {Mend} mend */
function mended({ log, from, to, before, move, value, isDropped }) {
  const cards = to - from > 1 ? log.slice(from, to).filter(({ type }) => type === "adjust") : [];
  const moves = isDropped ? [] : [entryOf(before, move)?.build?.(value) ?? move];
  return [...log.slice(0, from), ...cards, ...moves, ...log.slice(to)];
}

/** @param {any} judged @returns {{seats: number[], house?: Api.House, score: number}[]} */
const scores = ({ outcome, state }) =>
  outcome?.sides ??
  state.houses ??
  state.seats.map((/** @type {any} */ { seat, score, stuns }) => ({
    seats: [seat],
    score: score ?? stuns,
  }));

/**
 * @param {Match} match
 * @param {Mend} mend
 * @returns {Child}
 */
function preview(match, mend) {
  const moves = mended(mend);
  const asked = JSON.stringify(moves);
  if (asked !== previewed.moves) {
    const own = (previewed = { moves: asked });
    void pause(TYPING_MS).then(async () => {
      if (own !== previewed) return;
      Object.assign(own, { answer: await judge(match, moves).catch((failure) => failure) });
      redraw();
    });
  }
  const [{ answer }, names] = [previewed, namesOf(match.players)];
  if (!answer) return h("p.hint", t("log-working"));
  if (answer instanceof Refused) {
    const { move_index: at = 0 } = answer.problem;
    const isLater = at >= moves.length - (mend.log.length - mend.to);
    const refusal = refusalWords(answer.problem, names);
    return h(
      "p.assumed",
      isLater ? t("log-later-move", { move: moveWords(match, moves[at]), refusal }) : refusal,
    );
  }
  const lines = scores(answer).map((side) => {
    const was = scores(match).find(({ seats }) => seats[0] === side.seats[0])?.score ?? 0;
    const change = was === side.score ? figure(was) : `${figure(was)} → ${figure(side.score)}`;
    return h("li", sideName(side, names), h("span", change));
  });
  const fate = answer.needs.length > 0 ? t("log-would-wait") : t("log-would-reopen");
  const reopens = match.outcome && !answer.outcome && h("p.assumed", fate);
  return [h("ul.lines", lines), reopens];
}

/**
 * @param {Match} match
 * @param {Mend} mend
 * @param {import("../lib/form.js").Cause} cause
 */
function mendFields(match, mend, cause) {
  const asked = entryOf(mend.before, mend.move);
  const was = mend.log.slice(mend.from, mend.to).map((move) => moveWords(match, move));
  const send = (/** @type {unknown} */ move) => (mend.move = move);
  return [
    h("p.hint", t("log-stands-as", { moves: was })),
    h("h3", asked?.titleFor?.(mend.value) ?? asked?.title),
    h("div.stack", null, !mend.isDropped && asked?.fields(mend.value, { cause, send })),
    !asked?.build &&
      !mend.isDropped &&
      h("p", t("log-will-be", { move: moveWords(match, mend.move) })),
    tick(t("log-take-out"), mend.isDropped, (drop) => (mend.isDropped = drop)),
    h("div.card.stack", { role: "status" }, h("p.title", t("log-preview")), preview(match, mend)),
  ];
}

/**
 * @param {MatchEditor} editor
 * @param {Match} match
 * @returns {Tab}
 */
function mendTab(editor, match) {
  /** @param {{mend: Mend?}} draft */
  const list = (draft) => {
    const { story } = editor;
    if (!story) return null;
    const { log } = story;
    /** @type {(from: number, to: number, move: any) => unknown} */
    const open = (from, to, move) =>
      editor.outbox.run(async () => {
        const before = { ...match, ...(await judge(match, log.slice(0, from))), move_count: from };
        const value = entryOf(before, move)?.read?.(structuredClone(move));
        draft.mend = { log, from, to, before, move, value, isDropped: false };
      });
    const isOpen = story.match.version === match.version && goesByLog(match) && !match.voided;
    return [
      !goesByLog(match) && log.length > 0 && h("p.hint", t("log-by-hand")),
      logList(story.match, log, isOpen ? open : undefined),
    ];
  };
  const mending = entry({
    step: `mend ${match.version}`,
    title: t("match-page-move-by-move"),
    titleFor: ({ mend }) =>
      mend
        ? t("log-mend-round", { round: mend.before.state?.round })
        : t("match-page-move-by-move"),
    /** @returns {{mend: Mend?}} */
    blank: () => ({ mend: null }),
    fields: (draft, { cause, send }) => {
      const { mend } = draft;
      if (!mend) return h("div.stack", { "data-key": "list" }, list(draft));
      const save = button(t("log-save"), () => send(mended(mend)), { class: "primary" });
      const cancel = button(t("common-cancel"), () => (draft.mend = null));
      return h("div.stack", mendFields(match, mend, cause), h("div.actions.docked", cancel, save));
    },
  });
  return {
    name: "Mend",
    label: t("log-mend"),
    entry: mending,
    call: (moves) => newPlay(match, { moves }),
  };
}

/** @param {Match} match */
const links = ({ outcome }) =>
  h(
    "p.links",
    h("a", { href: matchPage }, t("correct-back")),
    !outcome && may("scorer") && h("a", { href: `${matchPage}/table` }, t("match-page-keep-score")),
  );

export async function start() {
  /** @type {Match} */
  const match = await get(matchApi);
  await GAMES[match.game]?.prepare?.();
  if (may("scorer")) {
    const editor = new MatchEditor("log", match, async () => t("log-mended"));
    editor.open();
    mount(() => {
      editor.catchUp();
      return [links(editor.match), editor.view("", (version) => [mendTab(editor, version)])];
    });
  } else {
    follow(async () => {
      const read = await Promise.all([get(matchApi), loadLog()]).catch(() => null);
      mount(() => (read ? [links(read[0]), logList(...read)] : h("p.empty", t("log-unreadable"))));
    }, match.id);
  }
}
