import type { Course } from "./course.js";
import { Cuts } from "./cuts.js";
import { BOX, FREE, type Layout } from "./layout.js";
import type { Side } from "./maze.js";

/** A macro move: one box taken any distance while the others stay still. */
export interface Trip {
  readonly box: number;
  /** Where the box ends, and the side of it that the player is left on. */
  readonly side: Side;
}

/** Finds every trip of one box, breadth first over its square and the player's side. */
export class Trips {
  /** The ends of the trips found, shortest first, one for each square and region; the first is where the box stands. */
  readonly ends: Int32Array;
  /** The pushes or pulls in each trip. */
  readonly lengths: Int32Array;
  /** The free floor with the box lifted. */
  readonly cuts: Cuts;
  private readonly previous: Int32Array;
  private readonly seen: Float64Array;
  private stamp = 0;

  constructor(private readonly course: Course) {
    const sides = course.maze.size * 4;
    this.ends = new Int32Array(sides);
    this.lengths = new Int32Array(sides);
    this.previous = new Int32Array(sides);
    this.seen = new Float64Array(sides);
    this.cuts = new Cuts(course.maze);
  }

  /** Fills `ends` for a box of a flooded layout and says how many there are: none if the box cannot move. */
  explore(layout: Layout, box: number): number {
    const { course, cuts, ends, lengths, previous, seen } = this;
    const { content } = layout;
    const from = layout.boxes[box];
    let start = -1;
    for (let side = from * 4; side < from * 4 + 4; side++) {
      if (layout.reaches(course.maze.next[side]) && course.step(content, side) >= 0) start = side;
    }
    if (start < 0) return 0;

    content[from] = FREE;
    cuts.survey(content, from);
    const stamp = ++this.stamp;
    let count = 1;
    ends[0] = start;
    lengths[0] = 0;
    seen[this.firstOfGroup(start)] = stamp;
    for (let index = 0; index < count; index++) {
      const group = cuts.group(ends[index]);
      const first = ends[index] & ~3;
      for (let side = first; side < first + 4; side++) {
        const after = cuts.group(side) === group ? course.step(content, side) : -1;
        if (after < 0) continue;
        const name = this.firstOfGroup(after);
        if (seen[name] === stamp) continue;
        seen[name] = stamp;
        ends[count] = after;
        lengths[count] = lengths[index] + 1;
        previous[count++] = index;
      }
    }
    content[from] = BOX;
    course.budget.spend(cuts.covered * 2 + count * 6);
    return count;
  }

  /** The steps of a shortest way to make a trip in a flooded layout, or null if it cannot be made. */
  route(layout: Layout, { box, side }: Trip): Side[] | null {
    const count = this.explore(layout, box);
    const { ends, cuts } = this;
    for (let end = 0; end < count; end++) {
      if (ends[end] >> 2 !== side >> 2 || cuts.group(ends[end]) !== cuts.group(side)) continue;
      const steps: Side[] = [];
      for (let index = end; index > 0; index = this.previous[index]) steps.push(ends[index]);
      return steps.reverse();
    }
    return null;
  }

  private firstOfGroup(side: Side): Side {
    const group = this.cuts.group(side);
    let first = side & ~3;
    while (first < side && this.cuts.group(first) !== group) first++;
    return first;
  }
}
