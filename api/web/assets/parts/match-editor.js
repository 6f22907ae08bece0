// One match that is being written to: its latest version, what has been typed for it, and the
// entry that is on its way.

import { Refused, get } from "../lib/api.js";
import { button, choice } from "../lib/controls.js";
import { h, redraw } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { t } from "../lib/language.js";
import { follow } from "../lib/live.js";
import { same } from "../lib/merge.js";
import { Outbox } from "../lib/outbox.js";
import { club } from "../lib/session.js";
import { Draft } from "../lib/storage.js";
import { namesIn, upTo } from "../lib/words.js";
import { cameBack } from "./came-back.js";
import { Haste } from "./haste.js";
import { matchApi, seatsOf } from "./match.js";
import { isNothingToSave, secondThoughts } from "./second-thoughts.js";
import { changeList, loadStory } from "./story.js";
import { carried, caughtUp, fresh, isTouched } from "./typed.js";
import { askIfUpsetting } from "./upsets.js";

/** @import { Call } from "../lib/api.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Unsent } from "../lib/outbox.js" */
/** @import { Match, Tab } from "./match.js" */
/** @import { Story } from "./story.js" */
/** @import { Typed } from "./typed.js" */

const OVERTAKEN = t("editor-overtaken");

/** The actions of a history that enter or take back some of the play. */
const PLAYED = ["created", "moves_added", "undone", "play_replaced", "result_set"];

/** Lets column heads stick below the question, whose height depends on its words. */
function measureQuestion() {
  const height = document.querySelector(".asked")?.getBoundingClientRect().height ?? 0;
  document.documentElement.style.setProperty("--asked", `${Math.floor(height)}px`);
}

export class MatchEditor {
  haste = new Haste();
  /** @type {Unsent | undefined} The last entry that this page has saved. */
  lastSaved;
  /** @type {string[]} The first of these tabs that there is opens, until one is chosen. */
  opensOn = [];
  /** @type {Draft<number>} The last version that this browser made, on any visit. */
  #own;
  /** @type {Draft<{tab: string, typed: Record<string, Typed>}>} What is typed, by tab. */
  #draft;
  /** @type {Match} The latest version. `match` lags behind it while an entry is on its way. */
  #latest;
  /** @type {Story | undefined} */
  #story;
  #isLoadingStory = false;
  /** The versions after this one came from elsewhere, and were not on the screen before. */
  #known;
  /** The version that this page's last entry made. */
  #written = 0;
  /** @type {string | undefined} The tab whose entry has been saved. */
  #spent;
  /** @type {[string, Typed] | undefined} A tab, and what it is to open on next. */
  #offered;

  /**
   * @param {string} purpose Keeps one page's drafts from another's.
   * @param {Match} match
   * @param {(entry: Unsent, saved: Match) => Promise<string | void>} onWritten Gives what to say of it.
   */
  constructor(purpose, match, onWritten) {
    const name = `${match.id}/${purpose}`;
    this.match = this.#latest = match;
    this.#known = match.version;
    this.#draft = new Draft(`${club}/${name}/typed`, { tab: "", typed: {} });
    this.#own = new Draft(`${club}/${match.id}/written`, 0);
    for (const typed of Object.values(this.#typed)) typed.cameBack ??= this.#draft.typedAt;
    this.outbox = new Outbox(name, async (answer, entry) => {
      const saved = await this.#orOvertaken(answer);
      this.#take(saved);
      this.#written = (Object(entry.call.body).version ?? saved.version - 1) + 1;
      this.#spent = entry.typed?.tab;
      this.#own.save((this.#own.value = this.#written));
      this.lastSaved = entry;
      return onWritten(entry, saved);
    });
  }

  get #typed() {
    return this.#draft.value.typed;
  }

  /** Sends an entry that a reload cut off, and keeps up with other phones. */
  open() {
    addEventListener("scroll", measureQuestion);
    this.outbox.resume(({ tab, typed }) => {
      this.#draft.value.tab = tab;
      this.#typed[tab] = typed;
    });
    follow(async () => {
      try {
        const match = await get(matchApi);
        // Another's change is shown together with the words for it.
        if (match.version > this.#latest.version && !this.outbox.busy) await this.readStory();
        this.#take(match);
      } catch (failure) {
        if (!(failure instanceof Refused)) throw failure;
        this.outbox.problem = failure.problem;
      }
      redraw();
    }, this.match.id);
  }

  /** @param {Match} match */
  #take(match) {
    if (match.version >= this.#latest.version) this.#latest = match;
  }

  /**
   * @template T
   * @param {Promise<T>} work
   */
  async #orOvertaken(work) {
    try {
      return await work;
    } catch (failure) {
      if (!(failure instanceof Refused) || failure.problem.status !== 409) throw failure;
      await this.readStory();
      throw failure.problem.code === "stale_version" ? new Refused({ detail: OVERTAKEN }) : failure;
    }
  }

  async readStory() {
    const story = await loadStory();
    if (story.match.version >= (this.#story?.match.version ?? 0)) this.#story = story;
    this.#take(story.match);
    return story;
  }

  /** Reads a change that this page has made beside the outbox, and that is therefore no news. */
  async takeOwnChange() {
    const { match } = await this.readStory();
    this.#known = this.#written = match.version;
  }

  /** The latest story that is at hand. If it lags behind `match`, a newer one is fetched. */
  get story() {
    if ((this.#story?.match.version ?? 0) < this.match.version && !this.#isLoadingStory) {
      this.#isLoadingStory = true;
      void this.readStory().then(
        () => {
          this.#isLoadingStory = false;
          redraw();
        },
        (failure) => (this.outbox.problem = failure.problem),
      );
    }
    return this.#story;
  }

  /** Whether the match has changed elsewhere since this page's last entry, or since it opened. */
  get hasNews() {
    return this.match.version > this.#known;
  }

  /** The last change to the play, if it was made elsewhere. */
  get theirs() {
    const last = this.#story?.changes.filter(({ entry }) => PLAYED.includes(entry.action)).at(-1);
    return last && last.entry.version > this.#own.value ? last : undefined;
  }

  /** Call this first in a view. */
  catchUp() {
    if (this.outbox.busy) return;
    if (this.#latest.version > this.match.version) {
      this.haste.begin();
      this.#known = Math.max(this.match.version, this.#written);
      if (this.#latest.version > this.#known) this.outbox.news = "";
    }
    this.match = this.#latest;
    if (this.#spent) delete this.#typed[this.#spent];
    const [name, offered] = this.#offered ?? [];
    const typed = name && this.#typed[name];
    if (name && offered && !(typed && isTouched(typed))) this.#typed[name] = offered;
    if (name) this.#draft.value.tab = name;
    this.#spent = this.#offered = undefined;
  }

  /**
   * Opens a tab on other figures than its blank ones, unless something is typed there.
   * @param {Match} match
   * @param {Tab} tab
   * @param {unknown} value
   */
  offer(match, tab, value) {
    this.#offered = [tab.name, fresh(match, tab, value)];
  }

  /**
   * @param {string} what
   * @param {() => Call | Promise<Call>} call
   * @param {{tab: string, typed: Typed}} [input]
   */
  post(what, call, input) {
    const { players } = this.match;
    const prepare = async () => askIfUpsetting(this.match, await call());
    const about = t("outbox-about", { what, names: upTo(players.length).map(namesIn(this.match)) });
    return this.outbox.post(about, () => this.#orOvertaken(prepare()), input);
  }

  /**
   * The ways out for a draft that the match has moved on from. The button that sent it keeps its
   * place, so that a tap which was on its way there meets none of them.
   * @param {Typed} typed
   * @param {Tab} tab Of the draft's version.
   * @param {Tab | undefined} now
   */
  #waysOut(typed, tab, now) {
    const { match } = this;
    const settle = (/** @type {Typed | null} */ kept) => () => {
      if (kept) this.#typed[tab.name] = kept;
      else delete this.#typed[tab.name];
      this.#known = match.version;
      this.outbox.problem = null;
    };
    const isDue = now?.entry.step === typed.step && (now.entry.isStillDue?.(typed.value) ?? true);
    const keep = now && (isDue ? t("common-keep-mine") : now.entry.adopt);
    const mayReplace = !isDue && !match.voided && same(seatsOf(match), seatsOf(typed.match));
    const replacing = mayReplace && tab.entry.build && tab.replacing?.(match);
    const replace = () =>
      replacing &&
      this.post(tab.entry.title, () => replacing(tab.entry.build?.(typed.value)), {
        tab: tab.name,
        typed,
      });
    const resting = { disabled: this.haste.isOn };
    const ways = h(
      "div.actions",
      button(t("common-discard-mine"), settle(null), resting),
      replacing && button(t("editor-replace"), replace, resting),
      keep && button(keep, settle(carried(typed, match, now)), resting),
    );
    const { action } = tab.entry;
    return [ways, action && button(action, () => {}, { class: "primary", disabled: true })];
  }

  /**
   * @param {Typed} typed
   * @param {Tab} tab
   * @param {string} title
   * @param {unknown} built
   */
  #send(typed, tab, title, built) {
    if (isNothingToSave(typed, tab)) {
      // The second half of a double tap leaves "Saved" standing.
      if (this.haste.isOn && this.outbox.news) return;
      const detail = t("editor-nothing-to-save");
      void this.outbox.run(() => Promise.reject(new Refused({ detail })));
      return;
    }
    const questions = [secondThoughts(this, typed, tab, built), tab.entry.question?.(typed.value)];
    if (questions.every((question) => !question || confirm(question)))
      void this.post(title, () => tab.call(built), { tab: tab.name, typed });
  }

  /** @param {number} version @param {string} words */
  #happenedSince(version, words) {
    const changes = this.story?.changes.filter(({ entry }) => entry.version > version) ?? [];
    return h("div.notice.stack", h("p.title", words), changeList(changes));
  }

  /**
   * @param {Typed} typed
   * @param {Tab} tab Of the draft's version.
   * @param {Tab | undefined} now
   * @param {Child} beside
   */
  #form(typed, tab, now, beside) {
    const { entry, name } = tab;
    const isOvertaken = typed.match.version !== this.match.version && !this.outbox.sending;
    const title = entry.titleFor?.(typed.value) ?? entry.title;
    const send = (/** @type {unknown} */ built) =>
      isOvertaken || this.#send(typed, tab, title, built);
    const since = Math.min(this.#known, isTouched(typed) && entry.merges ? typed.since : Infinity);
    const notice = isOvertaken
      ? this.#happenedSince(typed.match.version, t("editor-moved-on"))
      : since < this.match.version && this.#happenedSince(since, t("editor-elsewhere"));
    const options = {
      task: this.outbox,
      names: namesIn(typed.match),
      key: entry.step,
      docked: true,
      action: isOvertaken ? undefined : entry.action,
      beside: isOvertaken ? this.#waysOut(typed, tab, now) : beside,
      submit: () => entry.action && send(entry.build?.(typed.value)),
    };
    const isBack = !isOvertaken && isTouched(typed) && !this.outbox.busy;
    // "Saved" must not stand under figures that are not.
    if (isBack) this.outbox.news = "";
    return form(options, (cause) => [
      h("div", { role: "status" }, notice),
      isBack && !!typed.cameBack && cameBack(typed.cameBack, () => delete this.#typed[name]),
      h("h2.asked", { tabindex: -1, "data-lead": true, "aria-describedby": "news" }, title),
      h("div.stack", null, entry.fields(typed.value, { cause, send })),
    ]);
  }

  /**
   * The tabs, and the form of the chosen one. Null if there is no tab and no draft to settle.
   * @param {string} legend
   * @param {(match: Match) => Tab[]} tabsOf
   * @param {Child} [beside] Further buttons.
   */
  view(legend, tabsOf, beside) {
    const { match } = this;
    const tabs = tabsOf(match);
    const touched = () => Object.entries(this.#typed).filter(([, typed]) => isTouched(typed));
    const open = [...touched().map(([name]) => name), ...tabs.map(({ name }) => name)];
    const wanted = [this.#draft.value.tab, ...this.opensOn];
    const name = wanted.find((name) => open.includes(name)) ?? tabs[0]?.name ?? "";
    const now = tabs.find((tab) => tab.name === name);
    let typed = this.#typed[name];
    if (typed && typed.match.version !== match.version)
      typed = isTouched(typed) ? caughtUp(typed, match, now) : undefined;
    typed ??= now && fresh(match, now);
    if (typed) this.#typed[name] = typed;
    if (typed && isTouched(typed)) this.#draft.value.tab = name;

    const held = this.outbox.sending?.typed?.tab ?? this.#spent;
    const kept = touched().filter(([name]) => name !== held);
    this.#draft.save({ tab: this.#draft.value.tab, typed: Object.fromEntries(kept) });

    const isCurrent = typed?.match.version === match.version;
    const tab = isCurrent ? now : typed && tabsOf(typed.match).find((tab) => tab.name === name);
    if (!typed || !tab) return null;
    const pick = (/** @type {string} */ name) => {
      this.#draft.value.tab = name;
      if (!this.outbox.busy) Object.assign(this.outbox, { problem: null, news: "" });
    };
    const names = tabs.map(({ name, label }) => ({ value: name, label }));
    const chooser =
      legend && names.length > 0 && choice({ name: legend, hidden: true }, names, name, pick);
    return [h("div.tabs", null, chooser), this.#form(typed, tab, now, beside)];
  }
}
