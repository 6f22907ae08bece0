// Saving what the API answers as a file.

import { clubApi, download } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { club } from "../lib/session.js";

/**
 * A plain link would not do, as it sends no token.
 * @param {string} path
 * @param {string} name The file's.
 */
export async function saveFile(path, name) {
  const href = URL.createObjectURL(await download({ method: "GET", path, slow: true }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** All that the club holds about a player. @param {{id: string, name: string}} player */
export const savePlayerData = ({ id, name }) =>
  saveFile(`${clubApi}/players/${id}/export`, `${club}-${name}.json`);

/** Works the button on a page that the server renders, which may be drawn anew at any time. */
export function offerPlayerData() {
  addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const { exportPlayer: id, name = "" } = target.dataset;
    if (id) savePlayerData({ id, name }).catch((failure) => alert(failure.message));
  });
}
