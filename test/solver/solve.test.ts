import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { isSolved } from "../../src/rules/position.js";
import { Budget, OutOfMemory } from "../../src/search/budget.js";
import { leftOf, opposite } from "../../src/search/side.js";
import { GAVE_UP } from "../../src/solver/answer.js";
import { sharedTrails } from "../../src/solver/containers/trails.js";
import { hasGoalRoom } from "../../src/solver/fess/goal-room.js";
import { portfolio } from "../../src/solver/portfolio.js";
import { solve } from "../../src/solver/solve.js";
import { Searches } from "../../src/solver/strategy.js";
import { anyWandering, bruteForce } from "../optimiser/support.js";
import { anyLevel } from "../support/boards.js";
import { fewestPushes } from "../support/forward.js";
import { after, room } from "../support/levels.js";
import { finish, rig, STRATEGIES } from "../support/solver.js";

const never = () => false;

test("a level that starts with every box on a goal takes at least one push, by every strategy", () => {
  const subject = room("@    /  *  /     ");
  const { searches, wins } = rig(subject);
  for (const strategy of STRATEGIES) expect(wins(finish(searches.start(strategy)).pushes)).toBe(true);
});

test("a search goes on from the middle of a game", () => {
  const subject = room("@     / $  . /      ");
  const { solution } = solve(subject.board, after(subject, "dR"), { shouldStop: never });
  expect(solution).toBe("RR");
  expect(isSolved(after(subject, `dR${solution}`))).toBe(true);
});

test.each([21, 61, 197])("on a board %i squares wide it stops when told, and claims nothing", (size) => {
  const glyphOf = (row, column) => (row % 2 === 0 || column % 2 === 0 ? " " : row < size / 2 ? "$" : ".");
  const rows = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => glyphOf(row, column)).join(""),
  );
  const { board, start } = room(rows.join("/").replace(" ", "@"));
  let asked = 0;
  expect(solve(board, start, { shouldStop: () => ++asked >= 5 })).toEqual(GAVE_UP);
  expect(asked).toBe(5);
});

test("a solution that comes without a proof is shortened", () => {
  const yard = room("@     / $  . /      ");
  const { board, start } = yard;
  const { square } = rig(yard);
  // The search is made to find a solution that takes the box home, off its goal and home again.
  const pushes = [
    ...[4, 5, 6].map((column) => leftOf(square(3, column))),
    opposite(leftOf(square(3, 5))),
    leftOf(square(3, 6)),
  ];
  vi.spyOn(Searches.prototype, "start").mockImplementation(function* () {
    yield;
    return { kind: "solved", pushes, optimal: false };
  });
  expect(solve(board, start, { shouldStop: never })).toMatchObject({ solution: "dRRR", optimal: true });
  // A hint does not wait for that.
  expect(solve(board, start, { polish: "none", shouldStop: never })).toMatchObject({ pushes: 5, optimal: false });
  vi.restoreAllMocks();
});

test("a solution with the fewest pushes does not wander between them", () => {
  const property = fc.property(anyWandering(5, 4, 3, 150), ({ rows, board, start }) => {
    expect(solve(board, start, { optimal: true, shouldStop: never })).toMatchObject(bruteForce(rows, "pushes"));
  });
  fc.assert(property, { numRuns: 60 });
});

test("a search that runs out of memory proves nothing", () => {
  const { board, start } = room("@     / $  . /      ");
  vi.spyOn(Budget.prototype, "claim").mockImplementation(() => {
    throw new OutOfMemory();
  });
  expect(solve(board, start, { shouldStop: never })).toEqual(GAVE_UP);
  vi.restoreAllMocks();
});

test("a feature search gives up on a position with too many moves to list", () => {
  const rows = ["@", " $".repeat(25), "", " .".repeat(25)];
  const { searches } = rig(room(Array.from({ length: 70 }, (_, row) => (rows[row] ?? "").padEnd(70)).join("/")));
  const strategy = STRATEGIES.find(({ kind }) => kind === "packing");
  expect(() => finish(searches.start(strategy))).toThrow(OutOfMemory);
});

test("the lane that finds the answer stops the others", () => {
  const { board, start } = room("@     / $  . /      ");
  const trails = sharedTrails();
  const statusIn = (index) => solve(board, start, { lane: { index, count: 2, trails }, shouldStop: never }).status;
  expect([statusIn(0), statusIn(1)]).toEqual(["solved", "gave-up"]);
});

test("the lanes together run each steady search once, however many there are", () => {
  const steadyIn = (count) =>
    Array.from({ length: count }, (_, index) => portfolio({ index, count }, { optimal: false, hasTables: true }))
      .flatMap((slots) => slots.filter(({ patience }) => !patience))
      .map(({ strategyFor }) => JSON.stringify(strategyFor(0)))
      .sort();
  for (const count of [2, 3, 8, 20]) expect(steadyIn(count)).toEqual(steadyIn(1));
});

test.each([
  ["one block of goals", "@      / $$ .. / $$ .. /       ", true],
  ["a block with one goal filled", "@      / $$ .. / $  .* /       ", true],
  ["a block that is half filled", "@      / $$ .. /    ** /       ", false],
  ["goals that meet only at corners", "@       / $$ . . / $$  . ./        ", false],
])("whether a level with %s has a goal room", (_, picture, expected) => {
  const { floor, problem } = rig(room(picture));
  expect(hasGoalRoom(floor, problem.origins)).toBe(expected);
});

test("on random boards, every strategy alone agrees with a plain search", () => {
  const unfinished = anyLevel.filter(({ rows }) => rows.join("").includes("$"));
  const winnable = unfinished.filter(({ rows }) => fewestPushes(rows) < Infinity);
  const property = fc.property(fc.oneof(unfinished, winnable), fc.constantFrom(...STRATEGIES), (subject, strategy) => {
    const { searches, wins } = rig(subject);
    const { kind, pushes } = finish(searches.start(strategy));
    expect(kind === "solved" && wins(pushes)).toBe(fewestPushes(subject.rows) < Infinity);
  });
  fc.assert(property, { numRuns: 100 });
});

test.each([0, 1])(
  "the first solution of lane %i packs the nearest box, and does not carry each across the floor",
  (index) => {
    const { board, start } = room("@             /  $. $. $. $. /              /  $. $. $. $. /              ");
    const lane = { index, count: 2, trails: sharedTrails() };
    expect(solve(board, start, { lane, polish: "none", shouldStop: () => false }).pushes).toBe(8);
  },
);
