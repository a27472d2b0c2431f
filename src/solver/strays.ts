import { BitMatcher } from "./bit-matcher.js";
import type { Course } from "./course.js";
import { BareBoard, fromBestSide, UNREACHABLE } from "./distances.js";
import type { Layout } from "./layout.js";
import { flagsFor, type Square } from "./maze.js";
import type { PackingPlan } from "./packing-plan.js";

/**
 * A stray is a box that the plan would shut out. Each step that brings a box in needs one that can still get there
 * when the earlier steps are done; the strays are the boxes left over from the largest such matching.
 */
export class Strays {
  /** Set by `measure`. */
  count = 0;
  private readonly matcher: BitMatcher;
  /** For each square, the arrivals that a box there could make. */
  private readonly arrivals: Int32Array;
  /** By the number of steps done: how many boxes have arrived, and 1 for each square that the plan has occupied. */
  private readonly stages: { readonly arrived: number; readonly occupied: Uint8Array }[] = [];
  private occupied: Uint8Array;

  constructor(
    private readonly course: Course,
    { first, steps }: PackingPlan,
  ) {
    const { maze, pulls, budget, start } = course;
    this.matcher = new BitMatcher(course.targets.length);
    this.arrivals = this.matcher.newTable(maze.size);
    this.occupied = flagsFor(maze, []);
    const bare = new BareBoard(maze, pulls, budget).wallUp([], start.player);
    let arrived = 0;
    const arrive = (distances: Uint16Array) => {
      for (let square = 0; square < maze.size; square++) {
        if (fromBestSide(distances, square) !== UNREACHABLE) this.matcher.allow(this.arrivals, square, arrived);
      }
      arrived++;
    };
    for (const square of first) {
      this.stages.push({ arrived: 0, occupied: this.occupied });
      arrive(bare.distancesTo([square]));
    }
    const walls = new Set(first);
    for (const { fill, vacate, player } of steps) {
      this.stages.push({ arrived, occupied: flagsFor(maze, walls) });
      if (vacate === null) arrive(bare.wallUp(walls, player).distancesTo([fill], player));
      else walls.delete(vacate);
      walls.add(fill);
    }
    this.stages.push({ arrived, occupied: flagsFor(maze, walls) });
  }

  /** Counts the strays among all boxes but one, with this many steps done. */
  measure({ boxes, count }: Layout, lifted: number, done: number): void {
    const { matcher } = this;
    const { arrived, occupied } = this.stages[done];
    this.occupied = occupied;
    this.count = 0;
    matcher.begin(this.arrivals, arrived);
    for (let box = 0; box < count; box++) {
      if (box !== lifted && !occupied[boxes[box]] && !matcher.claim(boxes[box])) this.count++;
    }
    matcher.loosen();
    this.course.budget.spend(count * 2);
  }

  /** After `measure`: the count with the lifted box put on this square. */
  countAfter(square: Square): number {
    return this.count + (this.occupied[square] || this.matcher.couldClaim(square) ? 0 : 1);
  }
}
