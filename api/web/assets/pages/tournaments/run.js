// Running a tournament: its rounds, its entrants and its settings.

import { all, allByName, clubApi, get, patch, post, send } from "../../lib/api.js";
import { button, fold, menu } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { named, rich, t } from "../../lib/language.js";
import { follow } from "../../lib/live.js";
import { clubPage } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { Adjustments } from "../../parts/adjustments.js";
import { upsetWords } from "../../parts/upsets.js";
import { clockControls, readClock } from "./clock-controls.js";
import { closingForm } from "./closing.js";
import { Settings } from "./settings.js";
import { isKnockout, namesIn, reader, tableCard, tournamentApi, tournamentPage } from "./shared.js";
import { Wishes } from "./wishes.js";

/** @type {Api.Tournament} */
let tournament;
/** @type {Api.TournamentRound[]} */
let rounds = [];
/** @type {Api.Player[]} */
let players = [];
let wishes = new Wishes();
let latecomer = "";
/** @type {Settings} */
let settings;
const tasks = { round: new Task(), entrants: new Task() };
const adjustments = new Adjustments(tournamentApi);

const draft = () => rounds.find(({ status }) => status === "draft");

/** The round that the wishes are for. */
const nextNumber = () => draft()?.number ?? rounds.length + 1;

const read = reader(
  () =>
    Promise.all([
      get(tournamentApi),
      all(`${tournamentApi}/rounds`),
      allByName(`${clubApi}/players`),
      adjustments.load(),
    ]),
  (answers) => {
    const number = nextNumber();
    const wereMet = !tournament || wishes.areMet(tournament, draft());
    [tournament, rounds, players] = answers;
    const [areMet, hasMovedOn] = [
      wishes.areMet(tournament, rounds[number - 1]),
      number !== nextNumber(),
    ];
    // Wishes are never taken for another round. Those that are not yet paired outlast another's draft.
    if (hasMovedOn || (wereMet && !areMet)) wishes = new Wishes(draft());
    if (hasMovedOn && !wereMet && !areMet) {
      const detail = t("run-overtaken", { round: number });
      tasks.round.problem = { detail };
    }
  },
);

/**
 * Makes a change, and reads the tournament again whether or not it was refused.
 * @param {Task} task
 * @param {() => Promise<any>} work
 * @param {string} news
 */
const change = (task, work, news) => () =>
  task.run(async () => {
    const answer = await work().finally(read);
    return `${news} ${upsetWords(answer ?? {})}`.trim();
  });

/** @param {string} path */
const remove = (path) => send({ method: "DELETE", path });

/** @param {Api.TableConflict} conflict */
function conflictCard({ table, round, number, players, displaced, match_ids }) {
  const [names, count, instead] = [namesIn(players), players.length, namesIn(displaced)];
  const words = instead
    ? t("run-conflict", { names, count, table: number, round, instead })
    : t("run-conflict-nobody", { names, count, table: number, round });
  const detach = async () => {
    for (const id of match_ids) await patch(`${clubApi}/matches/${id}`, { table: null });
  };
  const letStand = change(
    tasks.round,
    () => post(`${tournamentApi}/tables/${table}/let-stand`),
    t("run-stands"),
  );
  const question = t("run-let-stand-question", { names, table: number, round });
  return h(
    "div.warnings.stack",
    h("p", words),
    h(
      "div.actions",
      button(t("run-replay"), change(tasks.round, detach, t("run-replayed"))),
      button(t("run-let-stand"), () => confirm(question) && letStand()),
    ),
  );
}

/** @param {Api.TournamentRound} round */
function pairings({ status, tables, byes, excused, absent, warnings }) {
  const card = (/** @type {Api.TournamentTable} */ table) => {
    const href = `${tournamentPage}/tables/${table.id}`;
    const link = h(
      "a.button",
      { href, "aria-label": t("tourney-open-table", { table: table.number }) },
      t("tourney-open"),
    );
    const title = [
      h("span", t("tourney-table", { table: table.number })),
      status !== "draft" && link,
    ];
    return tableCard(title, table);
  };
  const awaited = tables.filter(
    (table) => !["finished", "walkover", "cancelled"].includes(table.status),
  );
  const away = Object.entries({ no_table: byes, excused, absent });
  return [
    warnings.length > 0 &&
      h(
        "ul.warnings",
        warnings.map(({ message }) => h("li", message)),
      ),
    h("ol.pairings", (status === "draft" ? tables : awaited).map(card)),
    status === "draft" &&
      away.map(
        ([why, who]) =>
          who.length > 0 && h("p.hint", `${named("tourney-away", why)}: ${namesIn(who)}`),
      ),
  ];
}

/** @param {Api.TournamentRound} round */
function draftForm(round) {
  const path = `${tournamentApi}/rounds/${round.number}`;
  const task = tasks.round;
  const publish = change(
    task,
    () => post(`${path}/publish`),
    t("run-published", { round: round.number }),
  );
  const put = () => send({ method: "PUT", path, body: wishes.body(tournament) });
  const again = change(task, put, t("run-paired-again"));
  const isAsWished = wishes.areMet(tournament, round);
  const isOutdated = round.warnings.some(({ code }) => code === "draft_outdated");
  const beside = [
    button(
      t("common-delete"),
      change(task, () => remove(path), t("run-draft-deleted")),
    ),
    isAsWished
      ? !isOutdated && button(t("run-pair-again"), again)
      : button(t("run-discard"), () => (wishes = new Wishes(round))),
  ];
  const buttons =
    isAsWished && !isOutdated
      ? { submit: publish, action: t("run-publish") }
      : { submit: again, action: t("run-pair-again") };
  return form({ task, ...buttons, beside, key: "draft" }, () => [
    h("h2", t("run-draft", { round: round.number })),
    h("p.hint", t("run-draft-hint")),
    h("div.stack", pairings(round)),
    h("div.stack", wishes.view(tournament)),
    !isAsWished && h("p.notice", t("run-draft-outdated")),
  ]);
}

function nextRoundForm() {
  const { status, format, pairing, conflicts, winners } = tournament;
  const [number, last] = [rounds.length + 1, rounds.at(-1)];
  const open = rounds.filter((round) => round.status === "published");
  const needsNoResults = format === "round_robin" || pairing === "mix";
  const canPair = number <= tournament.rounds && (open.length === 0 || needsNoResults);
  const pair = () => post(`${tournamentApi}/rounds`, { ...wishes.body(tournament), number });
  const takeBack = change(
    tasks.round,
    () => remove(`${tournamentApi}/rounds/${number - 1}`),
    t("run-taken-back"),
  );
  const isUnplayed =
    !tournament.closed_at && last?.tables.every(({ match_ids }) => match_ids.length === 0);
  const beside = [
    isUnplayed &&
      button(
        t("run-take-back", { round: number - 1 }),
        () => confirm(t("run-take-back-question")) && takeBack(),
      ),
    status === "finished" &&
      h(
        "a.button",
        { href: `${clubPage}/new-tournament?after=${tournament.id}` },
        t("run-next-stage"),
      ),
  ];
  const action = canPair ? t("run-pair", { round: number }) : undefined;
  const submit = change(tasks.round, pair, "");
  const ending =
    winners.length > 0
      ? t("tourney-won-by", { names: namesIn(winners), count: winners.length })
      : t("tourney-no-winner");
  return form({ task: tasks.round, submit, action, beside, key: "next" }, () => [
    status === "finished" && h("p.stage.crowned", ending),
    h("div.stack", conflicts.map(conflictCard)),
    h(
      "div.stack",
      open.map((round) =>
        h("div.stack", h("h2", t("run-unfinished", { round: round.number })), pairings(round)),
      ),
    ),
    canPair &&
      h(
        "div.stack",
        h("h2", t("common-round-of", { round: number, rounds: tournament.rounds })),
        wishes.view(tournament),
      ),
  ]);
}

function entrantsForm() {
  const { entrants } = tournament;
  const [task, isOver] = [tasks.entrants, tournament.status === "finished"];
  const enter = (/** @type {string} */ player) => post(`${tournamentApi}/entrants`, { player });
  const row = (/** @type {Api.TournamentEntrant} */ { seed, player: { id, name }, withdrawn }) => {
    const withdraw = change(
      task,
      () => remove(`${tournamentApi}/entrants/${id}`),
      t("run-withdrawn", { name }),
    );
    const [words, about, act] = withdrawn
      ? [
          t("run-bring-back"),
          t("run-bring-back-named", { name }),
          change(task, () => enter(id), t("run-back", { name })),
        ]
      : [
          t("run-withdraw"),
          t("run-withdraw-named", { name }),
          () => confirm(t("run-withdraw-question", { name })) && withdraw(),
        ];
    // Bringing someone back may take back their walkovers, so it outlasts the end.
    const isOffered = withdrawn ? !tournament.closed_at : !isOver;
    return h(
      "li.line",
      h("span", `${seed}. ${name}`),
      isOffered && button(words, act, { "aria-label": about }),
    );
  };
  const others = players.filter(
    ({ id, archived }) => !archived && !entrants.some(({ player }) => player.id === id),
  );
  const chosen = isOver ? undefined : others.find(({ id }) => id === latecomer);
  const options = [
    { value: "", label: t("run-choose-player") },
    ...others.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const submit = change(task, () => enter(latecomer), t("run-entered", { name: chosen?.name }));
  return form({ task, submit, action: chosen && t("run-enter", { name: chosen.name }) }, () => [
    h("ul.rows.card", entrants.map(row)),
    !isOver && menu(t("run-late-entry"), options, chosen?.id ?? "", (id) => (latecomer = id)),
    !isOver &&
      h(
        "p.hint",
        rich("run-newcomer", {
          link: h("a", { href: `${clubPage}/manage/players` }, t("run-newcomer-link")),
        }),
      ),
  ]);
}

function view() {
  const pending = draft();
  return [
    h("h2", tournament.name),
    h(
      "p.links",
      h("a", { href: tournamentPage }, t("run-to-tournament")),
      tournament.rounds_published > 0 &&
        h("a", { href: `${tournamentPage}/slips` }, t("run-print")),
    ),
    clockControls(),
    pending ? draftForm(pending) : nextRoundForm(),
    closingForm(tournament, read),
    fold(t("organise-entrants", { count: tournament.entrants.length }), entrantsForm()),
    !isKnockout(tournament.format) &&
      fold(
        t("adjustments-heading"),
        adjustments.view(
          tournament.entrants.map(({ player }) => player),
          t("run-no-adjustments"),
          !tournament.closed_at,
        ),
      ),
    fold(t("run-settings"), settings.view(tournament)),
  ];
}

export async function start() {
  await read();
  // The clock stands above the other controls, which would move if it came later.
  await readClock(rounds);
  settings = new Settings(tournament, read);
  mount(view);
  // A tournament that is deleted elsewhere stays as it was shown, and the next change is refused.
  follow(() =>
    read().then(
      () => readClock(rounds),
      () => {},
    ),
  );
}
