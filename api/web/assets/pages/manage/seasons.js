import { all, allByName, clubApi, post, send } from "../../lib/api.js";
import { button, card, choices, field, fold, stepper } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { saveChanges } from "../../lib/edit.js";
import { Cause, form } from "../../lib/form.js";
import { capital, named, t } from "../../lib/language.js";
import { clubPage } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { upTo } from "../../lib/words.js";
import { SeasonTable } from "./season-table.js";

/** @typedef {Omit<Api.Season, "id" | "created_at" | "closed_at" | "differs">} Terms */
/** @typedef {{id?: string, read: Terms, terms: Terms}} Edit `read` is what the form started from. */

const SEASONS = `${clubApi}/seasons`;

/** @type {Api.TieBreak[]} */
const TIE_BREAKS = [
  "wins",
  "head_to_head",
  "buchholz",
  "sonneborn_berger",
  "fewest_played",
  "rating",
];

const task = new Task();
/** @type {Api.Season[]} */
let seasons = [];
/** @type {Api.Player[]} */
let players = [];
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
  players: null,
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
      t("seasons-with-sides", { count: Number(sides) }),
      places.map((points, index) =>
        stepper(
          t("common-place", { rank: index + 1 }),
          points,
          (typed) => (places[index] = typed),
          {
            of: t("seasons-sides", { count: Number(sides) }),
          },
        ),
      ),
    ),
  );
  return [
    choices(t("seasons-points-by-place"), options, Object.keys(lists), set),
    h("div.cards", cards),
  ];
}

/** @param {Terms} terms */
function scoringFields(terms) {
  const { points, tie_breaks } = terms;
  const results = /** @type {const} */ (["win", "draw", "loss"]);
  const options = TIE_BREAKS.map((value) => {
    const name = capital(named("standings-tie-break", value));
    const turn = tie_breaks.indexOf(value) + 1;
    return { value, label: [turn > 0 && h("b.seat", turn), name] };
  });
  return fold(
    t("common-points-and-tie-breaks"),
    results.map((result) =>
      stepper(
        named("common-points-for", result),
        points[result],
        (typed) => (points[result] = typed),
        {
          min: -Infinity,
        },
      ),
    ),
    pointsByRank(terms.points_by_rank),
    stepper(t("seasons-best-of"), terms.best_of ?? 0, (best) => (terms.best_of = best || null), {
      hint: t("seasons-best-of-hint"),
    }),
    stepper(t("seasons-min-played"), terms.min_played, (least) => (terms.min_played = least)),
    choices(t("seasons-tie-breaks"), options, tie_breaks, (order) => (terms.tie_breaks = order)),
  );
}

/**
 * @param {Edit} edit
 * @param {Api.GameInfo[]} games
 * @param {Api.ClubTitle[]} titles
 */
function editor({ id, read, terms }, games, titles) {
  const isClosed = seasons.some((season) => season.id === id && season.closed_at);
  const thenList = async (/** @type {() => Promise<unknown>} */ write) => {
    await write();
    seasons = await all(SEASONS);
    editing = null;
  };
  const save = () => (id ? saveChanges(`${SEASONS}/${id}`, read, terms) : post(SEASONS, terms));
  const submit = () => task.run(() => thenList(save));
  const remove = () =>
    task.run(async () => {
      const { length: count } = await all(`${SEASONS}/${id}/adjustments`);
      const question =
        count > 0 ? t("seasons-delete-with-adjustments", { count }) : t("seasons-delete-question");
      if (confirm(question))
        await thenList(() => send({ method: "DELETE", path: `${SEASONS}/${id}` }));
    });
  const beside = [
    button(t("common-cancel"), () => open(null)),
    id && !isClosed && button(t("common-delete"), remove),
  ];
  return form({ task, submit, action: t("seasons-save"), beside }, (cause) => [
    field(t("common-name"), terms.name, (name) => (terms.name = name), {
      required: true,
      maxlength: 200,
    }),
    cause.about(/^\/name/),
    isClosed
      ? h("p.hint", t("seasons-closed-hint"))
      : h(
          "div.stack",
          matchFields(terms, games, titles, cause),
          playerFields(terms),
          scoringFields(terms),
        ),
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
  const legend = terms.titles ? t("seasons-games-beside-titles") : t("seasons-games");
  return [
    h(
      "div.joined",
      field(t("seasons-first-day"), terms.from, (date) => (terms.from = date), {
        type: "date",
        required: true,
      }),
      field(t("seasons-last-day"), terms.to, (date) => (terms.to = date), {
        type: "date",
        required: true,
      }),
    ),
    cause.about(/^\/(from|to)$/),
    choices(legend, options, terms.games ?? [], (chosen) => {
      terms.games = chosen.length ? /** @type {Terms["games"]} */ (chosen) : null;
    }),
    titles.length > 0 &&
      fold(
        terms.titles
          ? t("seasons-only-titles", { titles: terms.titles })
          : t("seasons-some-titles"),
        choices(
          t("seasons-titles"),
          titles.map(({ name }) => ({ value: name, label: name })),
          terms.titles ?? [],
          (chosen) => (terms.titles = chosen.length ? chosen : null),
        ),
      ),
  ];
}

/** @param {Terms} terms */
function playerFields(terms) {
  const chosen = terms.players ?? [];
  const offered = players.filter(({ id, archived }) => !archived || chosen.includes(id));
  return fold(
    terms.players ? t("seasons-only-players", { count: chosen.length }) : t("seasons-some-players"),
    h("p.hint", t("seasons-players-hint")),
    choices(
      t("seasons-players"),
      offered.map(({ id, name }) => ({ value: id, label: name })),
      chosen,
      (ids) => (terms.players = ids.length ? ids : null),
    ),
  );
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
    closed_at && h("span.tag", t("seasons-closed")),
    " ",
    differs && h("span.tag.caution", t("seasons-differs")),
    h("small", t("honours-season-days", { from, to })),
  );
  const buttons = [
    button(t("common-edit"), () => open({ id, read: terms(), terms: terms() }), {
      "aria-label": t("common-edit-named", { name }),
    }),
    button(closed_at ? t("seasons-final-table") : t("seasons-adjust"), () => openTable(season), {
      "aria-label": closed_at
        ? t("seasons-final-table-of", { name })
        : t("seasons-adjust-named", { name }),
    }),
  ];
  return h("li.stack", about, h("div.actions", buttons));
}

const list = () => [
  new Cause(task.problem).rest(),
  seasons.length ? h("ul.rows.card", seasons.map(row)) : h("p.empty", t("seasons-none")),
  h(
    "div.actions",
    button(t("seasons-add"), () => open({ read: blank(), terms: blank() }), {
      class: "primary",
      "data-lead": true,
    }),
  ),
];

export async function start() {
  const [games, titles, listed, roster] = await Promise.all([
    all("/v1/games"),
    allByName(`${clubApi}/titles`),
    all(SEASONS),
    allByName(`${clubApi}/players`),
  ]);
  [seasons, players] = [listed, roster];
  mount(() => table?.view(leaveTable) ?? (editing ? editor(editing, games, titles) : list()));
}
