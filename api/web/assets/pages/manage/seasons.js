import { all, allByName, clubApi, post, send } from "../../lib/api.js";
import { button, card, choices, field, fold, stepper } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { saveChanges } from "../../lib/edit.js";
import { Cause, form } from "../../lib/form.js";
import { clubPage } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { day, label, upTo } from "../../lib/words.js";
import { SeasonTable } from "./season-table.js";

/** @typedef {Omit<Api.Season, "id" | "created_at" | "closed_at" | "differs">} Terms */
/** @typedef {{id?: string, read: Terms, terms: Terms}} Edit `read` is what the form started from. */

const SEASONS = `${clubApi}/seasons`;

/** @type {[Api.TieBreak, string][]} */
const TIE_BREAKS = [
  ["wins", "Wins"],
  ["head_to_head", "Head to head"],
  ["buchholz", "Buchholz"],
  ["sonneborn_berger", "Sonneborn-Berger"],
  ["fewest_played", "Fewest played"],
  ["rating", "Rating"],
];

const LABELS = {
  from: "First day",
  to: "Last day",
  best_of: "Best results that count",
  min_played: "Matches needed for a rank",
};

const task = new Task();
/** @type {Api.Season[]} */
let seasons = [];
/** @type {Edit | null} */
let editing = null;
/** @type {SeasonTable | null} */
let table = null;

/** @returns {Terms} */
const blank = () => ({
  name: "",
  from: "",
  to: "",
  games: null,
  titles: null,
  points: { win: 3, draw: 1, loss: 0 },
  points_by_rank: {},
  best_of: null,
  min_played: 0,
  tie_breaks: ["wins", "head_to_head"],
});

/** @param {Terms["points_by_rank"]} lists Changed in place. */
function pointsByRank(lists) {
  const most = Math.max(8, ...Object.keys(lists).map(Number));
  const options = upTo(most - 1).map((index) => ({ value: String(index + 2), label: index + 2 }));
  const set = (/** @type {string[]} */ wanted) => {
    for (const sides of Object.keys(lists)) if (!wanted.includes(sides)) delete lists[sides];
    for (const sides of wanted) lists[sides] ??= upTo(Number(sides)).reverse();
  };
  const cards = Object.entries(lists).map(([sides, places]) =>
    card(
      `With ${sides} sides`,
      places.map((points, index) =>
        stepper(`Place ${index + 1}`, points, (typed) => (places[index] = typed), {
          of: `${sides} sides`,
        }),
      ),
    ),
  );
  return [
    choices(
      "Points by place instead, in matches with this many sides",
      options,
      Object.keys(lists),
      set,
    ),
    h("div.cards", cards),
  ];
}

/** @param {Terms} terms */
function scoringFields(terms) {
  const { points, tie_breaks } = terms;
  const results = /** @type {const} */ (["win", "draw", "loss"]);
  const options = TIE_BREAKS.map(([value, name]) => {
    const turn = tie_breaks.indexOf(value) + 1;
    return { value, label: [turn > 0 && h("b.seat", turn), name] };
  });
  return fold(
    "Points and tie-breaks",
    results.map((result) =>
      stepper(label(result), points[result], (typed) => (points[result] = typed), {
        min: -Infinity,
      }),
    ),
    pointsByRank(terms.points_by_rank),
    stepper(
      "Best results that count",
      terms.best_of ?? 0,
      (best) => (terms.best_of = best || null),
      { hint: "0 for all" },
    ),
    stepper("Matches needed for a rank", terms.min_played, (least) => (terms.min_played = least)),
    choices(
      "Tie-breaks, in the order in which you tap them",
      options,
      tie_breaks,
      (order) => (terms.tie_breaks = order),
    ),
  );
}

/**
 * @param {Edit} edit
 * @param {Api.GameInfo[]} games
 * @param {Api.ClubTitle[]} titles
 */
function editor({ id, read, terms }, games, titles) {
  const isClosed = seasons.some((season) => season.id === id && season.closed_at);
  const change = (/** @type {() => Promise<unknown>} */ write) =>
    task.run(async () => {
      await write();
      seasons = await all(SEASONS);
      editing = null;
    });
  const submit = () =>
    change(() =>
      id ? saveChanges(`${SEASONS}/${id}`, read, terms, LABELS) : post(SEASONS, terms),
    );
  const remove = () =>
    confirm("Delete this season? Its matches stay.") &&
    change(() => send({ method: "DELETE", path: `${SEASONS}/${id}` }));
  const beside = [button("Cancel", () => open(null)), id && !isClosed && button("Delete", remove)];
  return form({ task, submit, action: "Save the season", beside }, (cause) => [
    field("Name", terms.name, (name) => (terms.name = name), { required: true, maxlength: 200 }),
    cause.about(/^\/name/),
    isClosed
      ? h("p.hint", "The season is closed. Reopen it to change more than its name.")
      : h("div.stack", matchFields(terms, games, titles, cause), scoringFields(terms)),
  ]);
}

/**
 * Which matches the season is about.
 * @param {Terms} terms
 * @param {Api.GameInfo[]} games
 * @param {Api.ClubTitle[]} titles
 * @param {Cause} cause
 */
function matchFields(terms, games, titles, cause) {
  const options = games.map((game) => ({ value: game.id, label: game.title }));
  const legend = terms.titles
    ? "Games that count beside the titles"
    : "Games that count; all, if you tap none";
  return [
    h(
      "div.joined",
      field("First day", terms.from, (date) => (terms.from = date), {
        type: "date",
        required: true,
      }),
      field("Last day", terms.to, (date) => (terms.to = date), { type: "date", required: true }),
    ),
    cause.about(/^\/(from|to)$/),
    choices(legend, options, terms.games ?? [], (chosen) => {
      terms.games = chosen.length ? /** @type {Terms["games"]} */ (chosen) : null;
    }),
    titles.length > 0 &&
      fold(
        terms.titles ? `Only ${terms.titles.join(", ")}` : "Only some titles",
        choices(
          "Titles that count",
          titles.map(({ name }) => ({ value: name, label: name })),
          terms.titles ?? [],
          (chosen) => (terms.titles = chosen.length ? chosen : null),
        ),
      ),
  ];
}

/** @param {Edit | null} edit */
function open(edit) {
  editing = edit;
  task.problem = null;
}

/** @param {Api.Season} season */
const openTable = (season) =>
  task.run(async () => {
    const opened = new SeasonTable(season);
    await opened.load();
    table = opened;
  });

const leaveTable = () =>
  task.run(async () => {
    seasons = await all(SEASONS);
    table = null;
  });

/** @param {Api.Season} season */
function row(season) {
  const { id, name, from, to, closed_at, differs } = season;
  const terms = () => {
    const fields = Object.keys(blank()).map((field) => [field, Reflect.get(season, field)]);
    return /** @type {Terms} */ (structuredClone(Object.fromEntries(fields)));
  };
  const about = h(
    "span",
    h("a", { href: `${clubPage}?season=${id}` }, name),
    " ",
    closed_at && h("span.tag", "Closed"),
    " ",
    differs && h("span.tag.caution", "Results changed since"),
    h("small", `${day(from)} to ${day(to)}`),
  );
  const buttons = [
    button("Edit", () => open({ id, read: terms(), terms: terms() }), {
      "aria-label": `Edit ${name}`,
    }),
    button(closed_at ? "Final table" : "Adjust or close", () => openTable(season), {
      "aria-label": `${closed_at ? "Final table of" : "Adjust or close"} ${name}`,
    }),
  ];
  return h("li.stack", about, h("div.actions", buttons));
}

const list = () => [
  new Cause(task.problem).rest(),
  seasons.length
    ? h("ul.rows.card", seasons.map(row))
    : h("p.empty", "No seasons yet. Until there is one, the wall shows all time."),
  h(
    "div.actions",
    button("Add a season", () => open({ read: blank(), terms: blank() }), {
      class: "primary",
      "data-lead": true,
    }),
  ),
];

export async function start() {
  const [games, titles, listed] = await Promise.all([
    all("/v1/games"),
    allByName(`${clubApi}/titles`),
    all(SEASONS),
  ]);
  seasons = listed;
  mount(() => table?.view(leaveTable) ?? (editing ? editor(editing, games, titles) : list()));
}
