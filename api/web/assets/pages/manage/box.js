// The numbers on our box: a ruleset, and the rescore of earlier matches with it.

import { all, clubApi, get, patch, post, send } from "../../lib/api.js";
import { button, choice, fold, tick } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { club } from "../../lib/session.js";
import { Draft } from "../../lib/storage.js";
import { Task } from "../../lib/task.js";
import { count, day, figure, namesOf, plain, today } from "../../lib/words.js";
import { gapIn, questionsOf } from "../../parts/box-questions.js";
import { loadShapes, settingFields } from "../../parts/settings.js";
import { matchLink } from "./match-link.js";

/** @typedef {Record<string, unknown>} Rules */
/** @typedef {Extract<Api.Ruleset, {rules: unknown}>} Ruleset */
/** @typedef {{ruleset: Ruleset, isNew: boolean, report: Api.RescoreReport, matches: Api.Match[]}} Preview */

const RULESETS = `${clubApi}/rulesets`;
const MOST_SHOWN = 12;

const task = new Task();
let chosen = new URLSearchParams(location.search).get("game");
/** @type {Ruleset[]} */
let rulesets = [];
/** @type {Preview | null} */
let preview = null;
/** @type {Api.GameInfo[]} */
let games = [];

/** By game. `since` is the default ruleset that the typing started from. */
const draft = new Draft(
  `${club}/box`,
  /** @type {Record<string, {since?: string, rules: Rules}>} */ ({}),
);

const matchCount = (/** @type {number} */ number) => count(number, "match", "matches");

/** @param {object} rules */
const fingerprint = (rules) => JSON.stringify(Object.entries(rules).sort());

/**
 * What the form does not give is taken out of the matches too, so they end with what it shows.
 * @param {Ruleset} ruleset
 * @param {boolean} dryRun
 * @returns {Promise<Api.RescoreReport>}
 */
function rescore({ id, game, rules }, dryRun) {
  const settings = games.find((info) => info.id === game)?.settings ?? [];
  const reset = settings.filter(({ name, scores }) => scores && !(name in rules));
  const query = new URLSearchParams({ dry_run: String(dryRun) });
  if (reset.length > 0) query.set("reset", reset.map(({ name }) => name).join(","));
  return send({ method: "POST", path: `${RULESETS}/${id}/rescore?${query}`, slow: true });
}

/** @param {Ruleset} ruleset */
async function remove({ id }) {
  await send({ method: "DELETE", path: `${RULESETS}/${id}` });
  rulesets = await all(RULESETS);
}

/**
 * A rescore takes a stored ruleset, so this stores one. No match uses it until it is adopted.
 * @param {string} game
 * @param {Rules} rules
 */
async function makePreview(game, rules) {
  const gap = gapIn(game, rules);
  if (gap) throw gap;
  let ruleset = rulesets.find(
    (stored) => stored.game === game && fingerprint(stored.rules ?? {}) === fingerprint(rules),
  );
  const isNew = !ruleset;
  if (!ruleset) {
    const name = `Our box, ${day(today((await get(clubApi)).time_zone))}`;
    const earlier = rulesets.filter(
      (stored) => stored.game === game && stored.name.startsWith(name),
    ).length;
    ruleset = /** @type {Ruleset} */ (
      await post(RULESETS, { game, name: earlier ? `${name} (${earlier + 1})` : name, rules })
    );
    rulesets.push(ruleset);
  }
  const report = await rescore(ruleset, true);
  const newest = [...report.changed]
    .reverse()
    .sort((a, b) => Number(b.ranks_changed) - Number(a.ranks_changed));
  report.changed = newest.slice(0, MOST_SHOWN);
  const matches = await Promise.all(
    report.changed.map(({ match_id }) => get(`${clubApi}/matches/${match_id}`)),
  );
  preview = { ruleset, isNew, report, matches };
}

/**
 * @param {Ruleset} ruleset
 * @param {boolean} rescores
 */
async function adopt(ruleset, rescores) {
  await patch(`${RULESETS}/${ruleset.id}`, { default: true });
  const report = rescores && (await rescore(ruleset, false));
  rulesets = await all(RULESETS);
  preview = null;
  const rescored = report ? ` ${matchCount(report.changed_count)} rescored.` : "";
  return `New and waiting matches use these numbers.${rescored}`;
}

/**
 * @param {Api.RescoredMatch} change
 * @param {Api.Match | undefined} match
 */
function changeCard({ match_id, played_on, ranks_changed, sides }, match) {
  const names = namesOf(match?.players ?? []);
  const lines = sides.map(({ seats, rank, rank_before, score, score_before }) => {
    const moved = rank !== rank_before && h("small", `place ${rank_before} → ${rank}`);
    const scores =
      score === score_before
        ? figure(score)
        : [`${figure(score_before)} → `, h("b", figure(score))];
    return h("li", h("span", seats.map(names).join(", "), " ", moved), h("span", null, scores));
  });
  return h(
    "div.card",
    h(
      "p.title",
      matchLink({ match_id, played_on }),
      ranks_changed && h("span.tag.caution", "Places change"),
    ),
    h("ul.lines", lines),
  );
}

/** @param {Preview} preview */
function previewForm({ ruleset, isNew, report, matches }) {
  const { changed, changed_count, unchanged_count, skipped, skipped_count } = report;
  const back = async () => {
    preview = null;
    if (isNew) await remove(ruleset);
  };
  const beside = [
    button("Back", () => task.run(back)),
    button("Only for new matches", () => task.run(() => adopt(ruleset, false))),
  ];
  const submit = () => task.run(() => adopt(ruleset, true));
  const passedOver = skipped
    .slice(0, MOST_SHOWN)
    .map((match) => h("li", matchLink(match), `: ${plain(match.detail)}`));
  if (skipped_count > MOST_SHOWN)
    passedOver.push(h("li", `And ${skipped_count - MOST_SHOWN} more.`));
  return form({ task, submit, action: "Use them and rescore", beside, key: "preview" }, () => [
    h("h2", { tabindex: -1, "data-lead": true }, "What a rescore would do"),
    h(
      "p",
      `${matchCount(changed_count)} would change, ${unchanged_count} would not, and ${skipped_count} would be skipped.`,
    ),
    report.finished_count > 0 &&
      h("p", `${matchCount(report.finished_count)} would stop waiting, and get a result.`),
    report.waiting_count > 0 &&
      h(
        "p.warnings",
        `${matchCount(report.waiting_count)} would have no result, for want of a number that is left empty.`,
      ),
    report.warnings.map(({ message }) => h("p.warnings", message)),
    h(
      "div.cards",
      changed.map((change, index) => changeCard(change, matches[index])),
    ),
    changed_count > changed.length && h("p.hint", `And ${changed_count - changed.length} more.`),
    skipped.length > 0 && h("ul.warnings", { "aria-label": "Skipped" }, passedOver),
  ]);
}

/** @param {string} game */
function storedNumbers(game) {
  const row = (/** @type {Ruleset} */ ruleset) =>
    h(
      "li.line",
      h("span", ruleset.name, " ", ruleset.default && h("span.tag", "For new matches")),
      button(
        "Delete",
        () => confirm(`Delete ${ruleset.name}?`) && task.run(() => remove(ruleset)),
        { "aria-label": `Delete ${ruleset.name}` },
      ),
    );
  const stored = rulesets.filter((ruleset) => ruleset.game === game);
  return stored.length > 0 && fold("Numbers saved so far", h("ul.rows.card", stored.map(row)));
}

/** @param {Rules} rules Changed in place. */
function standIns(rules) {
  const choose = (/** @type {boolean} */ chosen) =>
    chosen ? (rules.stand_ins = true) : delete rules.stand_ins;
  return h(
    "div",
    tick("Use stand-ins for what is left empty", !!rules.stand_ins, choose),
    h(
      "p.hint",
      "They are Duelbook’s guesses, not the publisher’s numbers, and often name another winner.",
    ),
  );
}

/** @param {import("../../parts/settings.js").Shapes} shapes */
function numbersForm(shapes) {
  const info = games.find(({ id }) => id === chosen) ?? games[0];
  if (!info) return null;
  const current = rulesets.find((ruleset) => ruleset.game === info.id && ruleset.default);
  let typed = draft.value[info.id];
  if (!typed || typed.since !== current?.id)
    typed = draft.value[info.id] = { since: current?.id, rules: { ...current?.rules } };
  const { rules } = typed;
  draft.save();
  const pick = (/** @type {string} */ id) => {
    chosen = id;
    Object.assign(task, { problem: null, news: "" });
  };
  const submit = () => task.run(() => makePreview(info.id, rules));
  return [
    h(
      "p",
      "Copy the numbers from your box. A preview shows what they would change in earlier matches.",
    ),
    choice(
      "Game",
      games.map(({ id, title }) => ({ value: id, label: title })),
      info.id,
      pick,
    ),
    form({ task, submit, action: "Preview the rescore", docked: true, key: info.id }, (cause) => [
      settingFields(info, rules, shapes, cause),
      questionsOf(info.id).length > 0 && standIns(rules),
    ]),
    storedNumbers(info.id),
  ];
}

export async function start() {
  /** @type {[Api.GameInfo[], import("../../parts/settings.js").Shapes, Ruleset[]]} */
  const [known, shapes, stored] = await Promise.all([
    all("/v1/games"),
    loadShapes(),
    all(RULESETS),
  ]);
  rulesets = stored;
  games = known.filter(({ settings }) => settings.length > 0);
  mount(() => (preview ? previewForm(preview) : numbersForm(shapes)));
}
