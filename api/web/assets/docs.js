// Starts the Swagger UI of /docs. The spec's examples tell the story of a club that is not on this
// server, so the values that "Try it out" fills in are replaced with ones that are.

import { sessions } from "./lib/session.js";

/**
 * @param {string} path
 * @param {string} [token]
 * @returns {Promise<any>} Null if it is refused.
 */
async function read(path, token) {
  const response = await fetch(
    path,
    token ? { headers: { Authorization: `Bearer ${token}` } } : {},
  );
  return response.ok ? response.json() : null;
}

const [own] = sessions();
let club = own?.[0];
const token = own?.[1].token;

/** @type {Map<string, Promise<string | undefined>>} */
const firstIds = new Map();

/**
 * The id of something that a path can be read for.
 * @param {string} path
 */
function idFor(path) {
  const list = path.slice(0, path.indexOf("/{id}")).replace("{club}", club ?? "");
  const first = async () => (await read(`${list}?limit=1`, token))?.items?.[0]?.id;
  if (club && !firstIds.has(list)) firstIds.set(list, first());
  return firstIds.get(list);
}

/**
 * @param {string} path
 * @param {string} method
 * @param {any} parameter Changed in place.
 */
async function refill(path, method, parameter) {
  const { name } = parameter;
  const isId = Object.values(parameter.examples ?? {}).some(({ value }) =>
    /^[0-9a-f-]{36}$/.test(value),
  );
  if (name !== "club" && name !== "Idempotency-Key" && !isId) return;
  delete parameter.examples;
  // A write is never aimed at something real before its id has been typed in.
  if (name === "id" && method === "get") parameter.example = await idFor(path);
  if (name === "club") parameter.example = club;
}

async function start() {
  const [spec, demo] = await Promise.all([read("/openapi.json"), read("/v1/clubs/demo/players")]);
  if (demo) club ??= "demo";
  await Promise.all(
    Object.entries(spec.paths).flatMap(([path, operations]) =>
      Object.entries(operations).flatMap(([method, { parameters = [] }]) =>
        parameters.map((/** @type {unknown} */ parameter) => refill(path, method, parameter)),
      ),
    ),
  );

  Reflect.get(
    window,
    "SwaggerUIBundle",
  )({
    spec,
    dom_id: "#swagger-ui",
    deepLinking: true,
    // With no validator, the page asks nothing of any other host.
    validatorUrl: "none",
    /** Reading needs no typing for someone who is signed in. Writing needs "Authorize". @param {any} request */
    requestInterceptor(request) {
      if (token && request.method === "GET") request.headers.Authorization ??= `Bearer ${token}`;
      return request;
    },
  });
}

void start();
