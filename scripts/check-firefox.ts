// Has Firefox open the built page on a month of dailies and a sample of generator 2, and holds each board against Node's.
//   npm run check:firefox -- [--seeds N]
// Playwright drives only its own build of Firefox, so a page with the game in a frame does the visiting here.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { boardsToCompare } from "./boards-to-compare.js";

const PATIENCE_MS = 15 * 60_000;

const seeds = Number(parseArgs({ options: { seeds: { type: "string", default: "2" } } }).values.seeds);
if (!Number.isInteger(seeds) || seeds < 1) throw new Error("--seeds takes a whole number from 1");
const page = readFileSync(new URL("../dist/web/sokoseed.html", import.meta.url));

const sample = boardsToCompare(seeds);

const visitor = `<!doctype html><body><script type="module">
  const boards = [];
  async function until(holds) {
    while (!holds()) await new Promise((later) => setTimeout(later, 20));
  }
  for (const fragment of ${JSON.stringify(sample.fragments)}) {
    const frame = Object.assign(document.createElement("iframe"), { src: "/sokoseed.html#" + fragment });
    await new Promise((onload) => document.body.replaceChildren(Object.assign(frame, { onload })));
    const game = frame.contentDocument;
    const speech = game.getElementById("speech");
    // The page speaks only after it has drawn.
    await until(() => game.body.dataset.view === "play" && speech.textContent.includes("Moves 0"));
    game.querySelector("[data-command=read]").click();
    await until(() => speech.textContent.startsWith("Row 1:"));
    boards.push(speech.textContent);
  }
  await fetch("/boards", { method: "POST", body: JSON.stringify({ agent: navigator.userAgent, boards }) });
</script>`;

const server = createServer(async (request, response) => {
  const html = { "/": visitor, "/sokoseed.html": page }[request.url ?? ""];
  if (request.url === "/boards") server.emit("boards", await json(request));
  response.writeHead(html ? 200 : 404, { "content-type": "text/html" }).end(html);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = server.address() as AddressInfo;

// This server is also Firefox's proxy, so the requests that it makes of its own accord end here.
const preferences = {
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": port,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": port,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.dns.disabled": true,
  "network.connectivity-service.enabled": false,
  "network.captive-portal-service.enabled": false,
};
const profile = mkdtempSync(join(tmpdir(), "sokoseed-firefox-"));
const lines = Object.entries(preferences).map((pair) => `user_pref(${pair.map((part) => JSON.stringify(part))});\n`);
writeFileSync(join(profile, "user.js"), lines.join(""));

const flags = ["--headless", "--no-remote", "--profile", profile, `http://127.0.0.1:${port}/`];
const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", flags, { stdio: "ignore" });
const closed = new Promise((resolve) => firefox.on("close", resolve));
firefox.on("error", ({ message }) => server.emit("error", new Error(`${message}; set FIREFOX to its path`)));
try {
  const [{ agent, boards }] = await once(server, "boards", { signal: AbortSignal.timeout(PATIENCE_MS) });
  process.exitCode = sample.report(agent.split(" ").at(-1), boards) ? 0 : 1;
} finally {
  firefox.kill();
  await closed;
  server.closeAllConnections();
  server.close();
  rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
}
