import type { Course } from "./course.js";
import { BOX, WALL } from "./layout.js";
import type { Square } from "./maze.js";

/** Chains of boxes are followed this far and no further, which keeps a packed board cheap. */
const MAX_VISITS = 64;

/** Finds boxes that can never be pushed again. */
export class Freeze {
  private visits = 0;
  private strays = 0;

  constructor(private readonly course: Course) {}

  /** Whether the box on `square` is frozen, with itself or a box that holds it off a goal. */
  isFatal(content: Uint8Array, square: Square): boolean {
    return this.isFrozen(content, square) && this.strays > 0;
  }

  isFrozen(content: Uint8Array, square: Square): boolean {
    this.visits = 0;
    this.strays = 0;
    return this.holds(content, square);
  }

  private holds(content: Uint8Array, square: Square): boolean {
    if (++this.visits > MAX_VISITS) return false;
    const { strays } = this;
    // Whichever box of a group moves first finds the others still in place, so this one may count as a wall.
    content[square] = WALL;
    const frozen = this.isBlocked(content, square * 4) && this.isBlocked(content, square * 4 + 1);
    content[square] = BOX;
    this.strays = frozen ? this.strays + 1 - this.course.isTarget[square] : strays;
    return frozen;
  }

  private isBlocked(content: Uint8Array, side: number): boolean {
    const { dead, maze } = this.course;
    const one = maze.next[side];
    const other = maze.next[side ^ 2];
    if (content[one] === WALL || content[other] === WALL || (dead[one] && dead[other])) return true;
    return (content[one] === BOX && this.holds(content, one)) || (content[other] === BOX && this.holds(content, other));
  }
}
