import { type Assignment, IMPOSSIBLE } from "../../search/assignment.js";
import { BOX, FREE } from "../../search/floor-graph.js";
import { Heap } from "../../search/heap.js";
import { bottomOf, leftOf, squareOf } from "../../search/side.js";
import { PiCorrals } from "../deadlock/pi-corral.js";
import type { Pruning } from "../deadlock/pruning.js";
import type { Search } from "../schedule.js";
import type { SearchTree } from "../tree.js";

/**
 * A* over single pushes or pulls. It always makes the step whose pushes so far, plus a lower bound on the pushes left,
 * are fewest. The bound never falls by more than one a push, so the first solution that it finds is optimal.
 *
 *     #     #    Each box is 1 push from the nearer goal, but only one can have it.
 *     #@$.$ #    The bound gives each box a goal of its own, as cheaply as it can:
 *     #     #    see `Assignment`. On a huge board it is the sum of the distances
 *     # .   #    to the nearest goals, which is weaker and quicker.
 */
export class AStar {
  private readonly open: Heap;
  private readonly piCorrals: PiCorrals | null;
  private readonly assignment: Assignment | null;
  private readonly sides: Int32Array;

  /** With a `greed` above 1 the bound counts for more, which finds solutions sooner and proves nothing about them. */
  constructor(
    private readonly tree: SearchTree,
    private readonly pruning: Pruning,
    private readonly greed = 1,
  ) {
    const { problem } = tree;
    this.open = new Heap(problem.budget);
    this.piCorrals = problem.pulls ? null : new PiCorrals(problem);
    this.assignment = problem.distances && problem.newAssignment();
    this.sides = new Int32Array(problem.origins.length);
  }

  *run(): Search {
    const { tree, open } = this;
    const { problem } = tree;
    for (const root of tree.addRoots()) this.expand(root);
    for (; open.size > 0; yield) {
      const edge = -open.pop();
      tree.follow(edge);
      if (!tree.admits(this.pruning)) continue;
      const node = tree.addNode(edge, tree.costOf(tree.parentOf(edge)) + 1);
      if (problem.isFinished(tree.state)) {
        const pushes = problem.pushesFor(tree.edgesTo(node).map(tree.endOf));
        return { kind: "solved", pushes, optimal: this.greed === 1 };
      }
      this.expand(node);
    }
    return { kind: "unsolvable" };
  }

  private expand(node: number): void {
    const { tree, sides, assignment } = this;
    const { problem, state } = tree;
    const { content, boxes } = state;
    const forced = this.piCorrals?.forcedPushes(state);
    const depth = tree.costOf(node);

    let nearestSum = 0;
    for (let box = 0; box < boxes.length; box++) {
      sides[box] = problem.loneBox.cuts.sideFacing(boxes[box], state.player);
      nearestSum += problem.nearest[sides[box]];
    }
    assignment?.solve(sides);
    problem.budget.spend(assignment ? boxes.length ** 2 * 2 + 50 : boxes.length * 4);
    for (let box = 0; box < boxes.length; box++) {
      const from = boxes[box];
      content[from] = FREE;
      for (let side = leftOf(from); side <= bottomOf(from); side++) {
        if (!state.region.reaches(problem.floor.next[side]) || (forced && !forced.includes(side))) continue;
        const after = problem.step(content, side);
        if (after < 0 || this.pruning.freezes(content, squareOf(after))) continue;
        const bound =
          assignment?.after(box, after) ?? nearestSum - problem.nearest[sides[box]] + problem.nearest[after];
        problem.budget.spend(assignment ? boxes.length * 4 + 20 : 20);
        if (assignment && bound >= IMPOSSIBLE) continue;
        // The fraction puts the nearest to the end first among equals, and negating the edge puts the newest next.
        this.open.push(depth + 1 + bound * this.greed + bound / (bound + 1024), -tree.addEdge(node, box, after));
      }
      content[from] = BOX;
    }
  }
}
