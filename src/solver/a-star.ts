import { Assignment, IMPOSSIBLE } from "./assignment.js";
import type { Course } from "./course.js";
import { Heap } from "./heap.js";
import { ABSENT, KeyTable } from "./key-table.js";
import { BOX, FREE, type Layout } from "./layout.js";
import type { Side } from "./maze.js";
import { PiCorrals } from "./pi-corral.js";
import type { Pruning } from "./pruning.js";
import { Rows } from "./rows.js";
import type { Search } from "./search.js";

/** The columns of an edge: a single step from a searched position. */
const PARENT = 0;
const BOX_NUMBER = 1;
const SIDE = 2;
/** The columns of a searched position. */
const EDGE = 0;
const DEPTH = 1;

/** A* over single pushes or pulls. The bound is consistent, so the first solution has the fewest pushes. */
export class AStar {
  private readonly layout: Layout;
  private readonly layouts: Rows;
  private readonly nodes: Rows;
  private readonly edges: Rows;
  private readonly seen: KeyTable;
  private readonly open: Heap;
  private readonly piCorrals: PiCorrals | null;
  private readonly assignment: Assignment | null;
  private readonly sides: Int32Array;

  /** With a `greed` above 1 the bound counts for more, which finds solutions sooner and proves nothing about them. */
  constructor(
    private readonly course: Course,
    private readonly pruning: Pruning,
    private readonly greed = 1,
  ) {
    const { budget, distances } = course;
    this.layout = course.newLayout();
    this.layouts = new Rows(this.layout.width, budget);
    this.nodes = new Rows(2, budget);
    this.edges = new Rows(3, budget);
    this.seen = new KeyTable(budget);
    this.open = new Heap(budget);
    this.piCorrals = course.pulls ? null : new PiCorrals(course);
    this.assignment = distances && new Assignment(distances);
    this.sides = new Int32Array(course.origins.length);
  }

  *run(): Search {
    const { course, layout, edges, seen, open } = this;
    for (const root of course.roots()) {
      layout.place(root);
      layout.flood();
      // A level that starts finished has to be left and come back to.
      if (!course.isFinished(layout)) seen.set(layout.low, layout.high, 0);
      this.expand(-1, 0);
    }
    while (open.size > 0) {
      const edge = -open.pop();
      const parent = edges.get(edge, PARENT);
      const side = edges.get(edge, SIDE);
      layout.load(this.layouts, parent);
      layout.move(edges.get(edge, BOX_NUMBER), side >> 2, course.maze.next[side]);
      layout.flood();
      if (seen.get(layout.low, layout.high) !== ABSENT) continue;
      if (course.isFinished(layout)) {
        return { kind: "solved", pushes: course.pushesFor(this.stepsTo(edge)), optimal: this.greed === 1 };
      }
      seen.set(layout.low, layout.high, 0);
      if (!this.pruning.isLost(layout)) this.expand(edge, this.nodes.get(parent, DEPTH) + 1);
      yield;
    }
    return { kind: "unsolvable" };
  }

  private expand(edge: number, depth: number): void {
    const { course, layout, sides, assignment, edges } = this;
    const { content, boxes } = layout;
    const forced = this.piCorrals?.forcedPushes(layout);
    const node = layout.save(this.layouts);
    this.nodes.set(this.nodes.add(), EDGE, edge);
    this.nodes.set(node, DEPTH, depth);
    course.budget.positions++;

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
        const child = edges.add();
        edges.set(child, PARENT, node);
        edges.set(child, BOX_NUMBER, box);
        edges.set(child, SIDE, after);
        // Among equals, the nearest to the end goes first, and then the newest.
        this.open.push(depth + 1 + bound * this.greed + bound / (bound + 1024), -child);
      }
      content[from] = BOX;
    }
  }

  private stepsTo(last: number): Side[] {
    const steps: Side[] = [];
    for (let edge = last; edge >= 0; edge = this.nodes.get(this.edges.get(edge, PARENT), EDGE)) {
      steps.push(this.edges.get(edge, SIDE));
    }
    return steps.reverse();
  }
}
