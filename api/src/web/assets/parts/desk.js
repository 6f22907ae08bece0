// One match that is being written to: its latest version, what has been typed for it, and the
// write that is on its way.

import { GAMES } from "../games/index.js";
import { Refused, all, clubApi, get, send } from "../lib/api.js";
import { choice } from "../lib/controls.js";
import { h, redraw } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { follow } from "../lib/live.js";
import { club, clubPage } from "../lib/session.js";
import { Draft } from "../lib/storage.js";
import { Outbox } from "../lib/task.js";
import { namesOf } from "../lib/words.js";
import { placingsEntry } from "./placings.js";

/** @import { Entry, Ruled } from "../games/entry.js" */
/** @import { Call } from "../lib/api.js" */
/** @import { Child } from "../lib/dom.js" */

/** @typedef {Ruled | (Api.OtherMatch & Partial<Record<"setup" | "rules" | "sheet" | "state", null>>)} Match */

/**
 * One way to change the match.
 * @typedef {{name: string, entry: Entry<any, any>, call: (built: any) => Call | Promise<Call>}} Tab
 */

const OVERTAKEN =
  "The match has changed meanwhile, perhaps on another phone. Look at it again before you send this.";

export class Desk {
  static id = location.pathname.split("/")[4] ?? "";
  static path = `${clubApi}/matches/${Desk.id}`;
  static page = `${clubPage}/matches/${Desk.id}`;

  /** @type {Draft<{tab: string, steps: Record<string, {draft: unknown, blank: string}>}>} */
  #typed;
  /** @type {Match | undefined} Newer than `match`, and held back while a write is under way. */
  #arrived;
  #shownStep = "";
  #spent = "";

  /**
   * @param {string} purpose Keeps one page's drafts from another's.
   * @param {Match} match
   * @param {(desk: Desk) => string | void} onWritten Gives what to say of it.
   */
  constructor(purpose, match, onWritten) {
    const name = `${club}/${match.id}/${purpose}`;
    this.match = match;
    this.#typed = new Draft(name, { tab: "", steps: {} });
    this.outbox = new Outbox(name, async (answer) => {
      try {
        this.#take(await answer);
        return onWritten(this);
      } catch (failure) {
        if (!(failure instanceof Refused) || failure.problem.status !== 409) throw failure;
        this.#take(await get(Desk.path));
        throw failure.problem.code === "stale_version"
          ? new Refused({ detail: OVERTAKEN })
          : failure;
      }
    });
  }

  get names() {
    return namesOf(this.match.players);
  }

  get game() {
    return GAMES[this.match.game];
  }

  /** Sends a write that a reload cut off, and keeps up with other phones. */
  open() {
    this.outbox.resume();
    follow(async () => {
      await get(Desk.path).then(
        (match) => this.#take(match),
        (failure) => (this.outbox.problem = failure.problem),
      );
      redraw();
    }, this.match.id);
  }

  /** @param {Match} match */
  #take(match) {
    if (match.version >= (this.#arrived ?? this.match).version) this.#arrived = match;
  }

  /** Call this first in a view. */
  catchUp() {
    if (this.outbox.busy) return;
    this.match = this.#arrived ?? this.match;
    delete this.#typed.value.steps[this.#spent];
    [this.#arrived, this.#spent] = [undefined, ""];
  }

  /** Drops what was typed into the form that is shown. */
  forgetTyped() {
    this.#spent = this.#shownStep;
  }

  /**
   * A call that is refused if the match is no longer as it is shown.
   * @param {Call["method"]} method
   * @param {string} below
   * @param {object} body
   * @returns {Call}
   */
  call(method, below, body) {
    return { method, path: Desk.path + below, body: { version: this.match.version, ...body } };
  }

  /**
   * A call that plays the stored log again, which also lifts a result that was entered by hand.
   * @param {unknown} setup
   */
  async replay(setup) {
    const { game, rules } = this.match;
    const moves = (await all(`${Desk.path}/moves`)).map(({ move }) => move);
    // A new play drops the settings that the old one brought itself. A trial shows which they are.
    const trial = await send(this.call("PUT", "/play?dry_run=true", { play: { game, setup } }));
    const own = Object.entries(rules ?? {}).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(trial.rules[name]),
    );
    return this.call("PUT", "/play", {
      play: { game, setup, rules: Object.fromEntries(own), moves },
    });
  }

  /** @returns {Tab[]} The ways to set the result by hand. */
  resultTabs() {
    const { match, game, names } = this;
    const { setup, players, outcome } = match;
    const title = "title" in match ? match.title : undefined;
    const result = (/** @type {object} */ part) =>
      this.call("PUT", "/result", { play: { game: match.game, title, ...part } });
    const placings = placingsEntry({
      seats: players.length,
      names,
      sides: setup ? game?.sides(setup) : undefined,
      outcome,
    });
    const tabs = [
      {
        name: "Placings",
        entry: placings,
        call: (/** @type {unknown} */ placings) => result({ placings }),
      },
    ];
    if (!game || match.game === "other" || !setup) return tabs;
    return [
      { name: "Sheet", entry: game.sheet(match, names), call: (sheet) => result({ sheet }) },
      ...tabs,
    ];
  }

  /**
   * The tabs, and the form of the chosen one.
   * @param {string} legend
   * @param {Tab[]} tabs
   * @param {Child} [beside] Further buttons.
   */
  view(legend, tabs, beside) {
    const typed = this.#typed.value;
    const tab = tabs.find(({ name }) => name === typed.tab) ?? tabs[0];
    if (!tab) return null;
    const { entry } = tab;
    this.#shownStep = entry.step;
    // A form that nobody has touched starts afresh from the match as it is now.
    let step = typed.steps[entry.step];
    const untouched = !step || JSON.stringify(step.draft) === step.blank;
    if (!step || untouched) step = typed.steps[entry.step] = { draft: entry.blank(), blank: "" };
    const { draft } = step;

    const send = (/** @type {unknown} */ built) => this.outbox.post(async () => tab.call(built));
    const options = {
      task: this.outbox,
      names: this.names,
      key: entry.step,
      action: entry.action,
      beside,
    };
    const shown = form(
      { ...options, docked: true, submit: () => send(entry.build?.(draft)) },
      (cause) => [
        h("h2", { tabindex: -1, "data-lead": true }, entry.title),
        h("div.stack", null, entry.fields(draft, { cause, send })),
      ],
    );
    if (untouched) step.blank = JSON.stringify(draft);
    this.#typed.save();

    const pick = (/** @type {string} */ name) => {
      typed.tab = name;
      Object.assign(this.outbox, { problem: null, news: "" });
    };
    const names = tabs.map(({ name }) => ({ value: name, label: name }));
    return [h("div.tabs", choice({ name: legend, hidden: true }, names, tab.name, pick)), shown];
  }
}
