// The score of a sheet, for anyone. Nothing is stored on the server.

import { RULED } from "../games/index.js";
import { Refused, all, post } from "../lib/api.js";
import { pause } from "../lib/connection.js";
import { button, choice, stepper, tick } from "../lib/controls.js";
import { h, mount, redraw } from "../lib/dom.js";
import { Cause } from "../lib/form.js";
import { figure, named, t } from "../lib/language.js";
import { same } from "../lib/merge.js";
import { firstPage, sessions } from "../lib/session.js";
import { Draft, recall, remember } from "../lib/storage.js";
import { gapIn, questionFields, questionsOf, settingWords } from "../parts/box-questions.js";
import { crest } from "../parts/houses.js";
import { assumedNote, scoreLines, warningList } from "../parts/score.js";
import { loadShapes, settingFields } from "../parts/settings.js";

/** @import { Rules } from "../parts/box-questions.js" */
/** @typedef {{seats: number, setup?: unknown, sheet?: unknown}} Typed */

const BOXES = "calculator-boxes";
const TYPING_MS = 150;
/** A number is wrong on the way to being right: 15, before 150. */
const BEFORE_REFUSAL_MS = 800;

const draft = new Draft("calculator", {
  game: "",
  typed: /** @type {Record<string, Typed>} */ ({}),
});
/** The numbers of each game's box, which outlast any draft. @type {Record<string, Rules>} */
const boxes = recall(BOXES, {});
/** The games whose numbers are on the page. They stay there, also once nothing more is needed. */
const opened = new Set();
const names = (/** @type {number} */ seat) => t("calculator-player", { number: seat + 1 });

/** @type {{play: string, answer?: Api.Assessment, problem?: Refused["problem"]}} */
let scored = { play: "" };
/** @type {import("../parts/settings.js").Shapes | undefined} */
let shapes;

/** @param {object} play */
async function score(play) {
  const asked = JSON.stringify(play);
  if (asked === scored.play) return;
  scored.play = asked;
  await pause(TYPING_MS);
  if (asked !== scored.play) return;
  const answer = await post("/v1/score", play).catch((failure) => failure);
  if (answer instanceof Refused) await pause(BEFORE_REFUSAL_MS);
  if (asked !== scored.play) return;
  scored =
    answer instanceof Refused ? { play: asked, problem: answer.problem } : { play: asked, answer };
  redraw();
}

/** @param {string} game */
async function openBox(game) {
  if (questionsOf(game).length === 0) shapes ??= await loadShapes();
  opened.add(game);
  redraw();
  document.getElementById("box")?.focus();
}

/**
 * @param {Api.GameInfo} info
 * @param {unknown} setup
 * @param {Rules} rules Changed in place.
 * @param {Cause} cause
 */
function boxFields(info, setup, rules, cause) {
  const questions = questionsOf(info.id, setup);
  if (questions.length === 0) return shapes && settingFields(info, rules, shapes, cause);
  const choose = (/** @type {boolean} */ chosen) =>
    chosen ? (rules.stand_ins = true) : delete rules.stand_ins;
  return h(
    "div.stack.narrow",
    h("p.hint", t("calculator-remembers")),
    questions.map((question) => questionFields(question, rules, cause)),
    tick(t("calculator-stand-ins-for-empty"), !!rules.stand_ins, choose),
  );
}

/**
 * @param {string} game
 * @param {string[]} needs
 * @param {Rules} rules Changed in place.
 */
const needsNote = (game, needs, rules) =>
  h(
    "div.notice.stack",
    h("p", t("calculator-needs", { numbers: settingWords(needs) })),
    h(
      "div.actions",
      button(t("numbers-give"), () => openBox(game), { class: "primary" }),
      button(t("calculator-stand-ins"), () => (rules.stand_ins = true)),
    ),
  );

/** The totals, kept in sight on a phone while the counts are typed. @param {Api.Outcome} outcome */
function totals({ sides }) {
  const entries = sides.map(({ house, seats, score }) =>
    h(
      "span.house",
      house ? [crest(house), h("span.unseen", named("house", house))] : seats.map(names).join(", "),
      h("b", figure(score ?? 0)),
    ),
  );
  return h("a.totals", { href: "#result" }, entries, h("span.unseen", t("calculator-see-lines")));
}

/** @param {Api.GameInfo[]} games */
function view(games) {
  const info = games.find(({ id }) => id === draft.value.game) ?? games[0];
  const game = info && RULED[info.id];
  if (!game) return null;
  const typed = (draft.value.typed[info.id] ??= { seats: info.min_seats });
  const rules = (boxes[info.id] ??= {});
  const setup = (typed.setup = game.setup(typed.seats, typed.setup));
  const defaults = Object.fromEntries(
    info.settings.map((setting) => [setting.name, setting.default]),
  );
  const sheet = game.sheet({ setup, rules: { ...defaults, ...rules } }, names);
  typed.sheet ??= sheet.blank();
  const missing = sheet.missing?.(typed.sheet);
  const gap = gapIn(info.id, rules);
  if (missing || gap) scored = { play: "", problem: gap?.problem };
  const cause = new Cause(scored.problem ?? null, names);
  const box = opened.has(info.id) && boxFields(info, setup, rules, cause);
  const counts = sheet.fields(typed.sheet, { cause, send() {} });
  const built = !missing && !gap && sheet.build?.(typed.sheet);
  if (built) void score({ game: info.id, setup, rules, sheet: built });
  draft.save();
  remember(BOXES, boxes);

  const pick = (/** @type {string} */ id) => {
    draft.value.game = id;
    scored = { play: "" };
  };
  const { min_seats: min, max_seats: max } = info;
  const seat = (/** @type {number} */ seats) =>
    seats >= min && seats <= max && (typed.seats = Math.floor(seats));
  const { outcome, needs = [], warnings = [] } = scored.answer ?? {};
  const isBegun = !same(typed.sheet, sheet.blank());
  const open = () => openBox(info.id);
  return [
    choice(
      t("common-game"),
      games.map(({ id, title }) => ({ value: id, label: title })),
      info.id,
      pick,
    ),
    h(
      "div.split",
      { "data-key": info.id },
      h(
        "div.stack",
        min < max && stepper(t("calculator-players"), typed.seats, seat, { min, max }),
        h("div.stack", null, game.setupFields(setup, names, true)),
        h("h3", sheet.title),
        h("div.stack", null, counts),
        h(
          "div.actions",
          button(t("calculator-clear"), () => delete typed.sheet),
        ),
        outcome && totals(outcome),
        needs.length > 0 && h("a.totals", { href: "#result" }, t("calculator-needs-short")),
      ),
      h(
        "section.stack.aside",
        { id: "result", "aria-label": t("calculator-score") },
        h("h3", t("calculator-score")),
        missing && h("p.hint", missing),
        cause.rest(),
        needs.length > 0 && needsNote(info.id, needs, rules),
        outcome && scoreLines(outcome, names),
        isBegun && warningList(warnings, names),
        outcome && assumedNote(outcome.assumed, { href: "#box", onclick: open }),
        !box &&
          !outcome?.assumed.length &&
          needs.length === 0 &&
          h("div.actions", button(t("calculator-box"), open)),
      ),
    ),
    box && h("section.stack", h("h3", { id: "box", tabindex: -1 }, t("calculator-box")), box),
  ];
}

export async function start() {
  const links = [...sessions().keys()].map((slug) =>
    h("a.button.primary", { href: firstPage(slug) }, t("calculator-open-club", { club: slug })),
  );
  document.getElementById("ways-in")?.prepend(...links);
  /** @type {Api.GameInfo[]} */
  const games = await all("/v1/games");
  mount(() => view(games.filter(({ id }) => RULED[id])));
}
