import { Corrals } from "./corral.js";
import type { Course } from "./course.js";
import { Freeze } from "./freeze.js";
import { BOX, FREE, type Layout } from "./layout.js";
import { Matching } from "./matching.js";
import type { Square } from "./maze.js";

/** The deadlock tests for a course, with their caches. Each is true only on proof. */
export class Pruning {
  private readonly freeze: Freeze;
  readonly matching: Matching;
  private readonly corrals: Corrals | null;

  constructor(readonly course: Course) {
    this.freeze = new Freeze(course);
    this.matching = new Matching(course);
    this.corrals = course.pulls ? null : new Corrals(course);
  }

  /** The cheap test, for every move: whether a box put on this free square would freeze one off a goal. */
  freezes(content: Uint8Array, square: Square): boolean {
    if (this.course.pulls) return false;
    content[square] = BOX;
    const fatal = this.freeze.isFatal(content, square);
    content[square] = FREE;
    return fatal;
  }

  /** The costly tests, for a flooded layout that is about to be searched. */
  isLost(layout: Layout): boolean {
    return this.matching.fails(layout) || (this.corrals?.anyIsLost(layout) ?? false);
  }
}
