// Who may sign in: links and QR codes for game night, and tokens for owners and apps.

import { all, clubApi, download, get, send } from "../../lib/api.js";
import { button, choice, field } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { Task } from "../../lib/task.js";
import { label, moment } from "../../lib/words.js";
import { mint } from "../../parts/mint.js";
import { secretField } from "../../parts/secret.js";

const TOKENS = `${clubApi}/tokens`;
const HOUR_MS = 3_600_000;
const LIVES = [
  { value: 12, label: "12 hours" },
  { value: 24 * 7, label: "A week" },
  { value: 24 * 365, label: "A year" },
];

/** @type {{value: Api.Role, label: string}[]} */
const ROLES = [
  { value: "scorer", label: "Enter scores" },
  { value: "reader", label: "Only read" },
];

/** @type {Record<Api.Role, string>} */
const POWERS = {
  reader: "Whoever has this can only read",
  scorer: "Whoever has this can enter scores",
  owner: "Whoever has this can do everything",
};

const LAST_OWNER =
  "It is the last owner’s token that does not expire. Without one, only the server’s admin token lets an owner back in.";

const invitation = {
  task: new Task(),
  name: "Game night",
  role: /** @type {Api.Role} */ ("scorer"),
  hours: 12,
};
const lasting = { task: new Task(), name: "", role: /** @type {Api.Role} */ ("reader") };
const revoking = new Task();

/** @type {Api.Token[]} */
let tokens = [];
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
  const link = `${location.origin}/sign-in#${new URLSearchParams({ token })}`;
  const picture = await download({ method: "POST", path: "/qr-code", body: new Blob([link]) });
  invited = {
    id,
    role,
    link,
    until,
    code: `data:image/svg+xml,${encodeURIComponent(await picture.text())}`,
  };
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
  const isLocal = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
  return form({ task, action: "Show a link and QR code", submit: () => task.run(invite) }, () => [
    h(
      "div.fill",
      choice("They may", ROLES, invitation.role, (role) => change({ role })),
    ),
    h(
      "div.fill",
      choice("For", LIVES, invitation.hours, (hours) => change({ hours })),
    ),
    field("Name in a match’s history", invitation.name, (name) => (invitation.name = name), {
      required: true,
      maxlength: 200,
    }),
    invited &&
      h(
        "div.card.stack",
        h("p.title", POWERS[invited.role]),
        h("img.code", { src: invited.code, alt: "QR code of the sign-in link" }),
        secretField("Sign-in link", invited.link),
        h("p.hint", `Anyone who has it is signed in until ${moment(invited.until)}.`),
        isLocal &&
          h(
            "p.assumed",
            "This link works only on this computer. For phones, open this page under the computer’s address on your network.",
          ),
      ),
  ]);
}

function tokenForm() {
  const { task, name, role } = lasting;
  const submit = () => task.run(async () => void (made = { ...(await add({ name, role })), role }));
  /** @type {typeof ROLES} */
  const roles = [...ROLES, { value: "owner", label: "Do everything" }];
  return form({ task, submit, beside: h("button", { type: "submit" }, "Make the token") }, () => [
    field("Who or what holds it", name, (typed) => (lasting.name = typed), {
      required: true,
      maxlength: 200,
    }),
    h(
      "div.fill",
      choice("It may", roles, role, (chosen) => (lasting.role = chosen)),
    ),
    made && h("p.title", POWERS[made.role]),
    made && secretField("The token, shown only this once", made.token),
  ]);
}

/**
 * @param {Api.Token} token
 * @param {boolean} isOwn
 */
function row({ id, name, role, expires_at }, isOwn) {
  const keys = tokens.filter((token) => token.role === "owner" && !token.expires_at);
  const question = [
    `Revoke “${name}”? ${isOwn ? "This device" : "Whoever holds it"} is signed out at once.`,
    keys.length === 1 && keys[0]?.id === id && LAST_OWNER,
  ];
  const revoke = () =>
    confirm(question.filter(Boolean).join(" ")) &&
    revoking.run(async () => {
      await send({ method: "DELETE", path: `${TOKENS}/${id}` });
      tokens = tokens.filter((token) => token.id !== id);
      if (invited?.id === id) invited = undefined;
      if (made?.id === id) made = undefined;
    });
  const life =
    expires_at &&
    `${new Date(expires_at) < new Date() ? "expired" : "until"} ${moment(expires_at)}`;
  const about = [label(role), life, isOwn && "this device"].filter(Boolean).join(" · ");
  return h(
    "li.line",
    { "data-key": id },
    h("span", name, h("small", about)),
    button("Revoke", revoke, { "aria-label": `Revoke ${name}` }),
  );
}

export async function start() {
  /** @type {[Api.Me, Api.Token[]]} */
  const [me, listed] = await Promise.all([get("/v1/me"), all(TOKENS)]);
  tokens = listed;
  mount(() => [
    h("h2", "Let the table in"),
    invitationForm(),
    h("h2", "Tokens"),
    form({ task: revoking }, () =>
      h(
        "ul.rows.card",
        tokens.map((token) => row(token, token.id === me.token?.id)),
      ),
    ),
    h("h2", "A token that does not expire"),
    tokenForm(),
  ]);
}
