// One table of a tournament: its next game, a forfeit, and which matches belong to it.

import { Refused, allByName, clubApi, get, send } from "../../lib/api.js";
import { button, choices, fold } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { moment, t } from "../../lib/language.js";
import { follow } from "../../lib/live.js";
import { same } from "../../lib/merge.js";
import { clubPage, may } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { namesOf } from "../../lib/words.js";
import { RoundClock } from "../../parts/clock.js";
import { seatsOf, titleOf } from "../../parts/match.js";
import { resultWords } from "../../parts/story.js";
import { tryFirst, upsetWords } from "../../parts/upsets.js";
import { Report } from "./report.js";
import {
  idsOf,
  namesIn,
  optionsOf,
  present,
  reader,
  tableCard,
  tournamentApi,
  tournamentPage,
} from "./shared.js";

/** @import { Match } from "../../parts/match.js" */
/** @typedef {{tournament: Api.Tournament, table: Api.TournamentTable, strays: Match[]}} Shown */

const tableId = location.pathname.split("/").at(-1) ?? "";
const tableApi = `${tournamentApi}/tables/${tableId}`;

/** Null if there is no such table. @type {Shown | null} */
let shown = null;
/** @type {string[]} */
let noShows = [];
const clock = new RoundClock();
const [forfeiting, attaching] = [new Task(), new Task()];

/**
 * The matches of an open table's players that were entered during the tournament, but at no table.
 * @param {Api.Tournament} tournament
 * @param {Api.TournamentTable} table
 */
async function straysAt({ game, title, created_at }, table) {
  if (table.status !== "open") return [];
  const seated = idsOf(present(table)).sort();
  const [player = "", second_player = ""] = seated;
  /** @type {{items: Match[]}} */
  const { items } = await get(
    `${clubApi}/matches?${new URLSearchParams({ game, player, second_player })}`,
  );
  return items.filter(
    (match) =>
      !match.table &&
      new Date(match.created_at) >= new Date(created_at) &&
      (!title || titleOf(match) === title) &&
      same(seatsOf(match).sort(), seated),
  );
}

/** @returns {Promise<Shown | null>} */
async function load() {
  try {
    const [tournament, table] = await Promise.all([get(tournamentApi), get(tableApi)]);
    return { tournament, table, strays: await straysAt(tournament, table) };
  } catch (failure) {
    if (failure instanceof Refused && failure.problem.status === 404) return null;
    throw failure;
  }
}

const read = reader(load, (loaded) => (shown = loaded));

/** @param {Api.TournamentTable} table */
function forfeitForm(table) {
  const change = (/** @type {"PUT" | "DELETE"} */ method, /** @type {object | undefined} */ body) =>
    forfeiting.run(async () => {
      const answer = await send({ method, path: `${tableApi}/forfeit`, body }).finally(read);
      noShows = [];
      return upsetWords(answer);
    });
  const already = idsOf(table.forfeits);
  const named = noShows.filter((id) => idsOf(present(table)).includes(id));
  const submit = () => named.length > 0 && change("PUT", { players: [...already, ...named] });
  const beside =
    already.length > 0 && button(t("pairing-undo-forfeit"), () => change("DELETE", undefined));
  const action = named.length > 0 ? t("pairing-forfeit") : undefined;
  return form({ task: forfeiting, submit, action, beside }, () => [
    present(table).length > 0 &&
      fold(
        t("pairing-no-show"),
        choices(
          t("pairing-who-no-show"),
          optionsOf(present(table)),
          named,
          (ids) => (noShows = ids),
        ),
      ),
  ]);
}

/** @param {Shown} shown */
function attachmentForm({ table, strays }) {
  const seat = (/** @type {string} */ match, /** @type {string | null} */ at) =>
    attaching.run(async () => {
      const path = `${clubApi}/matches/${match}`;
      await send(await tryFirst({ method: "PATCH", path, body: { table: at } })).finally(read);
    });
  const stray = (/** @type {Match} */ { id, outcome, players, created_at }) =>
    h(
      "div.notice.line",
      h(
        "p",
        t("pairing-stray", {
          time: moment(created_at),
          result: resultWords(outcome, namesOf(players)),
        }),
      ),
      button(t("pairing-attach"), () => seat(id, table.id)),
    );
  const detach = (/** @type {string} */ id, /** @type {number} */ at) =>
    button(
      t("pairing-detach", { number: at + 1 }),
      () => confirm(t("pairing-detach-question")) && seat(id, null),
    );
  return form({ task: attaching }, () => [
    h("div.stack", strays.map(stray)),
    table.match_ids.length > 0 &&
      fold(t("pairing-wrong-game"), h("div.actions", table.match_ids.map(detach))),
  ]);
}

/** @param {Api.TournamentTable} table */
function verdict({ status, winners }) {
  /** @type {Record<string, string>} */
  const words = {
    waiting: t("pairing-waiting"),
    playing: t("pairing-playing"),
    finished:
      winners.length > 0 ? t("pairing-won", { name: namesIn(winners) }) : t("pairing-drawn"),
    walkover:
      winners.length > 0
        ? t("pairing-walkover", { name: namesIn(winners) })
        : t("pairing-nobody-came"),
    conflict: t("pairing-conflict"),
    cancelled: t("pairing-cancelled"),
  };
  return words[status];
}

/**
 * @param {Report} report
 * @param {Api.Me} me
 */
function view(report, me) {
  const back = h("a", { href: tournamentPage }, t("run-to-tournament"));
  if (!shown) {
    const words = t("pairing-missing");
    return [h("p.empty", words), h("p.links", back)];
  }
  const { tournament, table } = shown;
  const { status, match_ids } = table;
  const mayChange = may("scorer") && !tournament.closed_at;
  const game = (/** @type {string} */ id, /** @type {number} */ at) =>
    h(
      "a",
      { href: `${clubPage}/matches/${id}` },
      match_ids.length > 1 ? t("pairing-game", { number: at + 1 }) : t("pairing-the-game"),
    );
  const mayPlay = may("scorer") || idsOf(table.players).includes(me.player?.id ?? "");
  const running = `${clubPage}/matches/${match_ids.at(-1)}/table`;
  return [
    h("p.heading", h("b", tournament.name), h("span", t("common-round", { round: table.round }))),
    clock.face(),
    h("ol.pairings", tableCard(t("tourney-table", { table: table.number }), table)),
    verdict(table) && h("p.stage", verdict(table)),
    mayPlay &&
      status === "playing" &&
      h("a.button.primary", { href: running }, t("pairing-to-game")),
    mayPlay ? report.view(tournament, table) : h("p.empty", t("member-not-your-table")),
    tournament.closed_at && h("p.hint", t("tourney-closed")),
    mayChange && ["open", "walkover"].includes(status) && forfeitForm(table),
    mayChange && attachmentForm(shown),
    h("p.links", back, match_ids.map(game)),
  ];
}

export async function start() {
  const [me, club, titles] = await Promise.all([
    get("/v1/me"),
    get(clubApi),
    allByName(`${clubApi}/titles`),
    read(),
  ]);
  const report = new Report(tableId, titles, club.time_zone, read);
  mount(() => view(report, me));
  // A sign-in that has ended shuts the page by itself.
  const roundApi = () =>
    shown && ["open", "playing"].includes(shown.table.status)
      ? `${tournamentApi}/rounds/${shown.table.round}`
      : undefined;
  follow(() =>
    read().then(
      () => clock.read(roundApi()),
      () => {},
    ),
  );
}
