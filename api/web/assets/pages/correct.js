// Mending, voiding and restoring a match, and who has changed it.

import { entry } from "../games/entry.js";
import { GAMES } from "../games/index.js";
import { all, allByName, clubApi, get } from "../lib/api.js";
import { button, field, fold, menu, tick } from "../lib/controls.js";
import { h, mount } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { moment, rich, t } from "../lib/language.js";
import { changedFields } from "../lib/merge.js";
import { club, clubPage, may, mayDo } from "../lib/session.js";
import { namesIn, today } from "../lib/words.js";
import { approvalNotes, notYours } from "../parts/approval.js";
import { builtExtras, extrasFields, extrasOf } from "../parts/extras.js";
import { MatchEditor } from "../parts/match-editor.js";
import {
  callOn,
  goesByLog,
  isOver,
  matchApi,
  matchPage,
  resultTabs,
  seatsOf,
} from "../parts/match.js";
import { Reason } from "../parts/reason.js";
import { revertButton } from "../parts/reverting.js";
import { assumedNote, scoreLines, warningList } from "../parts/score.js";
import { Seating } from "../parts/seating.js";
import { setupTab } from "../parts/setup-tab.js";
import { actionWords, changeList } from "../parts/story.js";
import { wayBack } from "../parts/undo.js";

/** @import { Match, Tab } from "../parts/match.js" */

/** The server warns of an earlier date too. */
const FIRST_USUAL_DAY = "1950-01-01";

/** The warnings that this page's last correction has brought. @type {Api.Warning[]} */
let caused = [];

/** The other versions follow from a change to a player, a title or the club's numbers. */
const BY_HAND = [
  "undone",
  "play_replaced",
  "result_set",
  "edited",
  "voided",
  "restored",
  "reverted",
];

const reason = new Reason(`${club}/${location.pathname.split("/")[4]}/correct/reason`);

/**
 * @param {Match} match
 * @param {Api.Player[]} roster
 * @param {string} zone The club's time zone.
 * @returns {Tab}
 */
function detailsTab(match, roster, zone) {
  const { played_on, counts, location, notes } = match;
  const names = namesIn(match);
  const seated = match.players.flatMap((player) => player ?? []);
  const known = new Map([...roster, ...seated].map(({ id, name }) => [id, name]));
  const options = [
    ...[...known].map(([value, label]) => ({ value, label })),
    { value: "", label: t("correct-guest") },
  ];
  const stored = { played_on, players: seatsOf(match), counts, location, notes };
  const noted = () => extrasOf(match.players, match);
  // Each seat is a field of its own, so that two people can each correct one.
  const blank = () => ({
    ...stored,
    players: stored.players.map((id) => ({ id })),
    extras: noted(),
  });
  const details = entry({
    step: `details with roles ${match.players.length}`,
    title: t("correct-details"),
    action: t("correct-save-details"),
    merges: true,
    blank,
    fields: (draft, { cause }) => [
      field(t("common-date"), draft.played_on, (date) => (draft.played_on = date), {
        type: "date",
        required: true,
      }),
      cause.about(/^\/played_on/),
      draft.players.map((player, seat) => [
        menu(
          t("correct-seat-of", { name: names(seat) }),
          options,
          player.id ?? "",
          (other) => (player.id = other || null),
        ),
        cause.about(new RegExp(`^/players/${seat}$`)),
      ]),
      field(
        t("common-location"),
        draft.location ?? "",
        (place) => (draft.location = place || null),
        {
          maxlength: 200,
        },
      ),
      field(t("common-notes"), draft.notes ?? "", (text) => (draft.notes = text || null), {
        rows: 3,
        maxlength: 10000,
      }),
      h(
        "div.stack",
        extrasFields(
          draft.extras,
          draft.players.map(({ id }) => id),
          names,
        ),
      ),
      tick(t("start-counts"), draft.counts, (counted) => (draft.counts = counted)),
    ],
    question: ({ played_on: date }) =>
      date !== played_on &&
      (date > today(zone) || date < FIRST_USUAL_DAY) &&
      t("correct-unusual-date", { date }),
    build({ extras, ...draft }) {
      const players = draft.players.map(({ id }) => id);
      const before = { ...stored, ...builtExtras(noted(), stored.players) };
      return changedFields(before, { ...draft, players, ...builtExtras(extras, players) });
    },
  });
  return {
    name: "Details",
    label: t("editor-tab-details"),
    entry: details,
    call: (changes) => callOn(match, "PATCH", "", changes),
  };
}

/** @type {Tab} */
const VOID_TAB = {
  name: "Void",
  label: t("editor-tab-void"),
  entry: entry({
    step: "void",
    title: t("correct-void"),
    action: t("correct-void-action"),
    blank: () => null,
    fields: () => h("p", t("correct-void-hint")),
  }),
  call: () => ({ method: "DELETE", path: matchApi }),
};

/** @param {MatchEditor} editor */
function restoreForm(editor) {
  const call = () => reason.given({ method: "POST", path: `${matchApi}/restore` });
  const restore = button(t("at-table-restore"), () => editor.post(t("correct-restore"), call), {
    disabled: editor.haste.isOn,
  });
  return form({ task: editor.outbox, beside: restore }, () => [
    h("h2", { tabindex: -1, "data-lead": true }, t("correct-voided")),
    reason.field(),
  ]);
}

/**
 * @param {MatchEditor} editor
 * @param {Api.HistoryEntry} entry
 */
function putBackButton(editor, entry) {
  if (!may("scorer") || !BY_HAND.includes(entry.action)) return null;
  const { match } = editor;
  const words = `${actionWords(entry)}, ${moment(entry.changed_at)}`;
  const revert = (/** @type {number} */ to_version) =>
    editor.post(t("revert-action"), () =>
      reason.given(callOn(match, "POST", "/revert", { to_version })),
    );
  return h(
    "div.actions",
    revertButton({ words, version: entry.version, latest: match.version }, revert),
  );
}

/**
 * @param {MatchEditor} editor
 * @param {(match: Match) => Tab[]} tabsOf
 */
function view(editor, tabsOf) {
  editor.catchUp();
  if (!mayDo("correct", editor.match)) return notYours(editor.match);
  const { outcome, needs, voided, game, move_count, warnings } = editor.match;
  const names = namesIn(editor.match);
  // A new warning stands under "Saved", where the eye is.
  const docked = editor.outbox.news && !voided ? caused : [];
  const others = warnings.filter(({ message }) => !docked.some((one) => one.message === message));
  const tabs = () => editor.view(t("correct-what"), tabsOf, warningList(docked, names));
  const changes = editor.story?.changes.filter(({ entry }) => entry.action !== "moves_added") ?? [];
  return [
    h(
      "p.links",
      h("a", { href: matchPage }, t("correct-back")),
      move_count > 0 && h("a", { href: `${matchPage}/log` }, t("at-table-log")),
      !isOver(editor.match) &&
        !voided &&
        h("a", { href: `${matchPage}/table` }, t("match-page-keep-score")),
    ),
    h("div.stack", null, editor.match.disputes && approvalNotes(editor.match)),
    h("div.stack", null, voided ? restoreForm(editor) : tabs()),
    wayBack(editor),
    warningList(others, names),
    needs.length > 0 &&
      h(
        "p.assumed",
        rich("correct-waiting", {
          link: h("a", { href: `${matchPage}/table` }, t("correct-waiting-link")),
        }),
      ),
    outcome && h("h2", t("correct-result")),
    outcome && scoreLines(outcome, names),
    outcome && assumedNote(outcome.assumed, { href: `${clubPage}/manage/box?game=${game}` }),
    fold(
      t("correct-history"),
      changeList(changes.reverse(), (entry) => putBackButton(editor, entry)),
    ),
  ];
}

export async function start() {
  const [match, roster, games, titles, { time_zone }] = await Promise.all([
    get(matchApi),
    allByName(`${clubApi}/players`),
    all("/v1/games"),
    allByName(`${clubApi}/titles`),
    get(clubApi),
  ]);
  await GAMES[match.game]?.prepare?.();
  const [info, seating] = [games.find(({ id }) => id === match.game), new Seating(roster)];
  /** @type {MatchEditor} */
  const editor = new MatchEditor("correct", match, async (_, { warnings }) => {
    const known = editor.match.warnings.map(({ message }) => message);
    caused = warnings.filter(({ message }) => !known.includes(message));
    reason.set("");
    return t("common-saved");
  });
  const logOf = (/** @type {Match} */ { version }) =>
    editor.story?.match.version === version ? editor.story.log : undefined;
  const tabsOf = (/** @type {Match} */ version) =>
    [
      ...resultTabs(version),
      detailsTab(version, roster, time_zone),
      ...setupTab(version, info, seating, titles, logOf(version)),
      VOID_TAB,
    ].map((tab) => reason.askedIn(tab));
  editor.opensOn = [
    !isOver(match) ? "Details" : goesByLog(match) || match.sheet ? "Sheet" : "Placings",
  ];
  editor.open();
  mount(() => view(editor, tabsOf));
}
