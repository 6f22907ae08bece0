// The standings for the club's own site: the code to paste there, and a private club's link.

import { all, clubApi, get, send } from "../../lib/api.js";
import { button, menu } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { t } from "../../lib/language.js";
import { clubPage } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { secretField } from "../../parts/secret.js";

const LINK = `${clubApi}/embed-link`;

const task = new Task();
/** The address with the club's key, if it has one. @type {string | null} */
let link = null;
/** A season's id, `all`, or nothing for the season that is on. */
let season = "";

async function make() {
  link = (await send({ method: "PUT", path: LINK })).path;
}

async function revoke() {
  await send({ method: "DELETE", path: LINK });
  link = null;
}

/**
 * @param {string} path
 * @param {Api.Season[]} seasons
 */
function frameCode(path, seasons) {
  const address = new URL(path, location.origin);
  if (season) address.searchParams.set("season", season);
  const src = address.href;
  const frame = document.createElement("iframe");
  Object.assign(frame, { title: t("layout-standings"), width: "100%", height: "600", src });
  const options = [
    { value: "", label: t("website-current-season") },
    { value: "all", label: t("filters-all-time") },
    ...seasons.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return [
    seasons.length > 0 && menu(t("website-season"), options, season, (id) => (season = id)),
    secretField(t("website-code"), frame.outerHTML),
    h("p", h("a", { href: src, target: "_blank" }, t("website-preview"))),
  ];
}

export async function start() {
  /** @type {[Api.Club, Api.EmbedLink, Api.Season[]]} */
  const [club, held, seasons] = await Promise.all([
    get(clubApi),
    get(LINK),
    all(`${clubApi}/seasons`),
  ]);
  link = held.path;
  mount(() => {
    const path = link ?? (club.public ? `${clubPage}/embed` : null);
    const ask = () => confirm(t("website-revoke-question")) && task.run(revoke);
    const beside = link && button(t("website-revoke"), ask);
    const action = path ? undefined : t("website-make");
    return form({ task, submit: () => !path && task.run(make), action, beside }, () => [
      h("p", t("website-about")),
      !club.public && h("p.hint", t("website-private")),
      path && frameCode(path, seasons),
    ]);
  });
}
