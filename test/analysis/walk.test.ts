import fc from "fast-check";
import { expect, test } from "vitest";
import { legalPushes, movesFor, pushesIn, walkTo } from "../../src/analysis/walk.js";
import { DIRECTIONS } from "../../src/rules/direction.js";
import { move } from "../../src/rules/move.js";
import { anyLevel } from "../support/boards.js";
import { after, at, room } from "../support/levels.js";

/** The fewest steps to each cell, found through the reducer. */
function stepsTo({ board, start }) {
  const reached = new Map([[start.player, start]]);
  for (const position of reached.values()) {
    for (const next of DIRECTIONS.map((direction) => move(board, position, direction))) {
      if (next.pushes === 0 && !reached.has(next.player)) reached.set(next.player, next);
    }
  }
  return reached;
}

test("a walk is a shortest one that pushes nothing, and null where there is none", () => {
  fc.assert(
    fc.property(anyLevel, (subject) => {
      const reached = stepsTo(subject);
      const cells = [...subject.board.floor.keys()];
      const walks = cells.map((cell) => walkTo(subject.board, subject.start, cell));
      expect(walks.map((walk) => (walk === null ? undefined : after(subject, walk)))).toEqual(
        cells.map((cell) => reached.get(cell)),
      );
    }),
  );
});

const yard = room("     /@$ $#/  .. ");
const push = (row, column, direction) => ({ box: at(yard, row, column), direction });

test("the legal pushes come nearest first", () => {
  const pushes = legalPushes(yard.board, yard.start);
  expect(pushes.slice(0, 3)).toEqual([push(3, 3, "r"), push(3, 3, "d"), push(3, 3, "u")]);
  expect(pushes.slice(3)).toEqual([push(3, 5, "d"), push(3, 3, "l"), push(3, 5, "u")]);
});

test("pushes become moves with the walks filled in, and moves become pushes again", () => {
  const pushes = [push(3, 3, "r"), push(3, 4, "d"), push(3, 5, "d")];
  expect(movesFor(yard.board, yard.start, pushes)).toBe("RurDurD");
  expect(pushesIn(yard.board, yard.start, "RurDurD")).toEqual(pushes);
});

test.each([
  ["no box is there", [push(3, 4, "r")]],
  ["the player cannot get behind it", [push(3, 5, "l")]],
  ["a wall is behind it", [push(3, 5, "r")]],
  ["a box is behind it", [push(3, 3, "r"), push(3, 4, "r")]],
])("there are no moves for a push when %s", (_, pushes) => {
  expect(movesFor(yard.board, yard.start, pushes)).toBeNull();
});
