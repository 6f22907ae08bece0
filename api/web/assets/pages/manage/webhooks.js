// Where the club's news is posted: its chat, or an app.

import { Refused, all, clubApi, get, post, send } from "../../lib/api.js";
import { button, card, choice, choices, field, fold } from "../../lib/controls.js";
import { h, mount, redraw } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { moment, named, t } from "../../lib/language.js";
import { Task } from "../../lib/task.js";
import { secretField } from "../../parts/secret.js";

const WEBHOOKS = `${clubApi}/webhooks`;
const DELIVERIES_SHOWN = 10;
const REFRESH_MS = 15_000;

/** @type {{value: Api.WebhookFormat, label: string}[]} */
const FORMATS = [
  { value: "discord", label: "Discord" },
  { value: "slack", label: "Slack" },
  { value: "standard", label: t("webhooks-app") },
];

/** @type {{value: Api.WebhookEventType, label: string}[]} */
const EVENTS = [
  { value: "result.entered", label: t("webhooks-results") },
  { value: "result.corrected", label: t("webhooks-corrections") },
  { value: "result.voided", label: t("webhooks-voided") },
  { value: "season.closed", label: t("webhooks-seasons") },
  { value: "round.published", label: t("webhooks-pairings") },
  { value: "tournament.finished", label: t("webhooks-winners") },
  { value: "import.finished", label: t("webhooks-imports") },
];

const draft = {
  task: new Task(),
  url: "",
  format: /** @type {Api.WebhookFormat} */ ("discord"),
  events: EVENTS.map(({ value }) => value),
};

/** @type {{webhook: Api.Webhook, deliveries: Api.Delivery[]}[]} */
let listed = [];
/** @type {Map<string, Task>} By the webhook's id. */
const tasks = new Map();
/** @type {Api.Webhook | undefined} */
let made;

/**
 * @param {{value: string, label: string}[]} options
 * @param {string} wanted
 */
const nameOf = (options, wanted) => options.find(({ value }) => value === wanted)?.label;

/** @param {Api.Delivery} delivery */
const outcomeWords = ({ outcome, status }) => named("webhooks-outcome", outcome, { status });

async function load() {
  const withDeliveries = async (/** @type {Api.Webhook} */ webhook) => {
    const page = await get(`${WEBHOOKS}/${webhook.id}/deliveries?limit=${DELIVERIES_SHOWN}`);
    return { webhook, deliveries: page.items };
  };
  listed = await Promise.all((await all(WEBHOOKS)).map(withDeliveries));
}

/** @returns {Promise<string>} */
async function add() {
  const { url, format, events } = draft;
  /** @type {Api.Webhook} */
  const added = await post(WEBHOOKS, { url, format, events });
  if (format === "standard" && !added.secret) {
    // The answer with the secret was lost on the way, and a repeat does not give it again.
    await send({ method: "DELETE", path: `${WEBHOOKS}/${added.id}` });
    return add();
  }
  [made, draft.url] = [added, ""];
  await load();
  return t("webhooks-added");
}

/** Asks first about a URL that the club posts to already. A second one is how a secret is changed. */
async function addUnlessRepeated() {
  await load();
  const wanted = new URL(draft.url).href.replace(/#.*/, "");
  const isRepeat = listed.some(({ webhook }) => webhook.url === wanted);
  return isRepeat && !confirm(t("webhooks-repeat-question")) ? "" : add();
}

function addingForm() {
  const { task, url, format, events } = draft;
  const submit = () => task.run(addUnlessRepeated);
  return form({ task, action: t("webhooks-add"), submit }, (cause) => [
    h(
      "div.fill",
      choice(t("webhooks-post-to"), FORMATS, format, (chosen) => (draft.format = chosen)),
    ),
    field(t("webhooks-url"), url, (typed) => (draft.url = typed), {
      type: "url",
      required: true,
      maxlength: 2000,
      autocomplete: "off",
      hint: t("webhooks-url-hint"),
    }),
    cause.about(/^\/url/),
    choices(t("webhooks-announce"), EVENTS, events, (chosen) => (draft.events = chosen)),
    cause.about(/^\/events/),
  ]);
}

/** @param {Api.Webhook} webhook */
function stateWords({ paused_at, retry_at, failures: count }) {
  if (paused_at) return t("webhooks-paused", { time: moment(paused_at), count });
  return retry_at && t("webhooks-failing", { count, time: moment(retry_at) });
}

/** @param {Api.Delivery} delivery */
const deliveryRow = (delivery) =>
  h(
    "li.line",
    { "data-key": delivery.id },
    h(
      "span",
      nameOf(EVENTS, delivery.event) ?? t("webhooks-test"),
      h("small", moment(delivery.created_at)),
    ),
    h("span", outcomeWords(delivery)),
  );

/** @param {(typeof listed)[number]} entry */
function webhookCard({ webhook, deliveries }) {
  const { id, url, format, events, failures } = webhook;
  const [path, task] = [`${WEBHOOKS}/${id}`, tasks.get(id) ?? new Task()];
  tasks.set(id, task);
  /** @param {() => Promise<string | void>} work */
  const act = (work) => task.run(() => work().finally(load));
  const test = () =>
    act(async () => {
      /** @type {Api.Delivery} */
      const delivery = await send({ method: "POST", path: `${path}/test`, slow: true });
      const detail = t("webhooks-tested", { outcome: outcomeWords(delivery) });
      if (delivery.outcome !== "delivered") throw new Refused({ detail });
      return detail;
    });
  const resume = (/** @type {boolean} */ skip) => () =>
    act(() => post(`${path}/resume?skip_missed=${skip}`).then(() => t("webhooks-resumed")));
  // The rest of a chat's URL lets anyone post there, so it stays off the screen.
  const title = t("webhooks-title", {
    format: nameOf(FORMATS, format) ?? format,
    host: new URL(url).host,
  });
  const remove = () =>
    confirm(t("webhooks-delete-question", { title })) &&
    act(() => send({ method: "DELETE", path }));
  const beside = [
    button(t("webhooks-send-test"), test),
    failures > 0 && button(t("webhooks-resume"), resume(false)),
    failures > 0 && button(t("webhooks-resume-skipping"), resume(true)),
    button(t("common-delete"), remove),
  ];
  const last = deliveries.find(({ event }) => event !== "webhook.test");
  const wasLeftOut = format !== "standard" && [400, 413].includes(last?.status ?? 0);
  const state = stateWords(webhook) || (wasLeftOut && t("webhooks-left-out"));
  const secret = made?.id === id && format === "standard" && made.secret;
  return card(
    title,
    form({ task, beside, key: id }, () => [
      h("p.hint", events.map((event) => nameOf(EVENTS, event) ?? event).join(", ")),
      state && h("p.assumed", state),
      secret && secretField(t("webhooks-secret"), secret),
      fold(
        t("webhooks-deliveries"),
        deliveries.length > 0
          ? h("ul.rows", deliveries.map(deliveryRow))
          : h("p", t("webhooks-no-deliveries")),
      ),
    ]),
  );
}

export async function start() {
  await load();
  mount(() => [
    listed.length === 0 && h("p.empty", t("webhooks-none")),
    listed.map(webhookCard),
    h("h2", t("webhooks-new")),
    addingForm(),
  ]);
  // A reading that fails leaves the last one on the page.
  setInterval(() => document.hidden || load().then(redraw, () => {}), REFRESH_MS);
}
