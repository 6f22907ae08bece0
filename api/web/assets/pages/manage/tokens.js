// Who may sign in: links and QR codes for game night, and tokens for owners and apps.

import { all, allByName, clubApi, get, send } from "../../lib/api.js";
import { button, choice, field, menu } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { moment, named, t } from "../../lib/language.js";
import { Task } from "../../lib/task.js";
import { mint } from "../../parts/mint.js";
import { secretField } from "../../parts/secret.js";
import { isLocal, signInCode } from "../../parts/sign-in-code.js";

const TOKENS = `${clubApi}/tokens`;
const HOUR_MS = 3_600_000;
const LIVES = [
  { value: 12, label: t("tokens-half-day") },
  { value: 24 * 7, label: t("tokens-week") },
  { value: 24 * 365, label: t("tokens-year") },
];

/** @type {{value: Api.Role, label: string}[]} */
const ROLES = [
  { value: "scorer", label: t("tokens-may-score") },
  { value: "reader", label: t("tokens-may-read") },
];

const invitation = {
  task: new Task(),
  name: t("tokens-game-night"),
  role: /** @type {Api.Role} */ ("scorer"),
  hours: 12,
};
const lasting = {
  task: new Task(),
  name: "",
  player: "",
  role: /** @type {Api.Role} */ ("reader"),
};
const revoking = new Task();

/** @type {Api.Token[]} */
let tokens = [];
/** @type {Api.Player[]} */
let players = [];
/** @type {{id: string, role: Api.Role, link: string, code: string, until: string} | undefined} */
let invited;
/** @type {{id: string, role: Api.Role, token: string} | undefined} */
let made;

/** @param {Api.NewToken} wanted */
async function add(wanted) {
  const token = await mint(TOKENS, wanted);
  tokens = await all(TOKENS);
  return token;
}

async function invite() {
  const { name, role, hours } = invitation;
  const until = new Date(Date.now() + hours * HOUR_MS).toISOString();
  const { id, token } = await add({ name, role, expires_at: until });
  invited = { id, role, until, ...(await signInCode(token)) };
}

/**
 * A code that was made on other terms goes from the screen.
 * @param {Partial<typeof invitation>} terms
 */
function change(terms) {
  Object.assign(invitation, terms);
  invited = undefined;
}

function invitationForm() {
  const { task } = invitation;
  return form({ task, action: t("tokens-show-link"), submit: () => task.run(invite) }, () => [
    h(
      "div.fill",
      choice(t("tokens-they-may"), ROLES, invitation.role, (role) => change({ role })),
    ),
    h(
      "div.fill",
      choice(t("tokens-for"), LIVES, invitation.hours, (hours) => change({ hours })),
    ),
    field(t("tokens-invitation-name"), invitation.name, (name) => (invitation.name = name), {
      required: true,
      maxlength: 200,
    }),
    invited &&
      h(
        "div.card.stack",
        h("p.title", named("tokens-powers", invited.role)),
        h("img.code", { src: invited.code, alt: t("tokens-code") }),
        secretField(t("tokens-link"), invited.link),
        h("p.hint", t("tokens-link-until", { time: moment(invited.until) })),
        isLocal && h("p.assumed", t("tokens-link-local")),
      ),
  ]);
}

function tokenForm() {
  const { task, name, role, player } = lasting;
  const wanted = { name, role, player: player || undefined };
  const submit = () => task.run(async () => void (made = { ...(await add(wanted)), role }));
  const people = [
    { value: "", label: t("common-nobody") },
    ...players.filter((it) => !it.anonymised).map(({ id, name }) => ({ value: id, label: name })),
  ];
  /** @type {typeof ROLES} */
  const roles = [...ROLES, { value: "owner", label: t("tokens-may-all") }];
  return form({ task, submit, beside: h("button", { type: "submit" }, t("tokens-make")) }, () => [
    field(t("tokens-holder"), name, (typed) => (lasting.name = typed), {
      required: true,
      maxlength: 200,
    }),
    h(
      "div.fill",
      choice(t("tokens-it-may"), roles, role, (chosen) => (lasting.role = chosen)),
    ),
    menu(t("member-token-person"), people, player, (id) => (lasting.player = id)),
    made && h("p.title", named("tokens-powers", made.role)),
    made && secretField(t("tokens-secret"), made.token),
  ]);
}

/**
 * @param {Api.Token} token
 * @param {boolean} isOwn
 */
function row({ id, name, role, player, expires_at }, isOwn) {
  const keys = tokens.filter((token) => token.role === "owner" && !token.expires_at);
  const question = [
    isOwn ? t("tokens-revoke-own-question", { name }) : t("tokens-revoke-question", { name }),
    keys.length === 1 && keys[0]?.id === id && t("tokens-last-owner"),
  ];
  const revoke = () =>
    confirm(question.filter(Boolean).join(" ")) &&
    revoking.run(async () => {
      await send({ method: "DELETE", path: `${TOKENS}/${id}` });
      tokens = tokens.filter((token) => token.id !== id);
      if (invited?.id === id) invited = undefined;
      if (made?.id === id) made = undefined;
    });
  const time = expires_at && moment(expires_at);
  const life =
    expires_at &&
    (new Date(expires_at) < new Date()
      ? t("tokens-expired", { time })
      : t("tokens-until", { time }));
  const about = [named("tokens-role", role), player?.name, life, isOwn && t("tokens-this-device")]
    .filter(Boolean)
    .join(" · ");
  return h(
    "li.line",
    { "data-key": id },
    h("span", name, h("small", about)),
    button(t("tokens-revoke"), revoke, { "aria-label": t("tokens-revoke-named", { name }) }),
  );
}

export async function start() {
  /** @type {[Api.Me, Api.Token[], Api.Player[]]} */
  const [me, listed, roster] = await Promise.all([
    get("/v1/me"),
    all(TOKENS),
    allByName(`${clubApi}/players`),
  ]);
  [tokens, players] = [listed, roster];
  mount(() => [
    h("h2", t("tokens-invite")),
    invitationForm(),
    h("h2", t("tokens-heading")),
    form({ task: revoking }, () =>
      h(
        "ul.rows.card",
        // Members have a page of their own.
        tokens
          .filter(({ role }) => role !== "member")
          .map((token) => row(token, token.id === me.token?.id)),
      ),
    ),
    h("h2", t("tokens-lasting")),
    tokenForm(),
  ]);
}
