// Every page's entry point: fits the navigation to the token held, and starts the page's own script.

import { Refused } from "./lib/api.js";
import { h, mount } from "./lib/dom.js";
import { Cause } from "./lib/form.js";
import { club, may, sessions, signInPage, signOut } from "./lib/session.js";
import { forgetOldDrafts } from "./lib/storage.js";

/** @type {Record<string, {needs?: Api.Role, load: () => Promise<{start: () => unknown}>}>} */
const PAGES = {
  calculator: { load: () => import("./pages/calculator.js") },
  "sign-in": { load: () => import("./pages/sign-in.js") },
  "new-club": { load: () => import("./pages/new-club.js") },
  wall: { load: () => import("./pages/wall.js") },
  "new-match": { needs: "scorer", load: () => import("./pages/new-match.js") },
  table: { needs: "scorer", load: () => import("./pages/table.js") },
  correct: { needs: "scorer", load: () => import("./pages/correct.js") },
  players: { needs: "owner", load: () => import("./pages/manage/players.js") },
  tokens: { needs: "owner", load: () => import("./pages/manage/tokens.js") },
  seasons: { needs: "owner", load: () => import("./pages/manage/seasons.js") },
  box: { needs: "owner", load: () => import("./pages/manage/box.js") },
  files: { needs: "owner", load: () => import("./pages/manage/files.js") },
  club: { needs: "owner", load: () => import("./pages/manage/club.js") },
};

const role = sessions().get(club)?.role;
document.body.dataset.role = role ?? "visitor";
document.getElementById("sign-out")?.addEventListener("click", () => {
  if (role === "owner" && !confirm("You need an owner’s token to sign in again. Sign out?")) return;
  signOut(club);
  location.assign("/");
});
forgetOldDrafts();

const page = PAGES[document.body.dataset.page ?? ""];
try {
  if (page?.needs && !may(page.needs)) {
    const who = page.needs === "owner" ? "the club’s owners" : "the club’s scorers and owners";
    mount(() =>
      h("p.empty", `This page is for ${who}. `, h("a", { href: signInPage() }, "Sign in"), "."),
    );
  } else {
    await (await page?.load())?.start();
  }
} catch (failure) {
  const refused = failure instanceof Refused;
  const problem = refused
    ? failure.problem
    : { detail: "This page could not be loaded. Reload it." };
  mount(() => new Cause(problem).rest());
  if (!refused) reportError(failure);
}
