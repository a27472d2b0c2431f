import type { Course } from "./course.js";
import { FeatureSearch } from "./feature-search.js";
import type { Square } from "./maze.js";
import { PackingPlan, type PlanStep } from "./packing-plan.js";
import type { Pruning } from "./pruning.js";
import type { Search } from "./search.js";
import { SearchTree } from "./tree.js";
import { type PlanStyle, UnpackingGuide } from "./unpacking-guide.js";

/** After this much work the planner settles for the most it has cleared. */
const MAX_STEPS = 10_000_000;

/** Finds an order in which to fill a course's targets, by clearing them along the opposite course. */
export function* planPacking(course: Course, opposite: Pruning, style: PlanStyle): Search<PackingPlan> {
  const { budget } = course;
  const tree = new SearchTree(opposite.course);
  const guide = new UnpackingGuide(opposite.course, opposite, course.nearest, style);
  const search = new FeatureSearch(tree, guide, { second: 0, unrelated: 0, stale: 0 });
  const run = search.run();
  for (let spent = 0; spent < MAX_STEPS; yield) {
    const before = budget.steps;
    if (run.next().done) break;
    spent += budget.steps - before;
  }
  const steps: PlanStep[] = [];
  const remaining = new Set<Square>(course.targets);
  for (const { box, side, leaves } of tree.pathTo(search.best)) {
    const fill = tree.layout.boxes[box];
    remaining.delete(fill);
    if (!leaves) remaining.add(side >> 2);
    steps.push({ fill, vacate: leaves ? null : side >> 2, player: tree.layout.player });
  }
  return new PackingPlan(course, [...remaining], steps.reverse());
}
