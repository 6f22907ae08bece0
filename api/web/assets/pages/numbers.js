// The numbers that the club has not given yet, for a scorer who has the box in hand.

import { all, clubApi } from "../lib/api.js";
import { choice } from "../lib/controls.js";
import { h, mount } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { rich, t } from "../lib/language.js";
import { clubPage, may } from "../lib/session.js";
import { leaveFor } from "../lib/task.js";
import { NumbersForm } from "../parts/numbers-form.js";

const NUMBERS = `${clubApi}/numbers`;

const query = new URLSearchParams(location.search);
const match = query.get("match");
const table = match && `${clubPage}/matches/${encodeURIComponent(match)}/table`;

let chosen = query.get("game");
/** @type {Api.BoxNumbers[]} */
let boxes = [];
/** @type {Record<string, NumbersForm>} By game. */
const forms = {};

/** @param {Promise<Api.NumbersReport>} giving */
async function settle(giving) {
  const { finished, warnings } = await giving.finally(async () => (boxes = await all(NUMBERS)));
  if (table) await leaveFor(table);
  const results = finished > 0 && t("numbers-page-finished", { count: finished });
  return [t("common-saved"), results, ...warnings.map(({ message }) => message)]
    .filter(Boolean)
    .join(" ");
}

/** @param {Api.GameInfo[]} games */
function view(games) {
  const box = boxes.find(({ game }) => game === chosen) ?? boxes[0];
  if (!box) return null;
  const { game, missing, waiting } = box;
  const titleOf = (/** @type {string} */ game) => games.find(({ id }) => id === game)?.title;
  const numbers = (forms[game] ??= new NumbersForm(game, settle));
  const options = boxes.map(({ game }) => ({ value: game, label: titleOf(game) }));
  const back = h(
    "a.button",
    { href: table || clubPage },
    missing.length > 0 ? t("numbers-later") : t("numbers-page-back"),
  );
  const complete = () =>
    h(
      "p",
      t("numbers-page-all-given", { title: titleOf(game) }),
      " ",
      h("span.tag", t("numbers-page-complete")),
    );
  return [
    !match && choice(t("common-game"), options, game, (id) => (chosen = id)),
    waiting > 0 &&
      h(
        "p.assumed",
        rich("numbers-page-waiting", {
          count: waiting,
          link: h(
            "a",
            { href: `${clubPage}/matches?game=${game}&waiting=true` },
            t("numbers-page-matches", { count: waiting }),
          ),
        }),
      ),
    h(
      "div",
      { "data-key": game },
      missing.length > 0
        ? numbers.view({
            title: t("numbers-page-title", { title: titleOf(game) }),
            why: t("numbers-page-why"),
            missing,
            beside: back,
          })
        : form({ task: numbers.task, beside: back }, complete),
    ),
    may("owner") &&
      h(
        "p.links",
        h("a", { href: `${clubPage}/manage/box?game=${game}` }, t("numbers-page-change")),
      ),
  ];
}

export async function start() {
  const [games, known] = await Promise.all([all("/v1/games"), all(NUMBERS)]);
  boxes = known;
  mount(() => view(games));
}
