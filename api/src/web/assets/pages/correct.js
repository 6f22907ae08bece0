// Mending, voiding and restoring a match, and who has changed it.

import { entry } from "../games/entry.js";
import { all, clubApi, get } from "../lib/api.js";
import { button, field, fold, menu, tick } from "../lib/controls.js";
import { h, mount, redraw } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { clubPage } from "../lib/session.js";
import { label, moment } from "../lib/words.js";
import { Desk } from "../parts/desk.js";
import { assumedNote, scoreLines } from "../parts/score.js";

/** @import { Tab } from "../parts/desk.js" */

/** @type {{version: number, entries: Api.HistoryEntry[]}} */
const history = { version: 0, entries: [] };

/**
 * @param {Desk} desk
 * @param {Api.Player[]} roster
 * @returns {Tab}
 */
function detailsTab(desk, roster) {
  const { played_on, players, counts, location, notes } = desk.match;
  const options = [
    ...roster.map(({ id, name }) => ({ value: id, label: name })),
    { value: "", label: "A guest" },
  ];
  const details = entry({
    step: "details",
    title: "When, where and who",
    action: "Save the details",
    blank: () => ({
      played_on,
      players: players.map((player) => player?.id ?? ""),
      counts,
      location,
      notes,
    }),
    fields: (draft, { cause }) => [
      field("Date", draft.played_on, (date) => (draft.played_on = date), {
        type: "date",
        required: true,
      }),
      cause.about(/^\/played_on/),
      draft.players.map((id, seat) => [
        menu(`Seat ${seat + 1}`, options, id, (other) => (draft.players[seat] = other)),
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
    build: (draft) => ({ ...draft, players: draft.players.map((id) => id || null) }),
  });
  return { name: "Details", entry: details, call: (changes) => desk.call("PATCH", "", changes) };
}

/**
 * @param {Desk} desk
 * @returns {Tab[]}
 */
function setupTab(desk) {
  const { match, game, names } = desk;
  const { sheet, state, rules } = match;
  if (!game || !(sheet || state)) return [];
  // Another set-up may call for other counts, so a sheet is sent again with it.
  const sheetFor = (/** @type {unknown} */ setup) =>
    sheet && game.sheet({ setup, rules, sheet }, names);
  const setup = entry({
    step: "setup",
    title: "How the table was set up",
    action: "Save the set-up",
    blank: () => ({ setup: structuredClone(match.setup), counts: sheetFor(match.setup)?.blank() }),
    fields: ({ setup, counts }, { cause }) => [
      h("div.stack", null, game.setupFields(setup, names, false)),
      h("div.stack", null, sheetFor(setup)?.fields(counts, { cause, send() {} })),
    ],
    build: ({ setup, counts }) => ({
      game: match.game,
      setup,
      sheet: sheetFor(setup)?.build?.(counts),
    }),
  });
  const call = (/** @type {{setup: unknown}} */ play) =>
    sheet ? desk.call("PUT", "/result", { play }) : desk.replay(play.setup);
  return [{ name: "Set-up", entry: setup, call }];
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
  call: () => ({ method: "DELETE", path: Desk.path }),
};

/** @param {Desk} desk */
function restoreForm({ outbox }) {
  const restore = button("Restore it", () =>
    outbox.post({ method: "POST", path: `${Desk.path}/restore` }),
  );
  return form({ task: outbox, beside: restore }, () =>
    h("h2", { tabindex: -1, "data-lead": true }, "This match is voided"),
  );
}

/** @param {number} version */
function historyList(version) {
  if (history.version !== version) {
    history.version = version;
    void all(`${Desk.path}/history`).then((entries) => {
      if (entries.length >= history.entries.length) history.entries = entries;
      redraw();
    });
  }
  const changes = history.entries.filter(({ action }) => action !== "moves_added").reverse();
  const items = changes.map(({ action, changed_at, token_name }) =>
    h(
      "li",
      h("span", label(action), " ", h("small", token_name ?? "")),
      h("small", moment(changed_at)),
    ),
  );
  return fold("Who changed what", h("ul.lines", items));
}

/**
 * @param {Desk} desk
 * @param {Api.Player[]} roster
 */
function view(desk, roster) {
  desk.catchUp();
  const { outcome, voided, version, game } = desk.match;
  const tabs = [...desk.resultTabs(), detailsTab(desk, roster), ...setupTab(desk), VOID_TAB];
  return [
    h("p.links", h("a", { href: Desk.page }, "Back to the match")),
    h("div.stack", null, voided ? restoreForm(desk) : desk.view("What to correct", tabs)),
    outcome && h("h2", "The result as it stands"),
    outcome && scoreLines(outcome, desk.names),
    outcome && assumedNote(outcome.assumed, { href: `${clubPage}/manage/box?game=${game}` }),
    historyList(version),
  ];
}

export async function start() {
  const [match, roster] = await Promise.all([get(Desk.path), all(`${clubApi}/players`)]);
  const desk = new Desk("correct", match, (written) => {
    written.forgetTyped();
    return "Saved.";
  });
  mount(() => view(desk, roster));
  desk.open();
}
