// Every page's entry point: fits the navigation to the token held, and starts the page's own script.

import "./lib/polyfills.js";
import { Refused, checkSignIn, send } from "./lib/api.js";
import { control, h, mount, shutOut } from "./lib/dom.js";
import { Cause } from "./lib/form.js";
import { loadCatalogue, rich, t } from "./lib/language.js";
import { unsent } from "./lib/outbox.js";
import { club, may, sessions, signInPage, signOut, watchSession } from "./lib/session.js";
import { forgetOldDrafts } from "./lib/storage.js";
import { offerSumKeys } from "./lib/sum-keys.js";
import { sendUnsent } from "./parts/unsent.js";

/** @type {Record<string, {needs?: Api.Role, load: () => Promise<{start: () => unknown}>}>} */
const PAGES = {
  calculator: { load: () => import("./pages/calculator.js") },
  "sign-in": { load: () => import("./pages/sign-in.js") },
  "new-club": { load: () => import("./pages/new-club.js") },
  wall: { load: () => import("./pages/wall.js") },
  television: { load: () => import("./pages/wall.js") },
  "new-match": { needs: "member", load: () => import("./pages/new-match.js") },
  table: { needs: "member", load: () => import("./pages/table.js") },
  numbers: { needs: "member", load: () => import("./pages/numbers.js") },
  correct: { needs: "member", load: () => import("./pages/correct.js") },
  confirm: { needs: "member", load: () => import("./pages/confirm.js") },
  log: { load: () => import("./pages/log.js") },
  "new-tournament": { needs: "owner", load: () => import("./pages/tournaments/set-up.js") },
  run: { needs: "owner", load: () => import("./pages/tournaments/run.js") },
  pairing: { needs: "member", load: () => import("./pages/tournaments/table.js") },
  seating: { needs: "scorer", load: () => import("./pages/tournaments/seating.js") },
  players: { needs: "owner", load: () => import("./pages/manage/players.js") },
  members: { needs: "owner", load: () => import("./pages/manage/members.js") },
  tokens: { needs: "owner", load: () => import("./pages/manage/tokens.js") },
  activity: { needs: "owner", load: () => import("./pages/manage/activity.js") },
  seasons: { needs: "owner", load: () => import("./pages/manage/seasons.js") },
  titles: { needs: "owner", load: () => import("./pages/manage/titles.js") },
  box: { needs: "owner", load: () => import("./pages/manage/box.js") },
  files: { needs: "owner", load: () => import("./pages/manage/files.js") },
  webhooks: { needs: "owner", load: () => import("./pages/manage/webhooks.js") },
  website: { needs: "owner", load: () => import("./pages/manage/website.js") },
  club: { needs: "owner", load: () => import("./pages/manage/club.js") },
};

const page = PAGES[document.body.dataset.page ?? ""];
const isAllowed = () => !page?.needs || may(page.needs);
let isShutOut = false;

function fitToRole() {
  document.body.dataset.role = sessions().get(club)?.role ?? "visitor";
  document.body.toggleAttribute("data-person", !!sessions().get(club)?.isPerson);
  if (isAllowed()) {
    if (isShutOut) location.reload();
    return;
  }
  isShutOut = true;
  shutOut(h("p.empty", whyShutOut()));
}

/** A sign-in that is too low for the page still works, and must not be said to have ended. */
function whyShutOut() {
  const [role, isOwners] = [sessions().get(club)?.role, page?.needs === "owner"];
  const words = role ? t("layout-sign-in-otherwise") : t("layout-sign-in");
  const link = h("a", { href: signInPage() }, words);
  if (role)
    return isOwners
      ? rich("layout-role-not-owner", { role, link })
      : rich("layout-role-not-scorer", { role, link });
  return isOwners
    ? rich("layout-only-for-owners", { link })
    : rich("layout-only-for-scorers", { link });
}

function leave() {
  const losses = [
    unsent().length > 0 && t("layout-leaving-unsent"),
    may("owner") && t("layout-leaving-as-owner"),
  ].filter(Boolean);
  if (losses.length > 0 && !confirm([...losses, t("layout-leaving-question")].join(" "))) return;
  signOut(club);
  location.assign("/");
}

/** @param {Event} event */
async function chooseLanguage(event) {
  await send({ method: "PUT", path: `/language/${control(event).value}` });
  location.reload();
}

async function start() {
  await loadCatalogue();
  document.getElementById("language")?.addEventListener("change", chooseLanguage);
  document.getElementById("sign-out")?.addEventListener("click", leave);
  forgetOldDrafts();
  offerSumKeys();
  fitToRole();
  watchSession(fitToRole);
  void checkSignIn();

  try {
    if (isAllowed()) await (await page?.load())?.start();
  } catch (failure) {
    const refused = failure instanceof Refused;
    const problem = refused ? failure.problem : { detail: t("layout-not-loaded") };
    mount(() => new Cause(problem).rest());
    if (!refused) reportError(failure);
  }
  if (club) sendUnsent();
}

void start();
