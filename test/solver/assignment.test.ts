import { expect, test } from "vitest";
import { Assignment } from "../../src/solver/assignment.js";
import { room } from "../support/levels.js";
import { rig } from "../support/solver.js";

test("two boxes cannot both count on the nearer goal", () => {
  const { course, square } = rig(room("@        / $ $.  . /         "));
  const assignment = new Assignment(course.distances);
  const sides = course.origins.map((box) => box * 4);
  expect(sides.map((side) => course.nearest[side])).toEqual([3, 1]);
  expect(assignment.solve(sides)).toBe(7);
  expect(assignment.after(0, square(3, 9) * 4)).toBe(1);
});
