// The numbers that the club has not given yet, for a scorer who has the box in hand.

import { all, clubApi } from "../lib/api.js";
import { choice } from "../lib/controls.js";
import { h, mount } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { clubPage, may } from "../lib/session.js";
import { leaveFor } from "../lib/task.js";
import { count } from "../lib/words.js";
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

const matches = (/** @type {number} */ number) => count(number, "match", "matches");

/** @param {Promise<Api.NumbersReport>} giving */
async function settle(giving) {
  const { finished, warnings } = await giving.finally(async () => (boxes = await all(NUMBERS)));
  if (table) await leaveFor(table);
  const results = finished > 0 && `${matches(finished)} got a result.`;
  return ["Saved.", results, ...warnings.map(({ message }) => message)].filter(Boolean).join(" ");
}

/** @param {Api.GameInfo[]} games */
function view(games) {
  const box = boxes.find(({ game }) => game === chosen) ?? boxes[0];
  if (!box) return null;
  const { game, missing, waiting } = box;
  const titleOf = (/** @type {string} */ game) => games.find(({ id }) => id === game)?.title;
  const numbers = (forms[game] ??= new NumbersForm(game, settle));
  const options = boxes.map(({ game }) => ({ value: game, label: titleOf(game) }));
  const back = h("a.button", { href: table || clubPage }, missing.length > 0 ? "Later" : "Go back");
  const complete = () =>
    h("p", `The club has given every number of ${titleOf(game)}`, " ", h("span.tag", "Complete"));
  return [
    !match && choice("Game", options, game, (id) => (chosen = id)),
    waiting > 0 &&
      h(
        "p.assumed",
        h("a", { href: `${clubPage}/matches?game=${game}&waiting=true` }, matches(waiting)),
        waiting === 1
          ? " is over, and waits for its numbers."
          : " are over, and wait for their numbers.",
      ),
    h(
      "div",
      { "data-key": game },
      missing.length > 0
        ? numbers.view({
            title: `What does your box of ${titleOf(game)} say?`,
            why: "Duelbook does not know these numbers, and names no winner by a guess. The club gives them once.",
            missing,
            beside: back,
          })
        : form({ task: numbers.task, beside: back }, complete),
    ),
    may("owner") &&
      h(
        "p.links",
        h("a", { href: `${clubPage}/manage/box?game=${game}` }, "Change a number that was given"),
      ),
  ];
}

export async function start() {
  const [games, known] = await Promise.all([all("/v1/games"), all(NUMBERS)]);
  boxes = known;
  mount(() => view(games));
}
