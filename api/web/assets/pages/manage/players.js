import { allByName, clubApi, patch, post, send } from "../../lib/api.js";
import { button, field, fold, menu } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { t } from "../../lib/language.js";
import { clubPage } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { savePlayerData } from "../../parts/download.js";
import { anonymise, anonymisingForm, planAnonymising } from "./anonymising.js";
import { Merging } from "./merging.js";

/** @import { Plan } from "./anonymising.js" */
/** @typedef {{id: string, name: string, publicName: string, into: string, plan?: Plan, merging: Merging, task: Task}} Edit */

const PLAYERS = `${clubApi}/players`;

const adding = new Task();
const addingMany = new Task();
let newName = "";
let newPublicName = "";
let newNames = "";
/** @type {Api.Player[]} */
let players = [];
/** @type {Edit | null} */
let editing = null;

async function add() {
  /** @type {Api.Player} */
  const { name } = await post(PLAYERS, {
    name: newName,
    public_name: newPublicName.trim() || null,
  });
  players = await allByName(PLAYERS);
  newName = newPublicName = "";
  return t("common-added", { name });
}

async function addMany() {
  const names = newNames.split("\n").filter((line) => line.trim());
  await post(`${PLAYERS}/batch`, { names });
  players = await allByName(PLAYERS);
  newNames = "";
  return t("manage-players-added", { count: names.length });
}

async function closeEditor() {
  players = await allByName(PLAYERS);
  editing = null;
}

/**
 * @param {Api.Player} player
 * @param {Edit} edit
 */
function editor({ id, name, public_name = "", archived }, edit) {
  const path = `${PLAYERS}/${id}`;
  /** @param {() => Promise<unknown>} write @param {string} [question] For what cannot be undone. */
  const change = (write, question) => () =>
    (!question || confirm(question)) &&
    edit.task.run(async () => {
      await write();
      await closeEditor();
    });
  const { plan, task } = edit;
  if (plan) {
    const submit = change(() => anonymise(path, plan));
    return anonymisingForm(plan, { task, submit, cancel: () => delete edit.plan });
  }
  const others = players
    .filter((other) => other.id !== id)
    .map((other) => ({ value: other.id, label: other.name }));
  const into = players.find((other) => other.id === edit.into);
  const merge = () =>
    task.run(async () => {
      if (into && (await edit.merging.attempt({ id, name }, into))) await closeEditor();
    });
  // Either button saves both names, so that neither is lost.
  const submit = change(() =>
    patch(path, {
      ...(edit.name !== name && { name: edit.name }),
      ...(edit.publicName !== public_name && { public_name: edit.publicName.trim() || null }),
    }),
  );
  return form({ task, submit }, (cause) => [
    h(
      "div.joined",
      field(t("manage-players-name"), edit.name, (typed) => (edit.name = typed), {
        required: true,
        maxlength: 200,
      }),
      h("button", { type: "submit" }, t("manage-players-rename")),
    ),
    cause.about(/^\/name|name_taken/),
    h(
      "div.joined",
      field(t("privacy-public-name"), edit.publicName, (typed) => (edit.publicName = typed), {
        maxlength: 200,
      }),
      h("button", { type: "submit" }, t("privacy-save-public-name")),
    ),
    cause.about(/^\/public_name/),
    h("p.hint", t("privacy-public-name-hint")),
    h(
      "div.joined",
      menu(
        t("manage-players-same-as"),
        [{ value: "", label: t("common-choose") }, ...others],
        edit.into,
        (other) => (edit.into = other),
      ),
      button(t("common-merge"), merge, { disabled: !into }),
    ),
    cause.about(/merge_conflict/),
    edit.merging.obstacles(),
    h(
      "div.actions",
      button(
        archived ? t("manage-players-bring-back") : t("manage-players-archive"),
        change(() => patch(path, { archived: !archived })),
      ),
      button(t("privacy-download"), () => task.run(() => savePlayerData({ id, name }))),
      button(t("manage-players-anonymise"), () =>
        task.run(async () => {
          edit.plan = await planAnonymising(path);
        }),
      ),
      button(
        t("common-delete"),
        change(() => send({ method: "DELETE", path }), t("common-delete-for-good", { name })),
      ),
    ),
  ]);
}

/** @param {Api.Player} player */
function row(player) {
  const { id, name, public_name: publicName = "", archived } = player;
  const edit = editing?.id === id ? editing : null;
  const toggle = () =>
    (editing = edit
      ? null
      : { id, name, publicName, into: "", merging: new Merging(), task: new Task() });
  const link = h(
    "span",
    h("a", { href: `${clubPage}/players/${id}` }, name),
    " ",
    archived && h("span.tag", t("common-archived")),
    publicName && h("small", t("privacy-shown-as", { name: publicName })),
  );
  const opener = button(t("common-edit"), toggle, {
    "aria-label": t("common-edit-named", { name }),
    "aria-expanded": String(!!edit),
  });
  return h(
    "li.stack",
    { "data-key": id },
    h("div.line", link, opener),
    edit && editor(player, edit),
  );
}

export async function start() {
  players = await allByName(PLAYERS);
  mount(() => [
    form({ task: adding, submit: () => adding.run(add) }, () => [
      h(
        "div.joined",
        field(t("seating-new-name"), newName, (name) => (newName = name), {
          required: true,
          maxlength: 200,
        }),
        h("button.primary", { type: "submit" }, t("common-add")),
      ),
      newName !== "" &&
        field(t("privacy-public-name"), newPublicName, (name) => (newPublicName = name), {
          maxlength: 200,
          hint: t("privacy-public-name-hint"),
        }),
    ]),
    fold(
      t("manage-players-add-many"),
      form(
        {
          task: addingMany,
          submit: () => addingMany.run(addMany),
          action: t("manage-players-add-all"),
        },
        () =>
          field(t("manage-players-one-a-line"), newNames, (names) => (newNames = names), {
            rows: 8,
            required: true,
          }),
      ),
    ),
    players.length ? h("ul.rows.card", players.map(row)) : h("p.empty", t("manage-players-none")),
  ]);
}
