// The score of a sheet, for anyone. Nothing is stored on the server.

import { GAMES } from "../games/index.js";
import { Refused, all, post } from "../lib/api.js";
import { pause } from "../lib/connection.js";
import { button, choice, stepper } from "../lib/controls.js";
import { h, mount, redraw } from "../lib/dom.js";
import { Cause } from "../lib/form.js";
import { sessions } from "../lib/session.js";
import { Draft } from "../lib/storage.js";
import { figure, label } from "../lib/words.js";
import { crest } from "../parts/houses.js";
import { assumedNote, scoreLines } from "../parts/score.js";
import { loadShapes, settingFields } from "../parts/settings.js";

/** @typedef {{seats: number, setup?: unknown, sheet?: unknown, rules: Record<string, unknown>}} Typed */

const TYPING_MS = 150;
/** A number is wrong on the way to being right: 15, before 150. */
const BEFORE_REFUSAL_MS = 800;

const draft = new Draft("calculator", {
  game: "",
  typed: /** @type {Record<string, Typed>} */ ({}),
});
const names = (/** @type {number} */ seat) => `Player ${seat + 1}`;

/** @type {{play: string, outcome?: Api.Outcome | null, problem?: Refused["problem"]}} */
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
    answer instanceof Refused
      ? { play: asked, problem: answer.problem }
      : { play: asked, outcome: answer.outcome };
  redraw();
}

async function openBox() {
  shapes ??= await loadShapes();
  redraw();
  document.getElementById("box")?.focus();
}

/** The totals, kept in sight on a phone while the counts are typed. @param {Api.Outcome} outcome */
function totals({ sides }) {
  const entries = sides.map(({ house, seats, score }) =>
    h(
      "span.house",
      house ? [crest(house), h("span.unseen", label(house))] : seats.map(names).join(", "),
      h("b", figure(score ?? 0)),
    ),
  );
  return h("a.totals", { href: "#result" }, entries, h("span.unseen", "See the lines"));
}

/** @param {Api.GameInfo[]} games */
function view(games) {
  const info = games.find(({ id }) => id === draft.value.game) ?? games[0];
  const game = info && GAMES[info.id];
  if (!game) return null;
  const typed = (draft.value.typed[info.id] ??= { seats: info.min_seats, rules: {} });
  const setup = (typed.setup = game.setup(typed.seats, typed.setup));
  const defaults = Object.fromEntries(
    info.settings.map((setting) => [setting.name, setting.default]),
  );
  const sheet = game.sheet({ setup, rules: { ...defaults, ...typed.rules } }, names);
  typed.sheet ??= sheet.blank();
  const missing = sheet.missing?.(typed.sheet);
  if (missing) scored = { play: "" };
  const cause = new Cause(scored.problem ?? null, names);
  const box = shapes && settingFields(info, typed.rules, shapes, cause);
  const counts = sheet.fields(typed.sheet, { cause, send() {} });
  if (!missing)
    void score({ game: info.id, setup, rules: typed.rules, sheet: sheet.build?.(typed.sheet) });
  draft.save();

  const pick = (/** @type {string} */ id) => {
    draft.value.game = id;
    scored = { play: "" };
  };
  const { min_seats: min, max_seats: max } = info;
  const seat = (/** @type {number} */ seats) =>
    seats >= min && seats <= max && (typed.seats = Math.floor(seats));
  const { outcome } = scored;
  return [
    choice(
      "Game",
      games.map(({ id, title }) => ({ value: id, label: title })),
      info.id,
      pick,
    ),
    h(
      "div.split",
      { "data-key": info.id },
      h(
        "div.stack",
        min < max && stepper("Players", typed.seats, seat, { min, max }),
        h("div.stack", null, game.setupFields(setup, names, true)),
        h("h3", sheet.title),
        h("div.stack", null, counts),
        h(
          "div.actions",
          button("Clear the counts", () => delete typed.sheet),
        ),
        outcome && totals(outcome),
      ),
      h(
        "section.stack.aside",
        { id: "result", "aria-label": "The score" },
        h("h3", "The score"),
        missing && h("p.hint", missing),
        cause.rest(),
        outcome && scoreLines(outcome, names),
        outcome && assumedNote(outcome.assumed, { href: "#box", onclick: openBox }),
        !box &&
          !outcome?.assumed.length &&
          h("div.actions", button("The numbers on our box", openBox)),
      ),
    ),
    box && h("section.stack", h("h3", { id: "box", tabindex: -1 }, "The numbers on our box"), box),
  ];
}

export async function start() {
  const links = [...sessions().keys()].map((slug) =>
    h("a.button.primary", { href: `/clubs/${slug}` }, `Open ${slug}`),
  );
  document.getElementById("ways-in")?.prepend(...links);
  /** @type {Api.GameInfo[]} */
  const games = await all("/v1/games");
  if (Object.values(draft.value.typed).some(({ rules }) => Object.keys(rules).length))
    shapes = await loadShapes();
  mount(() => view(games.filter(({ id }) => GAMES[id])));
}
