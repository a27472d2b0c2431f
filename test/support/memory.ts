import { readdirSync, readFileSync } from "node:fs";
import alea from "seedrandom/lib/alea.js";
import { expect } from "vitest";
import { studioOn } from "../../src/app/editor/open.js";
import { JOBS } from "../../src/app/jobs/jobs.js";
import { journeyStanding } from "../../src/app/loaders/journeys.js";
import { reach } from "../../src/app/loaders/router.js";
import { reachInTerminal } from "../../src/app/loaders/terminal-routes.js";
import { Refusal } from "../../src/app/refusal.js";
import { Session } from "../../src/app/runtime/session.js";
import { ruleFor } from "../../src/app/saves/backup/rules.js";
import { Saves } from "../../src/app/saves/saves.js";
import { servicesOn } from "../../src/app/services/terminal.js";
import { parseCollection } from "../../src/formats/parse.js";
import { narrate } from "../../src/game/narrate.js";
import { workbenchKeys } from "../../src/game/workbench/keys.js";
import { failure, success, unwrap } from "../../src/rules/result.js";
import { frameFor, PAGER } from "../../src/terminal/drawing/draw.js";
import { textOf } from "../../src/terminal/drawing/text.js";
import { Pool } from "../../src/workers/pool.js";
import { serve } from "../../src/workers/protocol.js";

// The whole game with no disk, threads or terminal behind it.

const LEVELS = new URL("../../levels/", import.meta.url);
const ARROWS = { l: "left", u: "up", r: "right", d: "down" };

/** The `frontEnd` option for a game as a phone has it. */
export const PHONE = { kind: "page", isTouch: true, canShare: false };

const NO_RULE = "every kind of save needs a rule in src/app/saves/backup/rules.ts, or a restore cannot merge it";

/** It fails any test in which the game writes a kind of save that a backup has no rule for. */
export function memoryStore(texts = new Map()) {
  return {
    texts,
    location: "memory",
    idOf(text) {
      const random = alea(text);
      return [0, 1].map(() => Math.floor(random() * 2 ** 32).toString(16)).join("");
    },
    has: (name) => texts.has(name),
    read: (name) => texts.get(name) ?? null,
    write(name, text) {
      if (!ruleFor(name) && !name.startsWith("carried/")) expect.soft(name, NO_RULE).toBe("a save with a rule");
      texts.set(name, text);
    },
    names: () => [...texts.keys()].filter((name) => !name.startsWith("damaged/")),
    remove: (name) => texts.delete(name),
    list: (folder) =>
      [...texts.keys()]
        .filter((name) => name.startsWith(`${folder}/`))
        .map((name) => name.slice(folder.length + 1).split("/")[0]),
    setAside(name) {
      texts.set(`damaged/${name}`, texts.get(name)).delete(name);
      return `damaged/${name}`;
    },
    exclusively: (work) => work(),
  };
}

/** Runs jobs on this thread. */
export const memoryWorkers = () =>
  new Pool({
    cores: 1,
    start: () => ({ send: (order, hear) => serve(JOBS, order, hear), end() {} }),
    isShortOfMemory: () => false,
  });

/** Level files as a map of texts, which behaves as the disk does. */
export function memoryFiles(texts, readOnly = []) {
  const isReadOnly = ({ path }) => readOnly.includes(path);
  const textOf = (bytes) => (bytes ? Buffer.from(bytes).toString() : undefined);
  return {
    open: (path) => success({ path, bytes: path in texts ? Buffer.from(texts[path]) : null }),
    isReadOnly,
    save(file, bytes) {
      if (isReadOnly(file)) return failure("the file is read-only");
      if (textOf(file.bytes) !== texts[file.path]) return failure("another program has changed the file");
      texts[file.path] = textOf(bytes);
      return success(null);
    },
  };
}

/** The bundled packs and maps, and `files` by name. */
export function memoryContent(files = {}) {
  const read = (name) => readFileSync(new URL(name, LEVELS), "utf8");
  const packs = ["tutorial", "ladder", "tactics"];
  return {
    packs,
    extras: {
      workbenchKeys,
      journeyStanding,
      reach: reachInTerminal,
      studio: async () => studioOn(memoryFiles(files)),
      journeyMaps: () =>
        readdirSync(new URL("journey/", LEVELS))
          .filter((name) => name.endsWith(".txt"))
          .map((name) => ({ name, text: read(`journey/${name}`) })),
    },
    async open({ source }) {
      const text = packs.includes(source) ? read(`${source}.sok`) : files[source];
      if (text === undefined) throw new Refusal(`${source}: no such file`);
      const collection = unwrap(parseCollection(text));
      return { id: source, title: collection.title ?? source, collection, challenge: null };
    },
  };
}

/** Opens a game on a destination, as a window of its own on `store`. */
export async function memoryGame(destination, options = {}) {
  const { store = memoryStore(), files, today = "2026-12-21", lineMode = false, settings = {} } = options;
  const { workers = memoryWorkers(), size = { columns: 80, rows: 24 } } = options;
  const { abilities = { colours: 16, unicode: true, narrowBlocks: true } } = options;
  const game = { store, troubles: [], copied: [], said: [], now: Date.parse(`${today}T12:00Z`) };
  const display = {
    isLineMode: lineMode,
    isScripted: true,
    frontEnd: () => options.frontEnd ?? { kind: "terminal", size, abilities, pager: PAGER },
    open: (listener) => Object.assign(game, { send: listener.event, suspend: listener.suspending }),
    show(before, model, event) {
      game.model = model;
      if (lineMode) game.said.push(...narrate(before, model, event));
      options.onShow?.(model, game);
    },
    copy: (text) => game.copied.push(text) && (options.frontEnd ? "copied" : "asked"),
    close: (_, parting) => Object.assign(game, { parting: parting.flat() }),
    restore() {},
  };
  const saves = new Saves(store, (trouble) => game.troubles.push(trouble));
  const content = { ...memoryContent(files), ...(options.frontEnd && { extras: undefined }) };
  const context = {
    saves,
    content,
    today,
    make: (recipe) => workers.run("generate", recipe),
    deal: (player) => workers.run("deal", player),
  };
  const first = typeof destination === "function" ? await destination(context) : await reach(destination, context);
  const clock = () => ({ now: game.now, today, msUntilTomorrow: 12 * 3_600_000 });
  const session = new Session({ display, saves, workers, content, clock, services: servicesOn }, first, {
    ...saves.settings(),
    ...settings,
  });
  session.start();

  return Object.assign(game, {
    saves,
    screen: () => frameFor(game.model, null).lines.map(textOf).join("\n"),
    state: () => game.model.stack[0].state,
    /** Waits until the game has heard back from everything that it asked. */
    async settled() {
      while (!game.parting && (game.model.loading || game.model.calls.length > 0))
        await new Promise((go) => setTimeout(go, 1));
      return game;
    },
    press(...keys) {
      for (const key of keys) game.send({ type: "key", key, ...([...key].length === 1 && { text: key }) });
      return game.settled();
    },
    /** Presses buttons, as the page does. */
    run(command, more = {}) {
      game.send({ type: "command", command, ...more });
      return game.settled();
    },
    view: () => game.model.stack[0].kind.view(game.state(), game.model),
    move: (lurd) => game.press(...[...lurd.toLowerCase()].map((letter) => ARROWS[letter])),
    quit() {
      session.quit();
      return session.over;
    },
  }).settled();
}
