// What a secretary does with one season's table: adjust it, save it, close it and reopen it.

import { all, allByName, clubApi, download, get, post, send } from "../../lib/api.js";
import { button, field, menu, stepper } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { club, clubPage } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { count, figure, label, moment } from "../../lib/words.js";
import { matchLink } from "./match-link.js";

/** @param {number} points */
const signed = (points) => (points > 0 ? `+${points}` : figure(points));

/** @param {Api.TablePlace | null} place */
const placeInWords = (place) =>
  place
    ? `${place.rank ? `place ${place.rank}` : "no place"}, ${figure(place.points)} points, ${place.played} played`
    : "no row";

/** @param {Api.SeasonDifferences} differences */
function differencesCard({ players, houses, late_matches, late_count }) {
  const moved = players.map(({ player, kept, now }) =>
    h("li", h("b", player.name), `: ${placeInWords(kept)} → ${placeInWords(now)}`),
  );
  const cup = houses.map(({ house, kept, now }) =>
    h("li", h("b", label(house)), `: ${placeInWords(kept)} → ${placeInWords(now)}`),
  );
  const late = late_matches.map((match) => h("li", matchLink(match)));
  return h(
    "div.card.stack",
    h("h3", "What reopening would change"),
    moved.length + cup.length > 0
      ? h("ul.stack", moved, cup)
      : h("p", "Only ratings, tie-breaks or duels. Places and points stay."),
    late_count > 0 && h("p.title", `${count(late_count, "match", "matches")} changed since`),
    h("ul.links", late),
    late_count > late.length && h("p.hint", `And ${late_count - late.length} more.`),
  );
}

export class SeasonTable {
  #season;
  #path;
  #closing = new Task();
  #adjusting = new Task();
  #typed = { player: "", points: -1, reason: "" };
  /** @type {Api.Player[]} */
  #players = [];
  /** @type {Api.Adjustment[]} */
  #adjustments = [];
  /** @type {Api.SeasonDifferences | null} */
  #differences = null;

  /** @param {Api.Season} season */
  constructor(season) {
    this.#season = season;
    this.#path = `${clubApi}/seasons/${season.id}`;
  }

  async load() {
    [this.#season, this.#players, this.#adjustments] = await Promise.all([
      get(this.#path),
      allByName(`${clubApi}/players`),
      all(`${this.#path}/adjustments`),
    ]);
    this.#differences = this.#season.differs ? await get(`${this.#path}/differences`) : null;
  }

  /** @param {() => unknown} back */
  view(back) {
    const { id, name, closed_at } = this.#season;
    return [
      h("h2", { tabindex: -1, "data-lead": true }, name),
      h(
        "p",
        closed_at ? `Closed on ${moment(closed_at)}. ` : "Open. ",
        h("a", { href: `${clubPage}?season=${id}` }, "See the table"),
      ),
      this.#differences && differencesCard(this.#differences),
      this.#closingForm(back),
      h("h2", "Penalties and bonuses"),
      this.#adjustments.length > 0
        ? h(
            "ul.rows.card",
            this.#adjustments.map((adjustment) => this.#adjustmentRow(adjustment)),
          )
        : h("p.empty", "None in this season."),
      !closed_at && this.#adjustmentForm(),
    ];
  }

  /** @param {() => unknown} back */
  #closingForm(back) {
    const [task, isClosed] = [this.#closing, this.#season.closed_at !== null];
    const question = isClosed
      ? "Let go of the final table? It is then worked out from the results as they are now."
      : "Keep the table and the house cup as they are now?";
    const submit = () =>
      confirm(question) &&
      task.run(async () => {
        await post(`${this.#path}/${isClosed ? "reopen" : "close"}`);
        await this.load();
        return isClosed ? "The season is open again." : "The season is closed, and in the honours.";
      });
    const beside = [
      button("Back", back),
      button("The table, for Excel", () => task.run(() => this.#saveTable())),
    ];
    const action = isClosed ? "Reopen the season" : "Close the season";
    return form({ task, submit, action, beside }, () => null);
  }

  /** Excel reads a file by the decimal mark of the computer that it runs on. */
  async #saveTable() {
    const mark = (1.5).toLocaleString().includes(",") ? "comma" : "point";
    const path = `${clubApi}/standings?season=${this.#season.id}&spreadsheet=decimal_${mark}`;
    const href = URL.createObjectURL(await download({ method: "GET", path }));
    h("a", { href, download: `${club} ${this.#season.name}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {Api.Adjustment} adjustment */
  #adjustmentRow({ id, player, points, reason }) {
    const what = `${signed(points)} for ${player.name}`;
    const remove = () =>
      confirm(`Take back ${what}?`) &&
      this.#adjusting.run(async () => {
        await send({ method: "DELETE", path: `${this.#path}/adjustments/${id}` });
        await this.load();
      });
    return h(
      "li.line",
      { "data-key": id },
      h("span", what, h("small", reason)),
      !this.#season.closed_at && button("Remove", remove, { "aria-label": `Remove ${what}` }),
    );
  }

  #adjustmentForm() {
    const [task, typed] = [this.#adjusting, this.#typed];
    const submit = () =>
      task.run(async () => {
        await post(`${this.#path}/adjustments`, typed);
        this.#typed = { player: "", points: -1, reason: "" };
        await this.load();
      });
    const options = this.#players.map(({ id, name }) => ({ value: id, label: name }));
    return form({ task, submit, action: typed.player && "Add it" }, (cause) => [
      menu(
        "Player",
        [{ value: "", label: "Choose…" }, ...options],
        typed.player,
        (player) => (typed.player = player),
      ),
      stepper("Points", typed.points, (points) => (typed.points = points), {
        min: -Infinity,
        hint: "Below 0 for a penalty",
      }),
      cause.about(/^\/points/),
      field("Reason", typed.reason, (reason) => (typed.reason = reason), {
        required: true,
        maxlength: 200,
      }),
    ]);
  }
}
