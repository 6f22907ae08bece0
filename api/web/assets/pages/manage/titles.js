// The club's other games: their names, who wins them, and ranking their matches again.

import { allByName, clubApi, post, send } from "../../lib/api.js";
import { button, choice, choices, field, menu } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { saveChanges } from "../../lib/edit.js";
import { form } from "../../lib/form.js";
import { clubPage } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { count } from "../../lib/words.js";
import { matchLink } from "./match-link.js";

/** @typedef {Pick<Api.ClubTitle, "name" | "wins" | "other_names">} Terms */
/**
 * @typedef {object} Edit
 * @property {string} id
 * @property {Terms} read What the form started from.
 * @property {Terms} terms
 * @property {string} into
 * @property {Api.TitleRescoreReport | null} preview
 * @property {Task} task
 */

const TITLES = `${clubApi}/titles`;
const MOST_SHOWN = 12;

/** @type {{value: Terms["wins"], label: string}[]} */
const WINS = [
  { value: "highest", label: "Highest score" },
  { value: "lowest", label: "Lowest score" },
  { value: "together", label: "All together" },
];

const adding = new Task();
/** @type {Omit<Terms, "other_names">} */
let fresh = { name: "", wins: "highest" };
/** @type {Api.ClubTitle[]} */
let titles = [];
/** @type {Edit | null} */
let editing = null;

const matches = (/** @type {number} */ number) => count(number, "match", "matches");

async function add() {
  /** @type {Api.ClubTitle} */
  const { name } = await post(TITLES, fresh);
  titles = await allByName(TITLES);
  fresh = { name: "", wins: "highest" };
  return `${name} is added.`;
}

/**
 * @param {string} id
 * @param {boolean} dryRun
 * @returns {Promise<Api.TitleRescoreReport>}
 */
const rescore = (id, dryRun) =>
  send({ method: "POST", path: `${TITLES}/${id}/rescore?dry_run=${dryRun}`, slow: true });

/** @param {Edit} edit */
async function save(edit) {
  await saveChanges(`${TITLES}/${edit.id}`, edit.read, edit.terms, { wins: "Who wins" });
  titles = await allByName(TITLES);
  const report = await rescore(edit.id, true);
  edit.preview = report.changed_count + report.skipped_count > 0 ? report : null;
  if (!edit.preview) editing = null;
}

/**
 * @param {Edit} edit
 * @param {Api.TitleRescoreReport} report
 */
function previewForm({ id, task }, report) {
  const { changed, changed_count, skipped_count, ranked_count, warnings } = report;
  const submit = () =>
    task.run(async () => {
      const done = await rescore(id, false);
      adding.news = `${matches(done.changed_count)} ranked again.`;
      editing = null;
    });
  const links = changed.slice(0, MOST_SHOWN).map((match) => h("li", matchLink(match)));
  const beside = button("Leave them", () => (editing = null));
  const action = changed_count > 0 ? "Rank them again" : undefined;
  return form({ task, submit, action, beside, key: "preview" }, () => [
    h(
      "p",
      { tabindex: -1, "data-lead": true },
      `Saved. By this rule, ${matches(changed_count)} would have other places.`,
    ),
    h("ul.lines", links),
    warnings.map(({ message }) => h("p.warnings", message)),
    changed_count > links.length && h("p.hint", `And ${changed_count - links.length} more.`),
    ranked_count > 0 && h("p.hint", `Places that were typed in stay: ${matches(ranked_count)}.`),
    skipped_count > 0 &&
      h(
        "p.hint",
        `Scores alone do not say won or lost. Correct ${matches(skipped_count)} by hand.`,
      ),
  ]);
}

/**
 * @param {Api.ClubTitle} title
 * @param {Edit} edit
 */
function editor(title, edit) {
  const { terms, task } = edit;
  const path = `${TITLES}/${title.id}`;
  /** @param {() => Promise<unknown>} write @param {string} question */
  const change = (write, question) => () =>
    confirm(`${question} This cannot be undone.`) &&
    task.run(async () => {
      await write();
      titles = await allByName(TITLES);
      editing = null;
    });
  const others = titles
    .filter((other) => other.id !== title.id)
    .map((other) => ({ value: other.id, label: other.name }));
  const into = others.find(({ value }) => value === edit.into)?.label;
  const merge = change(
    () => send({ method: "POST", path: `${path}/merge`, body: { into: edit.into }, slow: true }),
    `Move all matches of ${title.name} to ${into}?`,
  );
  const remove = change(() => send({ method: "DELETE", path }), `Delete ${title.name}?`);
  const submit = () => task.run(() => save(edit));
  const beside = title.matches === 0 && button("Delete", remove);
  return form({ task, submit, action: "Save the title", beside }, (cause) => [
    field("Name", terms.name, (name) => (terms.name = name), { required: true, maxlength: 200 }),
    cause.about(/^\/name/),
    choice({ name: "Who wins", of: title.name }, WINS, terms.wins, (wins) => (terms.wins = wins)),
    title.other_names.length > 0 &&
      choices(
        "Other names that find it",
        title.other_names.map((name) => ({ value: name, label: name })),
        terms.other_names,
        (kept) => (terms.other_names = kept),
      ),
    h(
      "div.joined",
      menu(
        "The same game as",
        [{ value: "", label: "Choose…" }, ...others],
        edit.into,
        (other) => (edit.into = other),
      ),
      button("Merge", merge, { disabled: !into }),
    ),
  ]);
}

/** @param {Api.ClubTitle} title */
function row(title) {
  const { id, name, wins, other_names } = title;
  const edit = editing?.id === id ? editing : null;
  const toggle = () => {
    const [read, terms] = [
      { name, wins, other_names },
      { name, wins, other_names },
    ];
    editing = edit ? null : { id, read, terms, into: "", preview: null, task: new Task() };
  };
  const facts = [
    matches(title.matches),
    WINS.find(({ value }) => value === wins)?.label,
    other_names.length > 0 && `also ${other_names.join(", ")}`,
  ];
  const href = `${clubPage}/matches?game=other&title=${encodeURIComponent(name)}`;
  const about = h("span", h("a", { href }, name), h("small", facts.filter(Boolean).join(" · ")));
  const opener = button("Edit", toggle, {
    "aria-label": `Edit ${name}`,
    "aria-expanded": String(!!edit),
  });
  return h(
    "li.stack",
    { "data-key": id },
    h("div.line", about, opener),
    edit && (edit.preview ? previewForm(edit, edit.preview) : editor(title, edit)),
  );
}

export async function start() {
  titles = await allByName(TITLES);
  mount(() => [
    form({ task: adding, submit: () => adding.run(add), action: "Add" }, () => [
      field("New title", fresh.name, (name) => (fresh.name = name), {
        required: true,
        maxlength: 200,
      }),
      choice("Who wins", WINS, fresh.wins, (wins) => (fresh.wins = wins)),
    ]),
    titles.length
      ? h("ul.rows.card", titles.map(row))
      : h("p.empty", "No titles yet. Recording a game of a new title adds it here."),
  ]);
}
