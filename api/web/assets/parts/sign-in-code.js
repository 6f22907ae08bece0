// The link that signs a phone in, and its QR code.

import { download } from "../lib/api.js";

/** A phone cannot follow a link to the address by which a computer knows itself. */
export const isLocal = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);

/**
 * @param {string} token
 * @returns {Promise<{link: string, code: string}>} `code` is the address of a picture.
 */
export async function signInCode(token) {
  const link = `${location.origin}/sign-in#${new URLSearchParams({ token })}`;
  const picture = await download({ method: "POST", path: "/qr-code", body: new Blob([link]) });
  return { link, code: `data:image/svg+xml,${encodeURIComponent(await picture.text())}` };
}
