// Setting up a tournament.

import { Refused, all, allByName, clubApi, post } from "../../lib/api.js";
import { choice, choices, field, fold, stepper, tick } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { club, clubPage } from "../../lib/session.js";
import { Draft } from "../../lib/storage.js";
import { Task, leaveFor } from "../../lib/task.js";
import { count } from "../../lib/words.js";
import { cameBack } from "../../parts/came-back.js";
import { Seating } from "../../parts/seating.js";
import { newTitleRules, titleFields } from "../../parts/title.js";
import { scoringBody, scoringFields, scoringOf } from "./scoring.js";
import { isKnockout, tableSize } from "./shared.js";

/** @typedef {{value: string, label: string}} Source The value is "tournament:id" or "season:id". */
/** @typedef {{games: Api.GameInfo[], roster: Seating, titles: Api.ClubTitle[], sources: Source[]}} Known */

/** @type {Record<string, [name: string, about: string]>} */
const FORMATS = {
  swiss: ["Swiss", "Everyone plays every round, against someone with about the same points."],
  round_robin: ["Round robin", "Everyone plays everyone."],
  knockout: ["Knockout", "One defeat, and you are out."],
  double_knockout: ["Double knockout", "You are out after your second defeat."],
  tables: ["Tables", "Three or more at a table, with points for each place."],
};

const blank = () => ({
  name: "",
  game: "",
  title: "",
  wins: /** @type {Api.Wins | undefined} */ (undefined),
  format: "swiss",
  entrants: /** @type {import("../../parts/seating.js").Seats} */ ([]),
  sources: /** @type {string[]} */ ([]),
  top: 4,
  seeding: "given",
  /** Null for the format's usual number. */
  rounds: /** @type {number | null} */ (null),
  table_size: /** @type {number | null} */ (null),
  pairing: "mix",
  best_of: 1,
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
  Object.keys(FORMATS).filter((format) => (format === "tables" ? max_seats > 2 : min_seats <= 2));

/**
 * What the format asks, and the part of the request that the answers make.
 * @param {string} format
 * @param {Api.GameInfo} game
 */
function settings(format, game) {
  const usualRounds = format === "tables" ? 3 : Math.max(1, Math.ceil(Math.log2(fieldSize())));
  const rounds = typed.rounds ?? usualRounds;
  const roundsField = stepper("Rounds", rounds, (number) => (typed.rounds = number), { min: 1 });
  if (format === "tables") {
    const { size, field: sizeField } = tableSize(game, 3, typed);
    const pairings = [
      { value: "mix", label: "New faces each round" },
      { value: "by_points", label: "Neighbours in the standings" },
    ];
    return {
      fields: [
        roundsField,
        sizeField,
        choice("Who sits together", pairings, typed.pairing, (value) => (typed.pairing = value)),
      ],
      body: { rounds, table_size: size, pairing: typed.pairing },
    };
  }
  const { best_of, twice, third_place, grand_final_reset } = typed;
  const lengths = [1, 3, 5, 7].map((value) => ({
    value,
    label: value === 1 ? "One game" : `Best of ${value}`,
  }));
  const series = choice("Each meeting", lengths, best_of, (value) => (typed.best_of = value));
  const option = (
    /** @type {string} */ words,
    /** @type {"twice" | "third_place" | "grand_final_reset"} */ key,
  ) => tick(words, typed[key], (checked) => (typed[key] = checked));
  const [own, body] = {
    swiss: [roundsField, { rounds }],
    round_robin: [option("Twice round", "twice"), { legs: twice ? 2 : 1 }],
    knockout: [option("Play for third place", "third_place"), { third_place }],
  }[format] ?? [
    option("Replay the grand final if it is the loser’s first defeat", "grand_final_reset"),
    { grand_final_reset },
  ];
  return { fields: [/** @type {HTMLElement} */ (own), series], body: { ...body, best_of } };
}

/** @param {Known} known */
function entrantFields({ roster, sources }) {
  const seedings = [
    { value: "given", label: "As tapped" },
    { value: "rating", label: "By rating" },
    { value: "lot", label: "By lot" },
  ];
  const qualifying = h(
    "details",
    { open: typed.sources.length > 0 },
    h("summary", "Qualifiers from an earlier stage"),
    h(
      "div.stack",
      choices("Qualify from", sources, typed.sources, (values) => (typed.sources = values)),
      stepper("How many from each", typed.top, (top) => (typed.top = top), { min: 1 }),
    ),
  );
  return [
    h("h2", count(fieldSize(), "entrant")),
    sources.length > 0 && qualifying,
    h("div.stack", roster.crowd(typed.entrants, "Tap the players, the top seed first")),
    choice("Seeding", seedings, typed.seeding, (value) => (typed.seeding = value)),
  ];
}

/**
 * The request, but for what only its format has.
 * @param {string} game
 * @param {string} format
 */
function request(game, format) {
  const { name, entrants, seeding, counts, top } = typed;
  if (!name.trim()) throw new Refused({ detail: "Give the tournament a name." });
  if (fieldSize() === 0) throw new Refused({ detail: "Tap the players who have entered." });
  const title = (game === "other" && typed.title.trim()) || undefined;
  const qualifiers = typed.sources.map((source) => {
    const [kind = "", id] = source.split(":");
    return { [kind]: id, top };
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
      field("Name", typed.name, (name) => (typed.name = name), { maxlength: 200 }),
      choice(
        "Game",
        games.map(({ id, title }) => ({ value: id, label: title })),
        game.id,
        (id) => Object.assign(typed, { game: id, table_size: null }),
      ),
      game.id === "other" && titleFields(titles, typed),
      game.id === "other" && h("p.hint", "With no title, each table chooses its own game."),
      choice(
        "Format",
        formats.map((value) => ({ value, label: FORMATS[value]?.[0] })),
        format,
        (value) => Object.assign(typed, { format: value, rounds: null }),
      ),
      h("p.hint", FORMATS[format]?.[1]),
      h("div.stack", entrantFields(known)),
    ),
    form({ task, submit, action: "Set it up", docked: true }, () => [
      h("h2", "How it is played"),
      h("div.stack", { "data-key": format }, fields),
      tick("Its games count in the club’s standings", typed.counts, (on) => (typed.counts = on)),
      !isKnockout(format) && fold("Points and tie-breaks", scoringFields(typed.scoring, format)),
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
  typed = draft.value;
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
