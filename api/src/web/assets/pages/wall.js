// The pages that the server renders. This fetches them again with the token, and after each event.

import { exchange } from "../lib/api.js";
import { patchChildren } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { club, sessions } from "../lib/session.js";

/** The one place where text becomes markup, and the one policy that the pages' CSP allows. */
const ownMarkup = Reflect.get(window, "trustedTypes")?.createPolicy("own-page", {
  createHTML: (/** @type {string} */ page) => page,
});

async function refresh() {
  const { body } = await exchange({ method: "GET", path: location.pathname + location.search });
  const text = await body.text();
  const page = new DOMParser().parseFromString(ownMarkup?.createHTML(text) ?? text, "text/html");
  const [shown, wanted] = [document.querySelector("main"), page.querySelector("main")];
  if (!shown || !wanted) return;
  patchChildren(shown, wanted);
  document.title = page.title;
}

export async function start() {
  if (sessions().has(club)) await refresh();
  else if (document.querySelector(".locked")) return;
  follow(refresh, document.querySelector("[data-follows]")?.getAttribute("data-follows") ?? "");
}
