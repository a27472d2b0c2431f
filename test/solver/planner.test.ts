import { expect, test } from "vitest";
import { planPacking } from "../../src/solver/planner.js";
import { Pruning } from "../../src/solver/pruning.js";
import { Strays } from "../../src/solver/strays.js";
import { room } from "../support/levels.js";
import { finish, PLAN_STYLE, rig } from "../support/solver.js";

function planned(inside) {
  const parts = rig(room(inside));
  return { ...parts, plan: finish(planPacking(parts.course, new Pruning(parts.backward), PLAN_STYLE)) };
}

const DEAD_END = "     ###/ $$$ .../@    ###";

test("a dead end is filled from its far end", () => {
  const { plan, square } = planned(DEAD_END);
  expect(plan.steps.map(({ fill }) => fill)).toEqual([square(3, 9), square(3, 8), square(3, 7)]);
});

test("a box on a goal counts as packed only in its turn", () => {
  const { plan, layout, square } = planned(DEAD_END);
  plan.measure(layout.content);
  expect([7, 8, 9].map((column) => plan.doneAfter(square(3, column)))).toEqual([0, 0, 1]);
});

test("a box is parked on the way when it cannot go straight to its goal", () => {
  const { plan } = planned("# @# ./ $$   /  #  ./  #  #/     #");
  expect(plan.first).toEqual([]);
  expect(plan.steps.some(({ vacate }) => vacate !== null)).toBe(true);
});

test("a stray is a box that the plan would shut out", () => {
  const { plan, course, layout, square } = planned("      ###/ $ $  .. /@     ###");
  const strays = new Strays(course, plan);
  layout.move(0, square(3, 9), square(3, 8));
  strays.measure(layout, 1, 1);
  expect([5, 10].map((column) => strays.countAfter(square(3, column)))).toEqual([0, 1]);
});
