// A match's moves in words. A scorer can mend a move or a whole round, and sees first what that does.

import { entry } from "../games/entry.js";
import { GAMES } from "../games/index.js";
import { get } from "../lib/api.js";
import { button, tick } from "../lib/controls.js";
import { h, mount } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { follow } from "../lib/live.js";
import { mayDo } from "../lib/session.js";
import { namesIn } from "../lib/words.js";
import { MatchEditor } from "../parts/match-editor.js";
import { entryOf, moveWords, roundsOf } from "../parts/log.js";
import { goesByLog, loadLog, matchApi, matchPage, newPlay } from "../parts/match.js";
import { judge, preview } from "../parts/preview.js";
import { warningList } from "../parts/score.js";
import { wayBack } from "../parts/undo.js";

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
    const byHand = () => mend?.(from, to, GAMES[match.game]?.declared?.(summary));
    const isByMoves =
      !!summary && !!GAMES[match.game]?.declared && log[to - 1].type !== "declare_round";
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

/**
 * @param {Match} match
 * @param {Mend} mend
 */
function mendPreview(match, mend) {
  const moves = mended(mend);
  return preview(match, { moves }, (refusal, { move_index: at = 0 }) => {
    const isLater = at >= moves.length - (mend.log.length - mend.to);
    return isLater ? t("log-later-move", { move: moveWords(match, moves[at]), refusal }) : refusal;
  });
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
    mendPreview(match, mend),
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
        const before = {
          ...match,
          ...(await judge(match, { moves: log.slice(0, from) })),
          move_count: from,
        };
        const value = entryOf(before, move)?.read?.(structuredClone(move));
        draft.mend = { log, from, to, before, move, value, isDropped: false };
      });
    const isOpen = story.match.version === match.version && goesByLog(match) && !match.voided;
    return [wayBack(editor), logList(story.match, log, isOpen ? open : undefined)];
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
const links = (match) =>
  h(
    "p.links",
    h("a", { href: matchPage }, t("correct-back")),
    !match.outcome &&
      mayDo("keep_score", match) &&
      h("a", { href: `${matchPage}/table` }, t("match-page-keep-score")),
  );

export async function start() {
  /** @type {Match} */
  const match = await get(matchApi);
  await GAMES[match.game]?.prepare?.();
  if (mayDo("correct", match) || mayDo("keep_score", match)) {
    const editor = new MatchEditor("log", match, async () => t("log-mended"));
    editor.open();
    mount(() => {
      editor.catchUp();
      return [
        links(editor.match),
        editor.view("", (version) => [mendTab(editor, version)]),
        warningList(editor.match.warnings, namesIn(editor.match)),
      ];
    });
  } else {
    follow(async () => {
      const read = await Promise.all([get(matchApi), loadLog()]).catch(() => null);
      mount(() => (read ? [links(read[0]), logList(...read)] : h("p.empty", t("log-unreadable"))));
    }, match.id);
  }
}
