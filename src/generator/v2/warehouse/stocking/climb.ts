import { weighted } from "../chance.js";
import { type Change, enlarged, nudged, retied, rewalled } from "./changes.js";
import { type Candidate, willDo } from "./merit.js";
import type { Project } from "./stock.js";

/** A way of climbing. */
export interface Phase {
  /** The changes to make, each with its weight. */
  readonly changes: readonly (readonly [number, Change])[];
  /** How much worse, in parkings, a change may leave a warehouse and still be kept: at the start and at the end. */
  readonly slack: readonly [first: number, last: number];
}

/** Works on the knots, and lets the looks go. */
export const DEEPENING: Phase = {
  changes: [
    [10, retied],
    [1.5, enlarged],
    [1, rewalled],
  ],
  slack: [2, 1.4],
};

/** Wins the looks back. */
export const FINISHING: Phase = {
  changes: [
    [3, retied],
    [0.2, enlarged],
    [5, rewalled],
    [3.5, nudged],
  ],
  slack: [1.2, 0.05],
};

/**
 * Improves a warehouse by small changes, keeping some that make it worse so as not to get stuck. Gives where it ended,
 * and the best warehouse on the way that `willDo`.
 */
export function climbed(start: Candidate, work: number, { changes, slack: [first, last] }: Phase, project: Project) {
  const { random, sweep } = project;
  const end = sweep.work + work;
  let current = start;
  let best: Candidate | undefined;
  while (sweep.work < end) {
    project.report();
    const left = (end - sweep.work) / work;
    const slack = (last + (first - last) * left * left) * random.fraction();
    const change = weighted(random, changes);
    const next = change(current, current.merit - slack, project);
    if (!next) continue;
    current = next;
    if (left < 0.5 && (!best || next.merit > best.merit) && willDo(next, project)) best = next;
  }
  return { current, best: best ?? (willDo(current, project) ? current : undefined) };
}
