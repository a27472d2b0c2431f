// Drives the built page in WebKitGTK, which has Safari's engine: a win, a reply, a reload, a restore, and a month of
// dailies held against Node's. It needs WebKitWebDriver (Debian's webkit2gtk-driver) and a display.
//   xvfb-run npm run check:webkit -- [--seeds N]
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { boardsToCompare } from "./boards-to-compare.js";

const PATIENCE_MS = 90_000;
/** WebDriver's names for the arrow keys, and for an element in an answer. */
const ARROWS: Record<string, string> = { l: "\ue012", u: "\ue013", r: "\ue014", d: "\ue015" };
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const seeds = Number(parseArgs({ options: { seeds: { type: "string", default: "1" } } }).values.seeds);
const home = mkdtempSync(join(tmpdir(), "sokoseed-webkit-"));
const sokoseed = (args: string[], input = ""): string =>
  execFileSync(process.execPath, ["dist/cli/sokoseed.cjs", ...args], {
    input,
    encoding: "utf8",
    env: { ...process.env, SOKOSEED_HOME: home },
  });

async function listening() {
  const page = readFileSync("dist/web/sokoseed.html");
  const server = createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(page));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, port: (server.address() as AddressInfo).port };
}

const [host, spare] = [await listening(), await listening()];
await once(spare.server.close(), "close");
const driver = spawn("WebKitWebDriver", [`--port=${spare.port}`], { stdio: "ignore" });
let session = "";

async function call(path: string, body?: object, method = "POST") {
  const address = `http://127.0.0.1:${spare.port}/session${session}${path}`;
  const response = await fetch(address, { method, body: body && JSON.stringify(body) });
  // biome-ignore lint/suspicious/noExplicitAny: each of WebDriver's answers has a form of its own.
  const { value } = (await response.json()) as { value: any };
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

/** Tries until the page is ready for it. */
async function soon<T>(work: () => Promise<T>): Promise<T> {
  for (const until = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await work();
    } catch (error) {
      if (Date.now() > until) throw error;
    }
  }
}

const inPage = (script: string) => call("/execute/sync", { script, args: [] });
const textOf = (selector: string): Promise<string> => inPage(`return document.querySelector("${selector}").innerText`);
const see = (words: RegExp) => soon(async () => assert.match(await textOf("body"), words));
const find = async (value: string) => `/element/${(await call("/element", { using: "xpath", value }))[ELEMENT]}`;
const press = (label: string) =>
  soon(async () =>
    call(`${await find(`//button[starts-with(normalize-space(), "${label}") or @aria-label="${label}"]`)}/click`, {}),
  );
const type = (text: string) => soon(async () => call(`${await find("//input")}/value`, { text }));

async function open(fragment: string): Promise<void> {
  await call("/url", { url: "about:blank" });
  await call("/url", { url: `http://127.0.0.1:${host.port}/#${fragment}` });
}

/** The page speaks only after it has drawn, and may have other news first. */
async function boardAsRead(): Promise<string> {
  const said = await inPage(
    'document.querySelector("[data-command=read]").click(); return document.getElementById("speech").textContent',
  );
  assert.match(said, /^Row 1:/);
  return said;
}

const keysFor = (lurd: string) =>
  [...lurd.toLowerCase()].flatMap((letter) => ["keyDown", "keyUp"].map((type) => ({ type, value: ARROWS[letter] })));

try {
  const { sessionId, capabilities } = await soon(() => call("", { capabilities: {} }));
  session = `/${sessionId}`;
  const engine = `WebKitGTK ${capabilities.browserVersion}`;

  const [first, second] = ["2026-12-07", "2026-12-14"].map((date) =>
    JSON.parse(sokoseed(["generate", "--daily", "--date", date, "--json"])),
  );
  const asKeys = (lurd: string) => lurd.toLowerCase().replace(/./g, (letter) => "awds"["lurd".indexOf(letter)]);
  for (const { date, solution } of [first, second])
    sokoseed(["daily", "--date", date, "--plain", "--name", "Ann"], asKeys(solution));

  await open(sokoseed(["share", "--code", "--date", first.date]).trim().split(/\s/).at(-1) as string);
  await see(/Sokoseed #7.*Beat Ann/s);
  await call("/actions", { actions: [{ type: "key", id: "keys", actions: keysFor(first.solution) }] });
  await see(/It is a draw/);
  console.log(`${engine}: won a challenge`);

  await inPage(
    "const { writeText } = navigator.clipboard; navigator.clipboard.writeText = (text) => writeText.call(navigator.clipboard, (window.reply = text));",
  );
  await press("Copy");
  await type("Bo");
  await press("Done");
  await see(/Copied\./);
  assert.match(sokoseed(["friends", "add"], await inPage("return window.reply")), /1 result from Bo/);
  console.log(`${engine}: copied a reply, which the terminal took`);

  await call("/refresh", {});
  await see(/It is a draw/);
  console.log(`${engine}: kept the result through a reload`);

  for (const label of ["Menu", "Settings", "Backup"]) await press(label);
  await type(sokoseed(["backup"]).replaceAll("\n", " "));
  await press("Restore");
  await see(/Restored/);
  await press("Stats");
  await see(/Dailies\s+2|2\s+Dailies/);
  console.log(`${engine}: restored a terminal's backup`);

  const sample = boardsToCompare(seeds);
  const boards: string[] = [];
  for (const fragment of sample.fragments) {
    await open(fragment);
    boards.push(await soon(boardAsRead));
  }
  process.exitCode = sample.report(engine, boards) ? 0 : 1;
} finally {
  if (session) await call("", undefined, "DELETE");
  driver.kill();
  host.server.close().closeAllConnections();
  rmSync(home, { recursive: true, force: true });
}
