// The real program, on a private PostgreSQL of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { RECEIVER } from "./receiver.js";

export const ADMIN_TOKEN = "the-admin-token-of-the-browser-tests";

const BUILT = fileURLToPath(new URL("../../../target/debug/duelbook", import.meta.url));

/** @param {string[]} flags Further flags of `serve`. */
export async function startServer(...flags) {
  const folder = mkdtempSync(join(tmpdir(), "duelbook-browser-"));
  const logFile = join(folder, "log");
  const inherited = Object.entries(process.env).filter(
    ([name]) => name === "DUELBOOK_POSTGRES_BIN" || !/^(DUELBOOK_|DATABASE_URL$)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    DUELBOOK_BIND: "127.0.0.1:0",
    DUELBOOK_RATE_LIMIT: "0",
    DUELBOOK_WEBHOOK_NETWORKS: "127.0.0.1",
    DUELBOOK_WEBHOOK_HOSTS: RECEIVER,
    DUELBOOK_ADMIN_TOKEN: ADMIN_TOKEN,
    DUELBOOK_DATA_DIR: join(folder, "data"),
  };
  const child = spawn(process.env.DUELBOOK_PROGRAM ?? BUILT, ["serve", ...flags], {
    env,
    stdio: ["ignore", "pipe", openSync(logFile, "w")],
  });
  const ended = once(child, "exit");
  const log = () => readFileSync(logFile, "utf8");

  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    let printed = "";
    child.stdout?.on("data", (chunk) => {
      const found = /serving at (\S+)\s/.exec((printed += chunk))?.[1];
      if (found) resolve(found);
    });
    ended.then(() => reject(new Error(`the server ended: ${log()}`)), reject);
  });

  async function stop() {
    child.kill();
    await ended;
    rmSync(folder, { recursive: true });
  }
  return { url, log, stop };
}
