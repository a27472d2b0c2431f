import { expect, test } from "vitest";
import { Novelty } from "../../src/solver/novelty.js";
import { room } from "../support/levels.js";
import { rig } from "../support/solver.js";

test("a position is new only while two of its boxes have not stood that way before", () => {
  const { maze, budget, layout, square } = rig(room("@     / $ $  /   .. "));
  const novelty = new Novelty(maze.size, budget);
  const isNewWith = (box, column) => {
    layout.move(box, square(3, column), square(2, 2));
    return novelty.note(layout, square(3, column));
  };
  novelty.noteAll(layout);
  expect([isNewWith(0, 4), isNewWith(0, 3), isNewWith(1, 6), isNewWith(0, 4)]).toEqual([true, false, true, true]);
});
