import { eastAsianWidth } from "get-east-asian-width";
import alea from "seedrandom/lib/alea.js";
import { expect, test } from "vitest";
import { cellUnder } from "../../src/game/drawing/frame.js";
import { textOf } from "../../src/game/drawing/text.js";
import { farewell } from "../../src/game/farewell.js";
import { view } from "../../src/game/view.js";
import { Driver } from "./driver.js";
import { arrivalAt, oracleOf, UNRULY } from "./world.js";

const CONTROL = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;

/** As a terminal counts: one or two columns a character, and none for marks and joiners. */
const columnsOf = (text) =>
  [...text.replace(/[\p{Mn}\u200d]/gu, "")].reduce((sum, letter) => sum + eastAsianWidth(letter.codePointAt(0)), 0);

const KEYS = [
  ..."wasdwasdddddiiiiiiuyrxvvcfgnptomb+-?3é",
  ...["enter", "enter", "enter", "escape", "home", "end", "tab", "pagedown", "q"],
];
const PLACES = ["menu", "packs", "stats", "shelf", "seed", "daily", "continue", "journey"];

/** A seeded stream of all that a player and the session can do, with the session's answers coming late or never. */
function* randomEvents(game, random, shown) {
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const below = (limit) => Math.floor(random() * limit);
  const input = [
    ...new Array(12).fill(() => ({ type: "key", key: pick(KEYS) })),
    () => ({ type: "paste", text: pick(["rrurd", "3(ru)", UNRULY, ""]) }),
    () => ({ type: "click", cell: cellUnder(shown(), { column: below(16), row: below(10) }) }),
    () => pick([{ type: "right-click" }, { type: "woken" }, { type: "alert", text: "Cannot save to 倉庫." }]),
    () => ({
      type: "resized",
      size: { columns: pick([1, 2, 3, 9, 20, 41, 80, 200]), rows: pick([1, 2, 5, 12, 24, 60]) },
    }),
    () => ({ type: "tick" }),
  ];
  for (;;) {
    const { loading, play } = game.model;
    if (loading && random() < 0.7) {
      const arrival = arrivalAt(game.asked("go").at(-1).destination);
      if (random() < 0.3) yield { type: "loading", fraction: random() };
      else yield arrival ? { type: "arrived", arrival } : { type: "refused", problem: "there is no such level" };
    } else if (play?.studying && random() < 0.2) yield { type: "studied", oracle: oracleOf(play.puzzle.level) };
    else if (play?.hint?.kind === "searching" && random() < 0.7) {
      const answer = { status: pick(["gave-up", "unsolvable"]), solution: null };
      yield pick([
        { type: "searching", positions: below(1e7), fraction: random() },
        { type: "searched", answer },
      ]);
    } else yield pick(input)();
  }
}

const reach = (game, kind, index = null) => game.arrive(arrivalAt({ kind, source: "pack", index }));

function toTheGate(game) {
  reach(game, "journey").move("rr");
  return game
    .arrive(arrivalAt(game.asked("go")[0].destination))
    .move("rrurd")
    .press("enter")
    .move("rrrr");
}

/** Some states are too far to stumble on, so games begin in them too. */
const STARTS = [
  ...PLACES.map((kind) => (game) => reach(game, kind)),
  (game) => reach(game, "continue").press("g"),
  (game) => reach(game, "daily").study().move("rdru").press("i"),
  (game) => reach(game, "daily").study().move("rrrurrdluld").press("v"),
  (game) => reach(game, "level", 3).study(null).press("i"),
  toTheGate,
  (game) => toTheGate(game).send({ type: "tick" }).send({ type: "tick" }).move("rr"),
];

function faultIn(game, frame) {
  const { columns, rows } = game.model.size;
  const lines = frame.lines.map(textOf);
  if (lines.length > rows) return `${lines.length} lines in ${rows} rows`;
  const tooWide = lines.find((line) => columnsOf(line) > columns);
  if (tooWide) return `wider than ${columns}: ${tooWide}`;
  return [...lines, ...game.said.splice(0)].find((line) => CONTROL.test(line));
}

test("through every screen, no frame exceeds its window or shows a control character", () => {
  const visited = new Set();
  for (let round = 0; round < 5 * STARTS.length; round++) {
    const random = alea(`round ${round}`);
    const game = new Driver({ lineMode: round % 5 === 4, theme: ["color", "ascii", "emoji"][round % 3] });
    STARTS[round % STARTS.length](game);
    let frame = view(game.model, null);
    const events = randomEvents(game, random, () => frame);
    for (let step = 0; step < 100; step++) {
      const event = events.next().value;
      frame = view(game.wait(1).send(event).model, frame);
      const { screen, journey, play } = game.model;
      const fault =
        faultIn(game, frame) ?? (event.key === "q" ? faultIn(game, view(game.model, frame, true)) : undefined);
      if (fault) expect.fail(`round ${round}, step ${step}, on ${screen.kind}: ${JSON.stringify(fault)}`);
      visited
        .add(screen.kind)
        .add(journey?.mode.kind)
        .add(play?.hint && `${play.hint.kind} hint`);
    }
    expect(farewell(game.model).join("")).not.toMatch(CONTROL);
  }
  expect([...visited].filter(Boolean).sort()).toEqual(
    [
      ...["menu", "packs", "picker", "stats", "help", "play", "review", "replay", "journey"],
      ...["exploring", "talking", "puzzle", "bag", "travelling", "ending"],
      ...["push hint", "rewind hint", "waiting hint", "searching hint"],
    ].sort(),
  );
});
