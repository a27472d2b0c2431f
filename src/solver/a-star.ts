import { Assignment, IMPOSSIBLE } from "./assignment.js";
import { Heap } from "./heap.js";
import { BOX, FREE } from "./layout.js";
import { PiCorrals } from "./pi-corral.js";
import type { Pruning } from "./pruning.js";
import type { Search } from "./search.js";
import type { SearchTree } from "./tree.js";

/** A* over single pushes or pulls. The bound is consistent, so the first solution has the fewest pushes. */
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
    const { course } = tree;
    this.open = new Heap(course.budget);
    this.piCorrals = course.pulls ? null : new PiCorrals(course);
    this.assignment = course.distances && new Assignment(course.distances);
    this.sides = new Int32Array(course.origins.length);
  }

  *run(): Search {
    const { tree, open } = this;
    const { course } = tree;
    for (const root of tree.addRoots()) this.expand(root);
    for (; open.size > 0; yield) {
      const edge = -open.pop();
      tree.follow(edge);
      if (!tree.admits(this.pruning)) continue;
      const node = tree.addNode(edge, tree.costOf(tree.parentOf(edge)) + 1);
      if (course.isFinished(tree.layout)) {
        const pushes = course.pushesFor(tree.edgesTo(node).map(tree.sideOf));
        return { kind: "solved", pushes, optimal: this.greed === 1 };
      }
      this.expand(node);
    }
    return { kind: "unsolvable" };
  }

  private expand(node: number): void {
    const { tree, sides, assignment } = this;
    const { course, layout } = tree;
    const { content, boxes } = layout;
    const forced = this.piCorrals?.forcedPushes(layout);
    const depth = tree.costOf(node);

    let nearestSum = 0;
    for (let box = 0; box < boxes.length; box++) {
      sides[box] = course.bare.cuts.sideFacing(boxes[box], layout.player);
      nearestSum += course.nearest[sides[box]];
    }
    assignment?.solve(sides);
    course.budget.spend(assignment ? boxes.length ** 2 * 2 + 50 : boxes.length * 4);
    for (let box = 0; box < boxes.length; box++) {
      const from = boxes[box];
      content[from] = FREE;
      for (let side = from * 4; side < from * 4 + 4; side++) {
        if (!layout.reaches(course.maze.next[side]) || (forced && !forced.includes(side))) continue;
        const after = course.step(content, side);
        if (after < 0 || this.pruning.freezes(content, after >> 2)) continue;
        const bound = assignment?.after(box, after) ?? nearestSum - course.nearest[sides[box]] + course.nearest[after];
        course.budget.spend(assignment ? boxes.length * 4 + 20 : 20);
        if (assignment && bound >= IMPOSSIBLE) continue;
        // Among equals, the nearest to the end goes first, and then the newest.
        this.open.push(depth + 1 + bound * this.greed + bound / (bound + 1024), -tree.addEdge(node, box, after));
      }
      content[from] = BOX;
    }
  }
}
