// A receiver of webhooks on loopback: the only socket that the tests' servers may post to.

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** @type {{status: number, bodies: string[]}} What it answers, and what it has been sent. */
export const inbox = { status: 204, bodies: [] };

const receiver = createServer((request, response) => {
  void text(request).then((body) => {
    inbox.bodies.push(body);
    response.writeHead(inbox.status).end();
  });
});
await once(receiver.listen(0, "127.0.0.1").unref(), "listening");

export const RECEIVER = `127.0.0.1:${Object(receiver.address()).port}`;
