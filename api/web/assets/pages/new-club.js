// Setting up a club. The admin token is used once, and not kept.

import { Refused, send } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { h, mount } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { language, t } from "../lib/language.js";
import { changedFields, same } from "../lib/merge.js";
import { signIn } from "../lib/session.js";
import { Task } from "../lib/task.js";
import { unaccented } from "../lib/words.js";
import { clubFields } from "../parts/club.js";
import { mint } from "../parts/mint.js";
import { secretField } from "../parts/secret.js";

const NOT_ADMIN = { code: "forbidden", detail: t("club-form-not-admin") };

const task = new Task();
const club = {
  name: "",
  time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  language: language(),
  public: false,
};
let adminToken = "";
/** @type {string | undefined} */
let chosenSlug;
/** @type {Api.CreatedClub | undefined} */
let created;

const slug = () =>
  chosenSlug ??
  (unaccented(club.name).match(/[a-z0-9]+/g) ?? []).join("-").slice(0, 64).replace(/-$/, "");

/**
 * If the answer to setting up a club is lost, the repeat finds its short name taken. A club that is
 * just as was asked for and has no players is taken to be that one, and gets a new owner's token.
 * @param {string} token The admin's.
 * @returns {Promise<Api.CreatedClub | undefined>}
 */
async function recover(token) {
  const path = `/v1/clubs/${slug()}`;
  const read = (/** @type {string} */ below) => send({ method: "GET", path: path + below, token });
  const [found, players] = await Promise.all([read(""), read("/players?limit=1")]);
  const asked = { ...club, name: club.name.trim().normalize() };
  if (players.items.length > 0 || !same(changedFields(found, asked), {})) return undefined;
  const owner = await mint(`${path}/tokens`, { name: t("club-form-owner"), role: "owner" }, token);
  return { ...found, owner_token: owner.token };
}

async function create() {
  const token = adminToken.trim();
  if (!/^[ -~]+$/.test(token)) throw new Refused(NOT_ADMIN);
  /** @type {Api.CreatedClub} */
  const answer = await send({
    method: "POST",
    path: "/v1/clubs",
    body: { ...club, slug: slug() },
    token,
  }).catch(async (failure) => {
    const recovered = failure.problem?.code === "name_taken" && (await recover(token));
    if (recovered) return recovered;
    throw [401, 403].includes(failure.problem?.status) ? new Refused(NOT_ADMIN) : failure;
  });
  signIn(answer.slug, { token: answer.owner_token, role: "owner" });
  created = answer;
}

const blankForm = () =>
  form({ task, action: t("club-form-action"), submit: () => task.run(create) }, (cause) => [
    ...clubFields(club, cause),
    field(t("club-form-short-name"), slug(), (typed) => (chosenSlug = typed), {
      required: true,
      maxlength: 64,
      pattern: "[a-z0-9]([a-z0-9\\-]*[a-z0-9])?",
      autocapitalize: "none",
      hint: t("club-form-short-name-hint"),
    }),
    cause.about(/^\/slug/),
    field(t("club-form-admin-token"), adminToken, (token) => (adminToken = token), {
      type: "password",
      required: true,
      hint: t("club-form-admin-token-hint"),
    }),
  ]);

/** @param {Api.CreatedClub} club */
const welcome = ({ name, slug, owner_token }) =>
  h(
    "div.card.stack",
    h("h2", { tabindex: -1, "data-lead": true }, t("club-form-ready", { name })),
    h("p", t("club-form-keep-token")),
    secretField(t("club-form-owner-token"), owner_token),
    h(
      "div.actions",
      h("a.button.primary", { href: `/clubs/${slug}/manage/players` }, t("club-form-add-players")),
    ),
  );

export const start = () => mount(() => (created ? welcome(created) : blankForm()));
