// The pages that the server renders. This fetches them again with the token, after each event, and
// every minute for what has no event, such as midnight.

import { checkSignIn, exchange } from "../lib/api.js";
import { patchChildren } from "../lib/dom.js";
import { speak } from "../lib/language.js";
import { follow } from "../lib/live.js";
import { club, sessions } from "../lib/session.js";
import { showClocks } from "../parts/clock.js";
import { offerPlayerData } from "../parts/download.js";
import { showTurns } from "../parts/turns.js";

const MINUTE_MS = 60_000;

/** The one place where text becomes markup, and the one policy that the pages' CSP allows. */
const ownMarkup = Reflect.get(window, "trustedTypes")?.createPolicy("own-page", {
  createHTML: (/** @type {string} */ page) => page,
});

/** The address of a page's script, which changes with the program. @param {Document} page */
const edition = (page) => page.querySelector("script")?.getAttribute("src");

/** Of the page that was fetched last. @type {string | null | undefined} */
let etag;

async function refresh() {
  const answer = await exchange({ method: "GET", path: location.pathname + location.search, etag });
  if (answer.status === 304) return;
  etag = answer.etag;
  const text = await answer.body.text();
  const page = new DOMParser().parseFromString(ownMarkup?.createHTML(text) ?? text, "text/html");
  const [shown, wanted] = [document.querySelector("main"), page.querySelector("main")];
  if (!shown || !wanted) return;
  if (edition(page) !== edition(document)) return location.reload();
  // A private club’s television learns the club’s language only now.
  await speak(page.documentElement.lang);
  patchChildren(shown, wanted);
  shown.className = wanted.className;
  document.body.dataset.page = page.body.dataset.page;
  document.documentElement.dataset.layout = page.documentElement.dataset.layout;
  document.title = page.title;
  showClocks();
  showTurns();
}

/** A private club's page is empty when it loads, so the browser cannot go back to the place. */
function keepPlace() {
  const folds = () => [...document.querySelectorAll("details")];
  const { top, open } = history.state ?? {};
  if (open) {
    folds().forEach((fold, index) => (fold.open = open[index] ?? false));
    scrollTo({ top });
  }
  addEventListener("click", () =>
    history.replaceState({ top: scrollY, open: folds().map((fold) => fold.open) }, ""),
  );
}

export async function start() {
  if (!club) return;
  offerPlayerData();
  if (sessions().has(club)) await refresh();
  keepPlace();
  const about = document.querySelector("[data-follows]")?.getAttribute("data-follows") ?? "";
  const askAgain = follow(() => Promise.all([refresh(), checkSignIn()]), about);
  setInterval(askAgain, MINUTE_MS);
  showTurns();
  setInterval(showTurns, 1000);
}
