// Running a tournament: its rounds, its entrants and its settings.

import { all, allByName, clubApi, get, patch, post, send } from "../../lib/api.js";
import { button, fold, menu } from "../../lib/controls.js";
import { h, mount } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { follow } from "../../lib/live.js";
import { clubPage } from "../../lib/session.js";
import { Task } from "../../lib/task.js";
import { count } from "../../lib/words.js";
import { Settings } from "./settings.js";
import { namesIn, reader, tableCard, tournamentApi, tournamentPage } from "./shared.js";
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

const draft = () => rounds.find(({ status }) => status === "draft");

/** The round that the wishes are for. */
const nextNumber = () => draft()?.number ?? rounds.length + 1;

const read = reader(
  () =>
    Promise.all([
      get(tournamentApi),
      all(`${tournamentApi}/rounds`),
      allByName(`${clubApi}/players`),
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
      const detail = `The rounds have changed, and your changes for round ${number} are not in them.`;
      tasks.round.problem = { detail };
    }
  },
);

/**
 * Makes a change, and reads the tournament again whether or not it was refused.
 * @param {Task} task
 * @param {() => Promise<unknown>} work
 * @param {string} news
 */
const change = (task, work, news) => () =>
  task.run(async () => {
    await work().finally(read);
    return news;
  });

/** @param {string} path */
const remove = (path) => send({ method: "DELETE", path });

/** @param {Api.TableConflict} conflict */
function conflictCard({ table, round, number, players, displaced, match_ids }) {
  const instead = displaced.length > 0 ? `${namesIn(displaced)} should have` : "nobody should have";
  const detach = async () => {
    for (const id of match_ids) await patch(`${clubApi}/matches/${id}`, { table: null });
  };
  const letStand = () => post(`${tournamentApi}/tables/${table}/let-stand`);
  return h(
    "div.warnings.stack",
    h(
      "p",
      `${namesIn(players)} played at table ${number} of round ${round}. After a correction, ${instead} been there.`,
    ),
    h(
      "div.actions",
      button(
        "Play it again",
        change(tasks.round, detach, "The table is open again. Its games stay in the club’s book."),
      ),
      button("Let it stand", change(tasks.round, letStand, "The games stand.")),
    ),
  );
}

/** @param {Api.TournamentRound} round */
function pairings({ status, tables, byes, excused, absent, warnings }) {
  const card = (/** @type {Api.TournamentTable} */ table) => {
    const href = `${tournamentPage}/tables/${table.id}`;
    const link = h("a.button", { href, "aria-label": `Open table ${table.number}` }, "Open");
    const title = [h("span", `Table ${table.number}`), status !== "draft" && link];
    return tableCard(title, table);
  };
  const awaited = tables.filter(
    (table) => !["finished", "walkover", "cancelled"].includes(table.status),
  );
  const away = Object.entries({ "No table": byes, Excused: excused, Absent: absent });
  return [
    warnings.length > 0 &&
      h(
        "ul.warnings",
        warnings.map(({ message }) => h("li", message)),
      ),
    h("ol.pairings", (status === "draft" ? tables : awaited).map(card)),
    status === "draft" &&
      away.map(([what, who]) => who.length > 0 && h("p.hint", `${what}: ${namesIn(who)}`)),
  ];
}

/** @param {Api.TournamentRound} round */
function draftForm(round) {
  const path = `${tournamentApi}/rounds/${round.number}`;
  const task = tasks.round;
  const publish = change(
    task,
    () => post(`${path}/publish`),
    `Round ${round.number} is published.`,
  );
  const put = () => send({ method: "PUT", path, body: wishes.body(tournament) });
  const again = change(task, put, "Paired again.");
  const isAsWished = wishes.areMet(tournament, round);
  const beside = [
    button(
      "Delete",
      change(task, () => remove(path), "The draft is deleted."),
    ),
    isAsWished
      ? button("Pair again", again)
      : button("Discard my changes", () => (wishes = new Wishes(round))),
  ];
  const buttons = isAsWished
    ? { submit: publish, action: "Publish" }
    : { submit: again, action: "Pair again" };
  return form({ task, ...buttons, beside, key: "draft" }, () => [
    h("h2", `Round ${round.number}: a draft`),
    h("p.hint", "Only owners see it until you publish it."),
    h("div.stack", pairings(round)),
    h("div.stack", wishes.view(tournament)),
    !isAsWished && h("p.notice", "The draft does not have these changes yet."),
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
    "Taken back.",
  );
  const isUnplayed = last?.tables.every(({ match_ids }) => match_ids.length === 0);
  const beside = [
    isUnplayed &&
      button(
        `Take back round ${number - 1}`,
        () => confirm("Players have seen it. Take it back?") && takeBack(),
      ),
    status === "finished" &&
      h(
        "a.button",
        { href: `${clubPage}/new-tournament?after=${tournament.id}` },
        "Set up the next stage",
      ),
  ];
  const action = canPair ? `Pair round ${number}` : undefined;
  const submit = change(tasks.round, pair, "");
  const ending = winners.length > 0 ? `Won by ${namesIn(winners)}` : "Finished, with no winner";
  return form({ task: tasks.round, submit, action, beside, key: "next" }, () => [
    status === "finished" && h("p.stage.crowned", ending),
    h("div.stack", conflicts.map(conflictCard)),
    h(
      "div.stack",
      open.map((round) =>
        h("div.stack", h("h2", `Round ${round.number}: still to finish`), pairings(round)),
      ),
    ),
    canPair &&
      h("div.stack", h("h2", `Round ${number} of ${tournament.rounds}`), wishes.view(tournament)),
  ]);
}

function entrantsForm() {
  const { entrants } = tournament;
  const task = tasks.entrants;
  const enter = (/** @type {string} */ player) => post(`${tournamentApi}/entrants`, { player });
  const row = (/** @type {Api.TournamentEntrant} */ { seed, player: { id, name }, withdrawn }) => {
    const withdraw = change(
      task,
      () => remove(`${tournamentApi}/entrants/${id}`),
      `${name} has withdrawn.`,
    );
    const [words, act] = withdrawn
      ? ["Bring back", change(task, () => enter(id), `${name} is back.`)]
      : ["Withdraw", () => confirm(`Withdraw ${name}?`) && withdraw()];
    return h(
      "li.line",
      h("span", `${seed}. ${name}`),
      button(words, act, { "aria-label": `${words} ${name}` }),
    );
  };
  const others = players.filter(
    ({ id, archived }) => !archived && !entrants.some(({ player }) => player.id === id),
  );
  const chosen = others.find(({ id }) => id === latecomer);
  const options = [
    { value: "", label: "Choose a player" },
    ...others.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const submit = change(task, () => enter(latecomer), `${chosen?.name} has entered.`);
  return form({ task, submit, action: chosen && `Enter ${chosen.name}` }, () => [
    h("ul.rows.card", entrants.map(row)),
    menu("Late entry", options, chosen?.id ?? "", (id) => (latecomer = id)),
    h(
      "p.hint",
      "Someone new? ",
      h("a", { href: `${clubPage}/manage/players` }, "Add them to the club"),
      " first.",
    ),
  ]);
}

function view() {
  const pending = draft();
  return [
    h("h2", tournament.name),
    h(
      "p.links",
      h("a", { href: tournamentPage }, "Pairings and standings"),
      tournament.rounds_published > 0 &&
        h("a", { href: `${tournamentPage}/slips` }, "Print the round"),
    ),
    pending ? draftForm(pending) : nextRoundForm(),
    fold(count(tournament.entrants.length, "entrant"), entrantsForm()),
    fold("Settings", settings.view(tournament)),
  ];
}

export async function start() {
  await read();
  settings = new Settings(tournament, read);
  mount(view);
  // A tournament that is deleted elsewhere stays as it was shown, and the next change is refused.
  follow(() => read().catch(() => {}));
}
