// Mending, voiding and restoring a match, and who has changed it.

import { entry } from "../games/entry.js";
import { GAMES } from "../games/index.js";
import { all, allByName, clubApi, get } from "../lib/api.js";
import { button, field, fold, menu, tick } from "../lib/controls.js";
import { h, mount } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { changedFields } from "../lib/merge.js";
import { clubPage } from "../lib/session.js";
import { namesOf } from "../lib/words.js";
import { MatchEditor } from "../parts/match-editor.js";
import { callOn, matchApi, matchPage, resultTabs, seatsOf } from "../parts/match.js";
import { assumedNote, scoreLines } from "../parts/score.js";
import { Seating } from "../parts/seating.js";
import { setupTab } from "../parts/setup-tab.js";
import { changeList } from "../parts/story.js";

/** @import { Match, Tab } from "../parts/match.js" */

/**
 * @param {Match} match
 * @param {Api.Player[]} roster
 * @returns {Tab}
 */
function detailsTab(match, roster) {
  const { played_on, counts, location, notes } = match;
  const names = namesOf(match.players);
  const seated = match.players.flatMap((player) => player ?? []);
  const known = new Map([...roster, ...seated].map(({ id, name }) => [id, name]));
  const options = [
    ...[...known].map(([value, label]) => ({ value, label })),
    { value: "", label: "A guest" },
  ];
  const stored = { played_on, players: seatsOf(match), counts, location, notes };
  // Each seat is a field of its own, so that two people can each correct one.
  const blank = () => ({ ...stored, players: stored.players.map((id) => ({ id })) });
  const details = entry({
    step: `details ${match.players.length}`,
    title: "When, where and who",
    action: "Save the details",
    merges: true,
    blank,
    fields: (draft, { cause }) => [
      field("Date", draft.played_on, (date) => (draft.played_on = date), {
        type: "date",
        required: true,
      }),
      cause.about(/^\/played_on/),
      draft.players.map((player, seat) => [
        menu(
          `${names(seat)}’s seat`,
          options,
          player.id ?? "",
          (other) => (player.id = other || null),
        ),
        cause.about(new RegExp(`^/players/${seat}$`)),
      ]),
      field("Place", draft.location ?? "", (place) => (draft.location = place || null), {
        maxlength: 200,
      }),
      field("Notes", draft.notes ?? "", (text) => (draft.notes = text || null), {
        rows: 3,
        maxlength: 10000,
      }),
      tick("Counts in the standings", draft.counts, (counted) => (draft.counts = counted)),
    ],
    build: (draft) =>
      changedFields(stored, { ...draft, players: draft.players.map(({ id }) => id) }),
  });
  return {
    name: "Details",
    entry: details,
    call: (changes) => callOn(match, "PATCH", "", changes),
  };
}

/** @type {Tab} */
const VOID_TAB = {
  name: "Void",
  entry: entry({
    step: "void",
    title: "Void the match",
    action: "Void it",
    blank: () => null,
    fields: () =>
      h("p", "Standings and ratings will be as if it had never been entered. It can be restored."),
  }),
  call: () => ({ method: "DELETE", path: matchApi }),
};

/** @param {MatchEditor} editor */
function restoreForm(editor) {
  const restore = button("Restore it", () =>
    editor.post("Restore the match", () => ({ method: "POST", path: `${matchApi}/restore` })),
  );
  return form({ task: editor.outbox, beside: restore }, () =>
    h("h2", { tabindex: -1, "data-lead": true }, "This match is voided"),
  );
}

/**
 * @param {MatchEditor} editor
 * @param {(match: Match) => Tab[]} tabsOf
 */
function view(editor, tabsOf) {
  editor.catchUp();
  const { outcome, needs, voided, game, players, move_count } = editor.match;
  const changes = editor.story?.changes.filter(({ entry }) => entry.action !== "moves_added") ?? [];
  return [
    h(
      "p.links",
      h("a", { href: matchPage }, "Back to the match"),
      move_count > 0 && h("a", { href: `${matchPage}/log` }, "Read or mend the log"),
    ),
    h("div.stack", null, voided ? restoreForm(editor) : editor.view("What to correct", tabsOf)),
    needs.length > 0 &&
      h(
        "p.assumed",
        "This match has no result yet. ",
        h("a", { href: `${matchPage}/table` }, "It waits for the numbers on your box"),
        ".",
      ),
    outcome && h("h2", "The result as it stands"),
    outcome && scoreLines(outcome, namesOf(players)),
    outcome && assumedNote(outcome.assumed, { href: `${clubPage}/manage/box?game=${game}` }),
    fold("Who changed what", changeList(changes.reverse())),
  ];
}

export async function start() {
  const [match, roster, games, titles] = await Promise.all([
    get(matchApi),
    allByName(`${clubApi}/players`),
    all("/v1/games"),
    allByName(`${clubApi}/titles`),
  ]);
  await GAMES[match.game]?.prepare?.();
  const [info, seating] = [games.find(({ id }) => id === match.game), new Seating(roster)];
  const tabsOf = (/** @type {Match} */ version) => [
    ...resultTabs(version),
    detailsTab(version, roster),
    ...setupTab(version, info, seating, titles),
    VOID_TAB,
  ];
  const editor = new MatchEditor("correct", match, async () => "Saved.");
  editor.open();
  mount(() => view(editor, tabsOf));
}
