// The club's other games: their names, their pads, who wins them, and ranking their matches again.

import { Refused, allByName, clubApi, patch, post, send } from "../../lib/api.js";
import { button, choice, choices, field, fold, menu } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { saveChanges } from "../../lib/edit.js";
import { form } from "../../lib/form.js";
import { t } from "../../lib/language.js";
import { clubPage } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { PadForm } from "../../parts/pad-form.js";
import { WINS } from "../../parts/title.js";
import { matchLink } from "./match-link.js";

/** @typedef {Pick<Api.ClubTitle, "name" | "wins" | "other_names">} Terms */
/**
 * A change to a title, with what it would do to the places in its matches.
 * @typedef {object} Change
 * @property {Api.TitleRescoreReport} report
 * @property {string} action The words on the button that makes it.
 * @property {() => Promise<Api.TitleRescoreReport | undefined>} make
 */
/**
 * @typedef {object} Edit
 * @property {string} id
 * @property {Terms} read What the form started from.
 * @property {Terms} terms
 * @property {string} into
 * @property {Change | null} preview
 * @property {Task} task
 * @property {PadForm} pad
 */

const TITLES = `${clubApi}/titles`;
const MOST_SHOWN = 12;

const adding = new Task();
/** @type {{name: string, wins?: Api.Wins}} */
let fresh = { name: "" };
/** @type {Api.ClubTitle[]} */
let titles = [];
/** @type {Edit | null} */
let editing = null;

async function add() {
  if (!fresh.wins) throw new Refused({ detail: t("manage-titles-choose") });
  /** @type {Api.ClubTitle} */
  const { name } = await post(TITLES, fresh);
  titles = await allByName(TITLES);
  fresh = { name: "" };
  return t("common-added", { name });
}

/**
 * @param {"POST" | "PATCH"} method
 * @param {string} below The path, below that of the titles.
 * @param {boolean} dryRun
 * @param {object} [body]
 */
const write = (method, below, dryRun, body) =>
  send({ method, path: `${TITLES}/${below}?dry_run=${dryRun}`, body, slow: true });

/** @param {Change["make"]} make */
async function finish(make) {
  const changed = (await make())?.changed_count;
  titles = await allByName(TITLES);
  adding.news = changed ? t("manage-titles-ranked", { count: changed }) : "";
  editing = null;
}

/** @param {Api.TitleRescoreReport} report */
const isWorthALook = ({ changed_count, skipped_count }) => changed_count + skipped_count > 0;

/** @param {Edit} edit */
async function save(edit) {
  const { id, read, terms } = edit;
  // An import, or an earlier release, may have left matches that the title's rule ranks otherwise.
  const rescore = (/** @type {boolean} */ dryRun) => write("POST", `${id}/rescore`, dryRun);
  const report =
    terms.wins === read.wins
      ? await rescore(true)
      : (await write("PATCH", id, true, { wins: terms.wins })).rescore;
  const make = async () => {
    const saved = await saveChanges(`${TITLES}/${id}`, read, terms);
    return saved.rescore ?? (report.changed_count > 0 ? rescore(false) : undefined);
  };
  if (isWorthALook(report))
    edit.preview = { report, action: t("manage-titles-save-and-rank"), make };
  else await finish(make);
}

/**
 * @param {Edit} edit
 * @param {string} question
 */
async function merge(edit, question) {
  const make = async (dryRun = false) =>
    (await write("POST", `${edit.id}/merge`, dryRun, { into: edit.into })).rescore;
  const report = await make(true);
  if (isWorthALook(report)) edit.preview = { report, action: t("manage-titles-merge"), make };
  else if (confirm(question)) await finish(make);
}

/**
 * @param {Edit} edit
 * @param {Change} change
 */
function previewForm(edit, { report, action, make }) {
  const { changed, changed_count, skipped, skipped_count, ranked_count, warnings } = report;
  const { task } = edit;
  const submit = () => task.run(() => finish(make));
  const listOf = (/** @type {{match_id: string, played_on: string}[]} */ some) =>
    some.slice(0, MOST_SHOWN).map((match) => h("li", matchLink(match)));
  const links = listOf(changed);
  const beside = button(t("common-back"), () => (edit.preview = null));
  return form({ task, submit, action, beside, key: "preview" }, () => [
    h(
      "p",
      { tabindex: -1, "data-lead": true },
      t("manage-titles-would-change", { count: changed_count }),
    ),
    h("ul.lines", links),
    warnings.map(({ message }) => h("p.warnings", message)),
    changed_count > links.length &&
      h("p.hint", t("common-and-more", { count: changed_count - links.length })),
    ranked_count > 0 && h("p.hint", t("manage-titles-typed-stay", { count: ranked_count })),
    skipped_count > 0 && h("p.hint", t("manage-titles-skipped", { count: skipped_count })),
    h("ul.lines", listOf(skipped)),
  ]);
}

/**
 * @param {Api.ClubTitle} title
 * @param {Edit} edit
 */
function editor(title, edit) {
  const { terms, task } = edit;
  const others = titles
    .filter((other) => other.id !== title.id)
    .map((other) => ({ value: other.id, label: other.name }));
  const into = others.find(({ value }) => value === edit.into)?.label;
  const join = () =>
    task.run(() => merge(edit, t("manage-titles-merge-question", { title: title.name, into })));
  const remove = () =>
    confirm(t("common-delete-for-good", { name: title.name })) &&
    task.run(() => finish(() => send({ method: "DELETE", path: `${TITLES}/${title.id}` })));
  const submit = () => task.run(() => save(edit));
  const beside = title.matches === 0 && button(t("common-delete"), remove);
  return form({ task, submit, action: t("manage-titles-save"), beside }, (cause) => [
    field(t("common-name"), terms.name, (name) => (terms.name = name), {
      required: true,
      maxlength: 200,
    }),
    cause.about(/^\/name/),
    choice(
      { name: t("manage-titles-who-wins"), of: title.name },
      WINS,
      terms.wins,
      (wins) => (terms.wins = wins),
    ),
    title.other_names.length > 0 &&
      choices(
        t("manage-titles-other-names"),
        title.other_names.map((name) => ({ value: name, label: name })),
        terms.other_names,
        (kept) => (terms.other_names = kept),
      ),
    h(
      "div.joined",
      menu(
        t("manage-titles-same-as"),
        [{ value: "", label: t("common-choose") }, ...others],
        edit.into,
        (other) => (edit.into = other),
      ),
      button(t("common-merge"), join, { disabled: !into }),
    ),
  ]);
}

/**
 * @param {Api.ClubTitle} title
 * @param {PadForm} padForm
 */
function padEditor({ id, name, pad }, padForm) {
  const save = async (/** @type {object | null} */ pad) => {
    await patch(`${TITLES}/${id}`, { pad });
    titles = await allByName(TITLES);
    return t("common-saved");
  };
  const remove = () =>
    confirm(t("pad-remove-question", { title: name })) && padForm.task.run(() => save(null));
  const beside = pad && button(t("pad-remove"), remove);
  return fold(t("pad-title"), padForm.view(save, { note: t("pad-only-later"), beside }));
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
    editing = edit
      ? null
      : { id, read, terms, into: "", preview: null, task: new Task(), pad: new PadForm(title.pad) };
  };
  const facts = [
    t("manage-titles-matches", { count: title.matches }),
    WINS.find(({ value }) => value === wins)?.label,
    title.pad && t("pad-title"),
    other_names.length > 0 && t("manage-titles-also", { names: other_names }),
  ];
  const href = `${clubPage}/matches?game=other&title=${encodeURIComponent(name)}`;
  const about = h("span", h("a", { href }, name), h("small", facts.filter(Boolean).join(" · ")));
  const opener = button(t("common-edit"), toggle, {
    "aria-label": t("common-edit-named", { name }),
    "aria-expanded": String(!!edit),
  });
  return h(
    "li.stack",
    { "data-key": id },
    h("div.line", about, opener),
    edit && (edit.preview ? previewForm(edit, edit.preview) : editor(title, edit)),
    edit && !edit.preview && (wins !== "together" || title.pad) && padEditor(title, edit.pad),
  );
}

export async function start() {
  titles = await allByName(TITLES);
  mount(() => [
    form({ task: adding, submit: () => adding.run(add), action: t("common-add") }, () => [
      field(t("manage-titles-new"), fresh.name, (name) => (fresh.name = name), {
        required: true,
        maxlength: 200,
      }),
      choice(t("manage-titles-who-wins"), WINS, fresh.wins, (wins) => (fresh.wins = wins)),
    ]),
    titles.length ? h("ul.rows.card", titles.map(row)) : h("p.empty", t("manage-titles-none")),
  ]);
}
