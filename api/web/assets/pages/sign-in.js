// Signing in with a token, typed or from a link. A link carries it after the `#`, which a browser
// never sends.

import { Refused, exchange, send } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { mount } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { t } from "../lib/language.js";
import { firstPage, signIn } from "../lib/session.js";
import { Task } from "../lib/task.js";

const task = new Task();
const next = new URL(new URLSearchParams(location.search).get("next") ?? "/", location.origin);
const typed = {
  token: "",
  club: /^\/clubs\/([^/]+)/.exec(next.pathname)?.[1] ?? "",
  isAdmin: false,
};

/**
 * @param {string} token
 * @returns {Promise<Api.Me>}
 */
async function holderOf(token) {
  // Anything else cannot go into a header.
  const answer =
    /^[ -~]+$/.test(token) && (await exchange({ method: "GET", path: "/v1/me", token }));
  if (answer && answer.status === 200) return JSON.parse(await answer.body.text());
  throw new Refused({
    detail: t("sign-in-unknown"),
  });
}

/** @param {string} token */
async function enter(token) {
  const me = await holderOf(token);
  const club = me.club ?? typed.club.trim();
  typed.isAdmin = me.admin;
  if (!club) return t("sign-in-which-club");
  if (me.admin) await send({ method: "GET", path: `/v1/clubs/${encodeURIComponent(club)}`, token });
  const role = /** @type {Api.Role} */ (me.role);
  signIn(club, { token, role, isPerson: !!me.player, expires_at: me.token?.expires_at });
  const wall = `/clubs/${club}`;
  location.replace(
    `${next.pathname}/`.startsWith(`${wall}/`) ? next.pathname + next.search : firstPage(club),
  );
  return t("sign-in-done");
}

function enterByLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  history.replaceState(null, "", location.pathname + location.search);
  void task.run(() => enter(token));
}

export function start() {
  const secret = { type: "password", required: true, autocomplete: "current-password" };
  mount(() =>
    form(
      {
        task,
        action: t("sign-in-action"),
        submit: () => task.run(() => enter(typed.token.trim())),
      },
      () => [
        field(t("sign-in-token"), typed.token, (token) => (typed.token = token), secret),
        typed.isAdmin &&
          field(t("sign-in-club"), typed.club, (club) => (typed.club = club), {
            required: true,
          }),
      ],
    ),
  );
  addEventListener("hashchange", enterByLink);
  enterByLink();
}
