// The numbers on our box: a ruleset, and the rescore of earlier matches with it.

import { all, clubApi, get, patch, post, send } from "../../lib/api.js";
import { button, choice, fold, tick } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { figure, t } from "../../lib/language.js";
import { refusalWords } from "../../lib/sentences.js";
import { club } from "../../lib/session.js";
import { Draft } from "../../lib/storage.js";
import { Task } from "../../lib/task.js";
import { namesOf, today } from "../../lib/words.js";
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
    const name = t("box-saved-name", { date: today((await get(clubApi)).time_zone) });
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
  return report ? t("box-adopted-and-rescored", { count: report.changed_count }) : t("box-adopted");
}

/**
 * @param {Api.RescoredMatch} change
 * @param {Api.Match | undefined} match
 */
function changeCard({ match_id, played_on, ranks_changed, sides }, match) {
  const names = namesOf(match?.players ?? []);
  const lines = sides.map(({ seats, rank, rank_before, score, score_before }) => {
    const moved =
      rank !== rank_before &&
      h("small", t("box-place-moves", { before: rank_before, after: rank }));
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
      ranks_changed && h("span.tag.caution", t("box-places-change")),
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
    button(t("common-back"), () => task.run(back)),
    button(t("box-only-new"), () => task.run(() => adopt(ruleset, false))),
  ];
  const submit = () => task.run(() => adopt(ruleset, true));
  const passedOver = skipped
    .slice(0, MOST_SHOWN)
    .map((match) => h("li", matchLink(match), `: ${refusalWords(match)}`));
  if (skipped_count > MOST_SHOWN)
    passedOver.push(h("li", t("common-and-more", { count: skipped_count - MOST_SHOWN })));
  return form({ task, submit, action: t("box-rescore"), beside, key: "preview" }, () => [
    h("h2", { tabindex: -1, "data-lead": true }, t("box-preview-title")),
    h(
      "p",
      t("box-preview-counts", {
        changed: changed_count,
        unchanged: unchanged_count,
        skipped: skipped_count,
      }),
    ),
    report.finished_count > 0 &&
      h("p", t("box-preview-finished", { count: report.finished_count })),
    report.waiting_count > 0 &&
      h("p.warnings", t("box-preview-waiting", { count: report.waiting_count })),
    report.warnings.map(({ message }) => h("p.warnings", message)),
    h(
      "div.cards",
      changed.map((change, index) => changeCard(change, matches[index])),
    ),
    changed_count > changed.length &&
      h("p.hint", t("common-and-more", { count: changed_count - changed.length })),
    skipped.length > 0 && h("ul.warnings", { "aria-label": t("box-skipped") }, passedOver),
  ]);
}

/** @param {string} game */
function storedNumbers(game) {
  const row = (/** @type {Ruleset} */ ruleset) =>
    h(
      "li.line",
      h("span", ruleset.name, " ", ruleset.default && h("span.tag", t("box-default"))),
      button(
        t("common-delete"),
        () =>
          confirm(t("box-delete-question", { name: ruleset.name })) &&
          task.run(() => remove(ruleset)),
        { "aria-label": t("box-delete-named", { name: ruleset.name }) },
      ),
    );
  const stored = rulesets.filter((ruleset) => ruleset.game === game);
  return stored.length > 0 && fold(t("box-saved"), h("ul.rows.card", stored.map(row)));
}

/** @param {Rules} rules Changed in place. */
function standIns(rules) {
  const choose = (/** @type {boolean} */ chosen) =>
    chosen ? (rules.stand_ins = true) : delete rules.stand_ins;
  return h(
    "div",
    tick(t("box-stand-ins"), !!rules.stand_ins, choose),
    h("p.hint", t("box-stand-ins-hint")),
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
    h("p", t("box-intro")),
    choice(
      t("common-game"),
      games.map(({ id, title }) => ({ value: id, label: title })),
      info.id,
      pick,
    ),
    form({ task, submit, action: t("box-preview"), docked: true, key: info.id }, (cause) => [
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
