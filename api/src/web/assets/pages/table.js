// A match, as it is played.

import { all, clubApi, get, post } from "../lib/api.js";
import { button, fold } from "../lib/controls.js";
import { h, mount } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { clubPage } from "../lib/session.js";
import { count } from "../lib/words.js";
import { Desk } from "../parts/desk.js";
import { assumedNote, scoreLines, warningList } from "../parts/score.js";

/**
 * The assumed numbers behind the score so far. Only an outcome lists them, so a blank sheet is
 * scored under the settings that the club has given.
 * @param {Desk} desk
 * @param {Api.GameInfo} info
 * @returns {Promise<string[]>}
 */
async function assumedSoFar({ match, game, names }, { settings }) {
  const placeholders = settings.filter(({ source, scores }) => source === "assumed" && scores);
  if (!game || !match.setup || placeholders.length === 0) return [];
  const given = match.ruleset ? (await get(`${clubApi}/rulesets/${match.ruleset}`)).rules : {};
  const isGiven = (/** @type {[string, unknown]} */ [name, value]) =>
    name in given ||
    JSON.stringify(value) !==
      JSON.stringify(settings.find((setting) => setting.name === name)?.default);
  const rules = Object.fromEntries(Object.entries(match.rules ?? {}).filter(isGiven));
  const sheet = game.sheet({ setup: match.setup, rules: match.rules }, names);
  const play = { game: match.game, setup: match.setup, rules, sheet: sheet.build?.(sheet.blank()) };
  return post("/v1/score", play).then(
    ({ outcome }) => outcome.assumed,
    () => placeholders.map(({ name }) => name).filter((name) => !(name in rules)),
  );
}

/** @param {Desk} desk */
function undoButton(desk) {
  const { state, setup, move_count, version } = desk.match;
  // A result by hand that came after the match's first version stands on a log.
  const possible = state ? move_count > 0 : !!setup && version > 1;
  const call = async () => (state ? desk.call("POST", "/undo", {}) : desk.replay(setup));
  return button("Undo", () => desk.outbox.post(call), { disabled: !possible });
}

/** @param {Desk} desk */
function moveTabs(desk) {
  const { match, game, names } = desk;
  const call = (/** @type {unknown} */ move) =>
    desk.call("POST", "/moves", { game: match.game, moves: [move] });
  const entries = {
    Moves: game?.move(match, names),
    Round: game?.round(match, names),
    Card: game?.aside?.(match, names),
  };
  return Object.entries(entries).flatMap(([name, entry]) => (entry ? [{ name, entry, call }] : []));
}

/**
 * @param {Desk} desk
 * @param {Api.Outcome} outcome
 */
function ending(desk, outcome) {
  const beside = [undoButton(desk), h("a.button.primary", { href: clubPage }, "See the standings")];
  return form({ task: desk.outbox, names: desk.names, beside, docked: true }, () => [
    h("h2", { tabindex: -1, "data-lead": true }, "The result"),
    scoreLines(outcome, desk.names),
  ]);
}

/**
 * @param {Desk} desk
 * @param {Api.GameInfo} info
 * @param {string[]} assumed
 */
function view(desk, info, assumed) {
  desk.catchUp();
  const { match, game, names } = desk;
  const { state, outcome, warnings } = match;
  const round =
    state && `Round ${state.round}${"last_round" in state ? ` of ${state.last_round}` : ""}`;
  const heading = h(
    "p.heading",
    h("b", "title" in match ? match.title : info.title),
    h("span", outcome ? "Finished" : round),
  );
  const links = h(
    "p.links",
    h("a", { href: Desk.page }, "The match’s page"),
    h("a", { href: `${Desk.page}/correct` }, match.voided ? "Restore it" : "Correct or void"),
    h("a", { href: `${clubPage}/new` }, "Start another"),
  );
  if (match.voided) return [heading, h("p.empty", "This match is voided."), links];

  const latest = warnings.filter(({ move_index }) =>
    move_index === null ? outcome || !match.move_count : move_index === match.move_count - 1,
  );
  const earlier = warnings.filter((warning) => !latest.includes(warning));
  const tabs = () => [...moveTabs(desk), ...desk.resultTabs()];
  return [
    heading,
    h("div.stack", null, !outcome && game?.board(match, names)),
    h("div", { role: "status" }, warningList(latest, names)),
    h(
      "div.stack",
      null,
      outcome ? ending(desk, outcome) : desk.view("Enter by", tabs(), undoButton(desk)),
    ),
    h("div.stack", null, !outcome && game?.holdings?.(match, names)),
    earlier.length > 0 &&
      fold(count(earlier.length, "earlier remark"), warningList(earlier, names)),
    assumedNote(outcome?.assumed ?? assumed, { href: `${clubPage}/manage/box?game=${match.game}` }),
    links,
  ];
}

export async function start() {
  const [match, games] = await Promise.all([get(Desk.path), all("/v1/games")]);
  const desk = new Desk("table", match, () => {});
  const info = games.find(({ id }) => id === match.game);
  const [assumed] = await Promise.all([assumedSoFar(desk, info), desk.game?.prepare?.()]);
  mount(() => view(desk, info, assumed));
  desk.open();
}
