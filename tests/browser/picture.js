// Takes docs/standings.png, of the demo club's wall below its tournaments.

import { fileURLToPath } from "node:url";

import { launchChromium } from "./harness/chromium.js";
import { startServer } from "./harness/server.js";

const server = await startServer("--demo");
try {
  const browser = await launchChromium();
  const page = await browser.newPage({
    viewport: { width: 1200, height: 920 },
    deviceScaleFactor: 1.5,
  });
  await page.goto(`${server.url}/clubs/demo`);
  await page.locator("nav.filters").evaluate((filters) => filters.scrollIntoView());
  await page.screenshot({
    path: fileURLToPath(new URL("../../docs/standings.png", import.meta.url)),
  });
  await browser.close();
} finally {
  await server.stop();
}
