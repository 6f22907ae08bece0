// Setting up a tournament.

import { Refused, all, allByName, clubApi, post } from "../../lib/api.js";
import { choice, choices, field, fold, stepper, tick } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { named, t } from "../../lib/language.js";
import { club, clubPage } from "../../lib/session.js";
import { Draft } from "../../lib/storage.js";
import { Task, leaveFor } from "../../lib/task.js";
import { cameBack } from "../../parts/came-back.js";
import { Seating } from "../../parts/seating.js";
import { newTitleRules, titleFields } from "../../parts/title.js";
import { scoringBody, scoringFields, scoringOf } from "./scoring.js";
import { isKnockout, seriesChoice, tableSize } from "./shared.js";

/** @typedef {{value: string, label: string}} Source The value is "tournament:id" or "season:id". */
/** @typedef {{games: Api.GameInfo[], roster: Seating, titles: Api.ClubTitle[], sources: Source[]}} Known */

const FORMATS = ["swiss", "round_robin", "knockout", "double_knockout", "tables"];

const blank = () => ({
  name: "",
  game: "",
  title: "",
  wins: /** @type {Api.Wins | undefined} */ (undefined),
  format: "swiss",
  entrants: /** @type {import("../../parts/seating.js").Seats} */ ([]),
  sources: /** @type {string[]} */ ([]),
  /** Those of `sources` from which the lowest qualify. */
  fromBottom: /** @type {string[]} */ ([]),
  top: 4,
  seeding: "given",
  /** Null for the format's usual number. */
  rounds: /** @type {number | null} */ (null),
  table_size: /** @type {number | null} */ (null),
  exact: false,
  pairing: "mix",
  best_of: 1,
  /** Null for the same as the other meetings. */
  final_best_of: /** @type {number | null} */ (null),
  twice: false,
  third_place: false,
  grand_final_reset: true,
  counts: true,
  scoring: scoringOf(),
});

const task = new Task();
let typed = blank();

const fieldSize = () => typed.entrants.length + typed.sources.length * typed.top;

/** @param {Api.GameInfo} game */
const formatsOf = ({ min_seats, max_seats }) =>
  FORMATS.filter((format) => (format === "tables" ? max_seats > 2 : min_seats <= 2));

/**
 * What the format asks, and the part of the request that the answers make.
 * @param {string} format
 * @param {Api.GameInfo} game
 */
function settings(format, game) {
  const usualRounds = format === "tables" ? 3 : Math.max(1, Math.ceil(Math.log2(fieldSize())));
  const rounds = typed.rounds ?? usualRounds;
  const roundsField = stepper(t("tourney-rounds"), rounds, (number) => (typed.rounds = number), {
    min: 1,
  });
  if (format === "tables") {
    const { size, field: sizeField } = tableSize(game, 3, typed);
    const pairings = [
      { value: "mix", label: t("organise-mix") },
      { value: "by_points", label: t("organise-by-points") },
    ];
    return {
      fields: [
        roundsField,
        sizeField,
        choice(
          t("organise-who-together"),
          pairings,
          typed.pairing,
          (value) => (typed.pairing = value),
        ),
      ],
      body: { rounds, table_size: size, exact: typed.exact, pairing: typed.pairing },
    };
  }
  const { best_of, twice, third_place, grand_final_reset } = typed;
  const series = seriesChoice(t("organise-meeting"), best_of, (games) => (typed.best_of = games));
  const final_best_of = (isKnockout(format) && typed.final_best_of) || undefined;
  const ofFinal =
    isKnockout(format) &&
    seriesChoice(
      t("organise-final"),
      final_best_of ?? best_of,
      (games) => (typed.final_best_of = games),
    );
  const option = (
    /** @type {string} */ words,
    /** @type {"twice" | "third_place" | "grand_final_reset"} */ key,
  ) => tick(words, typed[key], (checked) => (typed[key] = checked));
  const [own, body] = {
    swiss: [roundsField, { rounds }],
    round_robin: [option(t("organise-twice"), "twice"), { legs: twice ? 2 : 1 }],
    knockout: [option(t("organise-third-place"), "third_place"), { third_place }],
  }[format] ?? [option(t("organise-reset"), "grand_final_reset"), { grand_final_reset }];
  return {
    fields: [/** @type {HTMLElement} */ (own), series, ofFinal],
    body: { ...body, best_of, final_best_of },
  };
}

/** @param {Known} known */
function entrantFields({ roster, sources }) {
  const seedings = [
    { value: "given", label: t("organise-seeding-given") },
    { value: "rating", label: t("organise-seeding-rating") },
    { value: "lot", label: t("organise-seeding-lot") },
  ];
  const qualifying = h(
    "details",
    { open: typed.sources.length > 0 },
    h("summary", t("organise-qualifiers")),
    h(
      "div.stack",
      choices(
        t("organise-qualify-from"),
        sources,
        typed.sources,
        (values) => (typed.sources = values),
      ),
      stepper(t("organise-qualify-top"), typed.top, (top) => (typed.top = top), { min: 1 }),
      typed.sources.length > 0 &&
        choices(
          t("organise-qualify-bottom"),
          sources.filter(({ value }) => typed.sources.includes(value)),
          typed.fromBottom,
          (values) => (typed.fromBottom = values),
        ),
    ),
  );
  return [
    h("h2", t("organise-entrants", { count: fieldSize() })),
    sources.length > 0 && qualifying,
    h("div.stack", roster.crowd(typed.entrants, t("organise-tap-players"))),
    choice(t("organise-seeding"), seedings, typed.seeding, (value) => (typed.seeding = value)),
  ];
}

/**
 * The request, but for what only its format has.
 * @param {string} game
 * @param {string} format
 */
function request(game, format) {
  const { name, entrants, seeding, counts, top } = typed;
  if (!name.trim()) throw new Refused({ detail: t("organise-needs-name") });
  if (fieldSize() === 0) throw new Refused({ detail: t("organise-needs-players") });
  const title = (game === "other" && typed.title.trim()) || undefined;
  const qualifiers = typed.sources.map((source) => {
    const [kind = "", id] = source.split(":");
    return { [kind]: id, [typed.fromBottom.includes(source) ? "bottom" : "top"]: top };
  });
  const scoring = isKnockout(format) ? {} : scoringBody(typed.scoring, format);
  return { name, game, title, format, counts, entrants, qualifiers, seeding, ...scoring };
}

/**
 * @param {Known} known
 * @param {() => unknown} onMade
 */
function view(known, onMade) {
  const { games, roster, titles } = known;
  const game = games.find(({ id }) => id === typed.game) ?? games.at(-1);
  if (!game) return [];
  const formats = formatsOf(game);
  const format = formats.includes(typed.format) ? typed.format : (formats[0] ?? "");
  const { fields, body } = settings(format, game);
  const create = async () => {
    const tournament = { ...request(game.id, format), ...body };
    const { rules } = tournament.title ? newTitleRules(titles, typed) : {};
    if (rules) titles.push(await post(`${clubApi}/titles`, { name: tournament.title, ...rules }));
    const { id } = await post(`${clubApi}/tournaments`, tournament);
    onMade();
    await leaveFor(`${clubPage}/tournaments/${id}/run`);
  };
  const submit = () => {
    const question = roster.question(typed.entrants);
    if (!question || confirm(question)) void task.run(create);
  };
  return [
    h(
      "fieldset.stack",
      { disabled: task.busy },
      field(t("common-name"), typed.name, (name) => (typed.name = name), { maxlength: 200 }),
      choice(
        t("common-game"),
        games.map(({ id, title }) => ({ value: id, label: title })),
        game.id,
        (id) => Object.assign(typed, { game: id, table_size: null }),
      ),
      game.id === "other" && titleFields(titles, typed),
      game.id === "other" && h("p.hint", t("organise-any-title")),
      choice(
        t("organise-format"),
        formats.map((value) => ({ value, label: named("tourney-format", value) })),
        format,
        (value) => Object.assign(typed, { format: value, rounds: null }),
      ),
      h("p.hint", named("organise-format-about", format)),
      h("div.stack", entrantFields(known)),
    ),
    form({ task, submit, action: t("organise-action"), docked: true }, () => [
      h("h2", t("organise-how")),
      h("div.stack", { "data-key": format }, fields),
      tick(t("organise-counts"), typed.counts, (on) => (typed.counts = on)),
      !isKnockout(format) &&
        fold(t("common-points-and-tie-breaks"), scoringFields(typed.scoring, format)),
    ]),
  ];
}

/**
 * The form for a knockout among the best of a finished tournament.
 * @param {Api.Tournament} earlier
 */
const stageAfter = ({ id, game, title }) => ({
  ...blank(),
  game,
  title: title ?? "",
  format: "knockout",
  sources: [`tournament:${id}`],
});

export async function start() {
  /** @type {[Api.GameInfo[], Seating, Api.ClubTitle[], Api.Tournament[], Api.Season[]]} */
  const [games, roster, titles, tournaments, seasons] = await Promise.all([
    all("/v1/games"),
    Seating.load(),
    allByName(`${clubApi}/titles`),
    all(`${clubApi}/tournaments`),
    all(`${clubApi}/seasons`),
  ]);
  const finished = tournaments.filter(({ status }) => status === "finished");
  const sources = [
    ...finished.map(({ id, name }) => ({ value: `tournament:${id}`, label: name })),
    ...seasons.map(({ id, name }) => ({ value: `season:${id}`, label: name })),
  ];
  const after = new URLSearchParams(location.search).get("after");
  const earlier = finished.find(({ id }) => id === after);
  const opening = () => (earlier ? stageAfter(earlier) : blank());
  const draft = new Draft(`${club}/new-tournament/${earlier?.id ?? ""}`, opening());
  let { typedAt } = draft;
  typed = { ...blank(), ...draft.value };
  typed.entrants = roster.stillKnown(typed.entrants);
  typed.sources = typed.sources.filter((source) => sources.some(({ value }) => value === source));
  const discard = () => ([typed, typedAt] = [opening(), 0]);
  mount(() => {
    draft.save(typed);
    const page = view({ games, roster, titles, sources }, () => draft.discard());
    return [typedAt > 0 && !task.busy && cameBack(typedAt, discard), ...page];
  });
  roster.keepUp();
}
