import fc from "fast-check";
import { expect, test } from "vitest";
import { checkSeed } from "../../src/generator/seed.js";
import { startJourney } from "../../src/journey/journey.js";
import { bagContents, herbsLeft, monstersOn } from "../../src/journey/progress.js";
import { currentPuzzle } from "../../src/journey/puzzles.js";
import { saveJourney } from "../../src/journey/save.js";
import { actorKindAt, currentMap, landmarks, stepsTo } from "../../src/journey/sight.js";
import { playerPlace } from "../../src/journey/state.js";
import { isWalkable, terrainAt } from "../../src/journey/world.js";
import { bundled, send, small, WON } from "./support.js";

const start = startJourney(small, "hello");
const atToad = send(start, "rr");
const onGate = send(atToad, WON, "confirm", "rrrr");
const pops = (count) => ({ type: "pops", count });

test("the edge of an unfenced map blocks, and idle events change nothing", () => {
  expect(send(start, "lu", "tick", "confirm", "cancel", WON, pops(1))).toBe(start);
});

test("a villager talks line by line, and a held key does not interrupt", () => {
  const talking = send(start, "ddd");
  expect(talking.mode).toMatchObject({ speaker: "Gran", text: "One.", more: true });
  expect(send(talking, "confirm").mode).toMatchObject({ text: "Two.", more: false });
  expect(send(talking, "confirm", "confirm").mode.kind).toBe("exploring");
  expect(send(talking, "r").mode.kind).toBe("exploring");
});

test("a win stays on show, leaves a drop and moves the guard", () => {
  const won = send(atToad, WON);
  expect(won.mode.kind).toBe("puzzle");
  expect([actorKindAt(won, 2, 0), actorKindAt(won, 4, 0), actorKindAt(won, 4, 1)]).toEqual([
    "item",
    undefined,
    "villager",
  ]);
  expect(terrainAt(won.world, { map: playerPlace(won).map, column: 4, row: 0 })).toBe("path");
  expect(bagContents(onGate).map(({ name }) => name)).toEqual(["herb", "wart"]);
});

test("a pop costs a herb, which comes back on undo until the puzzle is won", () => {
  const popped = send(atToad, pops(1));
  expect([atToad, popped, send(popped, "cancel")].map(herbsLeft)).toEqual([1, 0, 0]);
  expect(send(popped, pops(2))).toBe(popped);
  expect(herbsLeft(send(popped, "cancel", "r", pops(0)))).toBe(1);
  expect(herbsLeft(send(popped, WON, pops(0)))).toBe(0);
});

test("a gate shows the player on it, drops keys, and works both ways without bouncing", () => {
  expect(onGate.mode).toMatchObject({ kind: "travelling", phase: "on-gate", to: "Hill" });
  expect(actorKindAt(onGate, 5, 0)).toBe("player");
  expect(send(onGate, "lr", "cancel", "bag", "confirm")).toBe(onGate);
  expect(send(onGate, "tick").mode.phase).toBe("leaving");
  const there = send(onGate, "tick", "tick");
  expect(currentMap(there).name).toBe("Hill");
  expect(send(there, "tick")).toBe(there);
  const { walk } = landmarks(there).find(({ kind }) => kind === "gate");
  expect(playerPlace(send(there, walk, "tick", "tick"))).toEqual(playerPlace(onGate));
});

test("a click walks to a cell or into whoever stands there, and never past anyone", () => {
  expect(stepsTo(start, 0, 0)).toEqual([]);
  expect(stepsTo(start, 2, 0)).toEqual(["r", "r"]);
  expect(send(start, ...stepsTo(start, 0, 1)).mode).toMatchObject({ kind: "talking", villager: "gran" });
  expect([stepsTo(start, 3, 0), stepsTo(start, 3, 1), stepsTo(start, -1, 9)]).toEqual([null, null, null]);
  expect(stepsTo(send(onGate, "tick", "tick"), 0, 0)).toEqual(["r", "l"]);
});

test("a puzzle's seed is pinned, and within the limit for the longest journey seed", () => {
  expect(currentPuzzle(atToad).source).toEqual({ kind: "generated", seed: "journey:toad:hello", switches: 3 });
  const [a, b] = ["a", "b"].map((end) => currentPuzzle(send(startJourney(small, end.padStart(1000, "x")), "rr")));
  expect(checkSeed(a.source.seed).ok).toBe(true);
  expect(a.source.seed).not.toBe(b.source.seed);
});

test("any play stays on the maps and survives a save", () => {
  const event = fc.constantFrom(..."lurd", "rr", "confirm", "cancel", "bag", "tick", WON, pops(0), pops(1), pops(2));
  fc.assert(
    fc.property(fc.constantFrom(start, atToad, onGate), fc.array(event, { size: "large" }), (from, events) => {
      const played = send(from, ...events);
      expect(isWalkable(small, playerPlace(played))).toBe(true);
      const restored = startJourney(small, "hello", JSON.parse(JSON.stringify(saveJourney(played))));
      expect(restored.mode.kind).toBe("exploring");
      expect(restored.scene).toEqual(send(played, "tick", "tick").scene);
      expect(saveJourney(restored)).toEqual(saveJourney(played));
    }),
    { numRuns: 40 },
  );
});

test("a save from other maps opens at the nearest cell within reach", () => {
  const saved = { map: "yard", column: 3, row: 0, gathered: ["gone", "gran"], wins: { gone: WON }, pops: { gone: 2 } };
  const blank = saveJourney(start);
  expect(saveJourney(startJourney(small, "hello", saved))).toEqual({ ...blank, column: 1 });
  expect(saveJourney(startJourney(small, "hello", { ...saved, map: "gone" }))).toEqual(blank);
});

test("the win that opens two ways names whoever bars this map", () => {
  let journey = startJourney(bundled, "a");
  for (const { id } of monstersOn(journey, "forest").slice(0, 6))
    journey = send({ ...journey, mode: { kind: "puzzle", monster: id } }, WON);
  expect(journey.news).toContain("Rowan the Ranger will let you by.");
});
