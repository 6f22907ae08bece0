// Where the club's news is posted: its chat, or an app.

import { all, clubApi, get, post, send } from "../../lib/api.js";
import { button, card, choice, choices, field, fold } from "../../lib/controls.js";
import { h, mount, redraw } from "../../lib/dom.js";
import { form } from "../../lib/form.js";
import { Task } from "../../lib/task.js";
import { count, moment } from "../../lib/words.js";
import { secretField } from "../../parts/secret.js";

const WEBHOOKS = `${clubApi}/webhooks`;
const DELIVERIES_SHOWN = 10;
const REFRESH_MS = 15_000;

/** @type {{value: Api.WebhookFormat, label: string}[]} */
const FORMATS = [
  { value: "discord", label: "Discord" },
  { value: "slack", label: "Slack" },
  { value: "standard", label: "An app" },
];

/** @type {{value: Api.WebhookEventType, label: string}[]} */
const EVENTS = [
  { value: "result.entered", label: "Results" },
  { value: "result.corrected", label: "Corrections" },
  { value: "result.voided", label: "Withdrawn results" },
  { value: "season.closed", label: "Closed seasons" },
  { value: "round.published", label: "Pairings" },
  { value: "tournament.finished", label: "Tournament winners" },
  { value: "import.finished", label: "Imports" },
];

/** @type {Record<string, string>} */
const OUTCOMES = {
  delivered: "Delivered",
  rejected: "Turned down",
  timed_out: "No answer in time",
  unreachable: "Could not be reached",
  tls_failed: "No secure connection",
  not_allowed: "This server may not post to that address",
  pending: "No outcome yet",
};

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
const outcomeWords = ({ outcome, status }) =>
  `${OUTCOMES[outcome] ?? outcome}${outcome === "rejected" ? ` with the status ${status}` : ""}`;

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
  return "Added. Send a test to see that it works.";
}

function addingForm() {
  const { task, url, format, events } = draft;
  return form({ task, action: "Add the webhook", submit: () => task.run(add) }, (cause) => [
    h(
      "div.fill",
      choice("Post to", FORMATS, format, (chosen) => (draft.format = chosen)),
    ),
    field("The webhook’s URL", url, (typed) => (draft.url = typed), {
      type: "url",
      required: true,
      maxlength: 2000,
      autocomplete: "off",
      hint: "Discord has it in a channel’s settings, under Integrations; Slack under Incoming Webhooks.",
    }),
    cause.about(/^\/url/),
    choices("Announce", EVENTS, events, (chosen) => (draft.events = chosen)),
    cause.about(/^\/events/),
  ]);
}

/** @param {Api.Webhook} webhook */
function stateWords({ paused_at, retry_at, failures }) {
  const failed = count(failures, "failed attempt");
  if (paused_at) return `Paused since ${moment(paused_at)}, after ${failed}. Nothing is posted.`;
  return retry_at && `${failed} in a row. The next is due ${moment(retry_at)}.`;
}

/** @param {Api.Delivery} delivery */
const deliveryRow = (delivery) =>
  h(
    "li.line",
    { "data-key": delivery.id },
    h("span", nameOf(EVENTS, delivery.event) ?? "Test", h("small", moment(delivery.created_at))),
    h("span", outcomeWords(delivery)),
  );

/** @param {(typeof listed)[number]} entry */
function webhookCard({ webhook, deliveries }) {
  const { id, url, format, events, failures } = webhook;
  const [path, task] = [`${WEBHOOKS}/${id}`, tasks.get(id) ?? new Task()];
  tasks.set(id, task);
  /** @param {() => Promise<string | void>} work */
  const act = (work) => task.run(() => work().finally(load));
  const test = () => act(async () => `Test: ${outcomeWords(await post(`${path}/test`))}.`);
  const resume = (/** @type {boolean} */ skip) => () =>
    act(() => post(`${path}/resume?skip_missed=${skip}`).then(() => "Resumed."));
  // The rest of a chat's URL lets anyone post there, so it stays off the screen.
  const title = `${nameOf(FORMATS, format) ?? format} at ${new URL(url).host}`;
  const remove = () =>
    confirm(`Delete the webhook for ${title}? Nothing more is posted there.`) &&
    act(() => send({ method: "DELETE", path }));
  const beside = [
    button("Send a test", test),
    failures > 0 && button("Resume", resume(false)),
    failures > 0 && button("Resume without what was missed", resume(true)),
    button("Delete", remove),
  ];
  const state = stateWords(webhook);
  const secret = made?.id === id && format === "standard" && made.secret;
  return card(
    title,
    form({ task, beside, key: id }, () => [
      h("p.hint", events.map((event) => nameOf(EVENTS, event) ?? event).join(", ")),
      state && h("p.assumed", state),
      secret && secretField("The signing secret, shown only this once", secret),
      fold(
        "Recent deliveries",
        deliveries.length > 0 ? h("ul.rows", deliveries.map(deliveryRow)) : h("p", "None yet."),
      ),
    ]),
  );
}

export async function start() {
  await load();
  mount(() => [
    listed.length === 0 &&
      h("p.empty", "A webhook posts results, pairings and winners to your chat as they happen."),
    listed.map(webhookCard),
    h("h2", "A new webhook"),
    addingForm(),
  ]);
  // A reading that fails leaves the last one on the page.
  setInterval(() => document.hidden || load().then(redraw, () => {}), REFRESH_MS);
}
