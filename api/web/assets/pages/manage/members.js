// Each member's own QR code: showing it, printing it, and replacing a lost one.

import { all, allByName, clubApi, get, send } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h, mount, redraw } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { t } from "../../lib/language.js";
import { Task } from "../../lib/task.js";
import { mint } from "../../parts/mint.js";
import { secretField } from "../../parts/secret.js";
import { isLocal, signInCode } from "../../parts/sign-in-code.js";

const TOKENS = `${clubApi}/tokens`;
const task = new Task();

/** @type {Api.Token[]} */
let tokens = [];
/**
 * The codes made since the page was opened, by player. The server cannot give one again.
 * @type {Map<string, {name: string, link: string, code: string}>}
 */
const shown = new Map();

/** @param {Api.Player} holder */
const tokensOf = ({ id }) =>
  tokens.filter(({ role, player }) => role === "member" && player?.id === id);

/** @param {Api.Player} player */
const hasCode = (player) =>
  tokensOf(player).some(({ expires_at }) => !expires_at || new Date(expires_at) > new Date());

/** @param {Api.Player} player */
async function revoke(player) {
  for (const { id } of tokensOf(player)) await send({ method: "DELETE", path: `${TOKENS}/${id}` });
  shown.delete(player.id);
}

/** @param {Api.Player} player */
async function replace(player) {
  const { id, name } = player;
  await revoke(player);
  const { token } = await mint(TOKENS, { name, role: "member", player: id });
  shown.set(id, { name, ...(await signInCode(token)) });
  redraw();
}

/**
 * Works on the list as it is now, since another owner may have made a code meanwhile.
 * @param {() => Promise<void>} work
 */
const run = (work) =>
  task.run(async () => {
    tokens = await all(TOKENS);
    await work().finally(async () => (tokens = await all(TOKENS)));
  });

/** @param {Api.Player} player */
function row(player) {
  const { id, name } = player;
  const make = () => run(() => replace(player));
  const buttons = hasCode(player)
    ? [
        button(t("codes-replace"), () => confirm(t("codes-replace-question", { name })) && make(), {
          "aria-label": t("codes-replace-named", { name }),
        }),
        button(
          t("tokens-revoke"),
          () => confirm(t("tokens-revoke-question", { name })) && run(() => revoke(player)),
          { "aria-label": t("tokens-revoke-named", { name }) },
        ),
      ]
    : button(t("codes-show"), make, { "aria-label": t("codes-show-named", { name }) });
  return h(
    "li.line",
    { "data-key": id },
    h("span", name, h("small", hasCode(player) ? t("codes-has-one") : t("codes-has-none"))),
    h("div.actions", null, buttons),
  );
}

/** @param {string} clubName */
const cards = (clubName) =>
  [...shown]
    .reverse()
    .map(([id, { name, link, code }], index) =>
      h(
        "div.card.stack",
        { "data-key": id },
        h("h2", { tabindex: -1, "data-lead": index === 0 }, name),
        h("img.code", { src: code, alt: t("codes-picture", { name }) }),
        h("p.hint", t("codes-card", { club: clubName })),
        h("div.on-screen", secretField(t("tokens-link"), link)),
      ),
    );

/**
 * @param {Api.Club} club
 * @param {Api.Player[]} roster
 */
function view(club, roster) {
  const players = roster.filter((it) => !it.anonymised && (!it.archived || hasCode(it)));
  const forEveryone = () =>
    run(async () => {
      // The newest card stands first, so this leaves them in the order of the names.
      for (const player of players.filter((it) => !hasCode(it)).reverse()) await replace(player);
    });
  return [
    h(
      "div.stack.on-screen",
      h("p", t("codes-about")),
      isLocal && h("p.assumed", t("tokens-link-local")),
      shown.size > 0 && h("p.assumed", t("codes-only-now")),
      h(
        "div.actions",
        !players.every(hasCode) &&
          button(t("codes-for-everyone"), forEveryone, { disabled: task.busy }),
        shown.size > 0 && button(t("codes-print"), () => print()),
      ),
    ),
    h("div.codes", cards(club.name)),
    h(
      "div.on-screen",
      form({ task }, () => players.length > 0 && h("ul.rows.card", players.map(row))),
    ),
  ];
}

export async function start() {
  const [club, roster, listed] = await Promise.all([
    get(clubApi),
    allByName(`${clubApi}/players`),
    all(TOKENS),
  ]);
  tokens = listed;
  mount(() => view(club, roster));
}
