import fc from "fast-check";
import { expect, test } from "vitest";
import { boxCells, boxesFrom, hasBox, moveBox, sameBoxes } from "../../src/rules/boxes.js";

const CELLS = 3000;
const anyCell = fc.oneof(fc.nat(CELLS - 1), fc.constantFrom(0, 31, 32, 1023, 1024, CELLS - 1));
const sorted = (cells) => cells.toSorted((one, other) => one - other);

test("a set of boxes holds its cells across the seams of words and pages", () => {
  fc.assert(
    fc.property(fc.uniqueArray(anyCell, { minLength: 2 }), ([to, from, ...others]) => {
      const boxes = boxesFrom([from, ...others], CELLS);
      const moved = moveBox(boxes, from, to);
      expect(boxCells(boxes)).toEqual(sorted([from, ...others]));
      expect(boxCells(moved)).toEqual(sorted([to, ...others]));
      expect([hasBox(moved, from), hasBox(moved, to)]).toEqual([false, true]);
      expect(sameBoxes(boxes, moved)).toBe(false);
      expect(sameBoxes(boxes, moveBox(moved, to, from))).toBe(true);
    }),
  );
});
