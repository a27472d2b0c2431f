import type { Course } from "./course.js";
import { BareBoard, fromBestSide, UNREACHABLE } from "./distances.js";
import { BOX } from "./layout.js";
import type { Square } from "./maze.js";
import { T } from "./tune.js";

export interface PlanStep {
  readonly fill: Square;
  /** The square of an earlier step that the box comes from, where it was parked; null for a box from outside. */
  readonly vacate: Square | null;
  readonly source: Square;
}

/** An order in which to fill the targets, and how far a position has got along it. */
export class PackingPlan {
  readonly length: number;
  /** Set by `measure`: how many steps are done. */
  done = 0;
  private readonly doneWith: Int32Array;
  private readonly marks: Float64Array;
  private stamp = 0;
  private readonly strays: Uint8Array[] = [];

  /** The squares in `first` are filled before the steps, in any order. */
  constructor(
    private readonly course: Course,
    readonly first: readonly Square[],
    readonly steps: readonly PlanStep[],
  ) {
    this.length = first.length + steps.length;
    this.doneWith = new Int32Array(course.maze.size);
    this.marks = new Float64Array(course.maze.size);
  }

  /** Finds the last step after which every square the plan has occupied holds a box; also with one more box. */
  measure(content: Uint8Array): void {
    const { first, steps, doneWith, marks } = this;
    const stamp = ++this.stamp;
    let missing = 0;
    // With one square missing, this is that square.
    let missingSum = 0;
    for (const square of first) {
      if (content[square] === BOX) continue;
      missing++;
      missingSum += square;
    }
    let done = first.length - missing;
    for (const square of first) {
      if (content[square] === BOX) continue;
      marks[square] = stamp;
      doneWith[square] = done + 1;
    }
    for (let index = 0; index < steps.length; index++) {
      const { fill, vacate } = steps[index];
      if (vacate !== null && content[vacate] !== BOX) {
        missing--;
        missingSum -= vacate;
      }
      if (content[fill] !== BOX) {
        missing++;
        missingSum += fill;
      }
      if (missing === 0) done = first.length + index + 1;
      if (missing !== 1) continue;
      marks[missingSum] = stamp;
      doneWith[missingSum] = first.length + index + 1;
    }
    this.done = done;
    this.course.budget.spend(this.length);
  }

  /** After `measure`: how many steps would be done with one more box on this square. */
  doneAfter(square: Square): number {
    return this.marks[square] === this.stamp ? Math.max(this.done, this.doneWith[square]) : this.done;
  }

  /** 1 for each square where a box is out of plan once this many steps are done. */
  straysAt(done: number): Uint8Array {
    this.strays[done] ??= this.findStrays(done);
    return this.strays[done];
  }

  private findStrays(done: number): Uint8Array {
    const { maze, pulls, budget } = this.course;
    const strays = new Uint8Array(maze.size);
    const ahead = Math.max(0, done - this.first.length) + T.ahead;
    if (T.ahead < 0 || ahead >= this.steps.length) return strays;
    const occupied = new Set(this.first);
    const planned = new Set(this.first);
    for (const { fill, vacate } of this.steps.slice(0, ahead)) {
      if (vacate !== null) occupied.delete(vacate);
      occupied.add(fill);
    }
    const later = this.steps.slice(ahead);
    const walls = [...occupied].filter((square) => !later.some((step) => step.vacate === square));
    if (walls.includes(later[0].source)) return strays;
    const bare = new BareBoard(maze, pulls, budget).wallUp(walls, later[0].source);
    const distances = bare.distancesTo(later.map((step) => step.fill));
    for (let square = 0; square < maze.size; square++) {
      if (!occupied.has(square) && !planned.has(square) && fromBestSide(distances, square) === UNREACHABLE)
        strays[square] = 1;
    }
    return strays;
  }
}
