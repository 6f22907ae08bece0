// What a secretary does with one season's table: adjust it, save it, close it and reopen it.

import { allByName, clubApi, download, get, post } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { moment, named, rich, t } from "../../lib/language.js";
import { club, clubPage } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { Adjustments } from "../../parts/adjustments.js";
import { OpenDisputes } from "../../parts/open-disputes.js";
import { matchLink } from "./match-link.js";

/** @param {Api.TablePlace | null} place */
function placeInWords(place) {
  if (!place) return t("season-table-no-row");
  const { rank, points, played } = place;
  return rank
    ? t("season-table-row", { rank, points, played })
    : t("season-table-row-unranked", { points, played });
}

/** @param {Api.SeasonDifferences} differences */
function differencesCard({ players, houses, late_matches, late_count }) {
  const moved = players.map(({ player, kept, now }) =>
    h("li", h("b", player.name), `: ${placeInWords(kept)} → ${placeInWords(now)}`),
  );
  const cup = houses.map(({ house, kept, now }) =>
    h("li", h("b", named("house", house)), `: ${placeInWords(kept)} → ${placeInWords(now)}`),
  );
  const late = late_matches.map((match) => h("li", matchLink(match)));
  return h(
    "div.card.stack",
    h("h3", t("season-table-differences")),
    moved.length + cup.length > 0
      ? h("ul.stack", moved, cup)
      : h("p", t("season-table-no-differences")),
    late_count > 0 && h("p.title", t("season-table-late", { count: late_count })),
    h("ul.links", late),
    late_count > late.length &&
      h("p.hint", t("common-and-more", { count: late_count - late.length })),
  );
}

export class SeasonTable {
  #season;
  #path;
  #closing = new Task();
  #adjustments;
  #disputes = new OpenDisputes();
  /** @type {Api.Player[]} */
  #players = [];
  /** @type {Api.SeasonDifferences | null} */
  #differences = null;
  /** How many of its matches wait for numbers, which a final table would leave out. */
  #waiting = 0;

  /** @param {Api.Season} season */
  constructor(season) {
    this.#season = season;
    this.#path = `${clubApi}/seasons/${season.id}`;
    this.#adjustments = new Adjustments(this.#path);
  }

  async load() {
    [this.#season, this.#players] = await Promise.all([
      get(this.#path),
      allByName(`${clubApi}/players`),
      this.#adjustments.load(),
    ]);
    this.#differences = this.#season.differs ? await get(`${this.#path}/differences`) : null;
    this.#waiting = (await get(`${clubApi}/standings?season=${this.#season.id}`)).waiting;
  }

  /** @param {() => unknown} back */
  view(back) {
    const { id, name, closed_at, players } = this.#season;
    const chosen = this.#players.filter((player) => players?.includes(player.id) ?? true);
    const link = h("a", { href: `${clubPage}?season=${id}` }, t("season-table-link"));
    return [
      h("h2", { tabindex: -1, "data-lead": true }, name),
      h(
        "p",
        closed_at
          ? rich("season-table-closed", { time: moment(closed_at), link })
          : rich("season-table-open", { link }),
      ),
      this.#differences && differencesCard(this.#differences),
      this.#closingForm(back),
      h("h2", t("adjustments-heading")),
      this.#adjustments.view(chosen, t("adjustments-none"), !closed_at),
    ];
  }

  /** @param {() => unknown} back */
  #closingForm(back) {
    const [task, isClosed] = [this.#closing, this.#season.closed_at !== null];
    const count = this.#waiting;
    const closing = count
      ? t("season-table-close-waiting-question", { count })
      : t("season-table-close-question");
    const question = isClosed ? t("season-table-reopen-question") : closing;
    const change = (/** @type {boolean} */ despite) =>
      task.run(async () => {
        await (isClosed ? post(`${this.#path}/reopen`) : this.#disputes.close(this.#path, despite));
        await this.load();
        return isClosed ? t("season-table-reopen-done") : t("season-table-close-done");
      });
    const submit = () => confirm(question) && change(false);
    const beside = [
      button(t("common-back"), back),
      button(t("season-table-excel"), () => task.run(() => this.#saveTable())),
    ];
    const action = isClosed ? t("season-table-reopen") : t("season-table-close");
    return form({ task, submit, action, beside }, (cause) => [
      cause.rest(),
      this.#disputes.view(() => change(true)),
    ]);
  }

  /** Excel reads a file by the decimal mark of the computer that it runs on. */
  async #saveTable() {
    const mark = (1.5).toLocaleString().includes(",") ? "comma" : "point";
    const path = `${clubApi}/standings?season=${this.#season.id}&spreadsheet=decimal_${mark}`;
    const href = URL.createObjectURL(await download({ method: "GET", path }));
    h("a", { href, download: `${club} ${this.#season.name}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
