// Every page's entry point: fits the navigation to the token held, and starts the page's own script.

import { Refused, checkSignIn } from "./lib/api.js";
import { h, mount, shutOut } from "./lib/dom.js";
import { Cause } from "./lib/form.js";
import { unsent } from "./lib/outbox.js";
import { club, may, sessions, signInPage, signOut, watchSession } from "./lib/session.js";
import { forgetOldDrafts } from "./lib/storage.js";
import { sendUnsent } from "./parts/unsent.js";

/** @type {Record<string, {needs?: Api.Role, load: () => Promise<{start: () => unknown}>}>} */
const PAGES = {
  calculator: { load: () => import("./pages/calculator.js") },
  "sign-in": { load: () => import("./pages/sign-in.js") },
  "new-club": { load: () => import("./pages/new-club.js") },
  wall: { load: () => import("./pages/wall.js") },
  television: { load: () => import("./pages/wall.js") },
  "new-match": { needs: "scorer", load: () => import("./pages/new-match.js") },
  table: { needs: "scorer", load: () => import("./pages/table.js") },
  correct: { needs: "scorer", load: () => import("./pages/correct.js") },
  log: { load: () => import("./pages/log.js") },
  "new-tournament": { needs: "owner", load: () => import("./pages/tournaments/set-up.js") },
  run: { needs: "owner", load: () => import("./pages/tournaments/run.js") },
  pairing: { needs: "scorer", load: () => import("./pages/tournaments/table.js") },
  seating: { needs: "scorer", load: () => import("./pages/tournaments/seating.js") },
  players: { needs: "owner", load: () => import("./pages/manage/players.js") },
  tokens: { needs: "owner", load: () => import("./pages/manage/tokens.js") },
  seasons: { needs: "owner", load: () => import("./pages/manage/seasons.js") },
  titles: { needs: "owner", load: () => import("./pages/manage/titles.js") },
  box: { needs: "owner", load: () => import("./pages/manage/box.js") },
  files: { needs: "owner", load: () => import("./pages/manage/files.js") },
  webhooks: { needs: "owner", load: () => import("./pages/manage/webhooks.js") },
  club: { needs: "owner", load: () => import("./pages/manage/club.js") },
};

const page = PAGES[document.body.dataset.page ?? ""];
const isAllowed = () => !page?.needs || may(page.needs);
let isShutOut = false;

function fitToRole() {
  document.body.dataset.role = sessions().get(club)?.role ?? "visitor";
  if (isAllowed()) {
    if (isShutOut) location.reload();
    return;
  }
  isShutOut = true;
  const who = page?.needs === "owner" ? "the club’s owners" : "the club’s scorers and owners";
  const words = `This page is for ${who}. Your sign-in may have expired or been revoked. `;
  shutOut(h("p.empty", words, h("a", { href: signInPage() }, "Sign in"), "."));
}

function leave() {
  const losses = [
    unsent().length > 0 && "An entry has not been sent yet, and will be lost.",
    may("owner") && "You need an owner’s token to sign in again.",
  ].filter(Boolean);
  if (losses.length > 0 && !confirm(`${losses.join(" ")} Sign out?`)) return;
  signOut(club);
  location.assign("/");
}

document.getElementById("sign-out")?.addEventListener("click", leave);
forgetOldDrafts();
fitToRole();
watchSession(fitToRole);
void checkSignIn();

try {
  if (isAllowed()) await (await page?.load())?.start();
} catch (failure) {
  const refused = failure instanceof Refused;
  const problem = refused
    ? failure.problem
    : { detail: "This page could not be loaded. Reload it." };
  mount(() => new Cause(problem).rest());
  if (!refused) reportError(failure);
}
if (club) sendUnsent();
