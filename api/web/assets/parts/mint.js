import { send } from "../lib/api.js";

/**
 * Makes a token, and gives it with its secret.
 * @param {string} path Of the club's tokens.
 * @param {Api.NewToken} wanted
 * @param {string} [token] In place of the one held for this club.
 * @returns {Promise<{id: string, token: string}>}
 */
export async function mint(path, wanted, token) {
  /** @type {Api.CreatedToken} */
  const made = await send({ method: "POST", path, body: wanted, token });
  if (made.token) return { id: made.id, token: made.token };
  // The answer with the secret was lost on the way, and a repeat does not give it again.
  await send({ method: "DELETE", path: `${path}/${made.id}`, token });
  return mint(path, wanted, token);
}
