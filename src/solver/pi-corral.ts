import type { Course } from "./course.js";
import { BOX, FREE, type Layout, WALL } from "./layout.js";
import type { Side, Square } from "./maze.js";

/**
 * A PI-corral is an unfinished area whose fence can only be pushed inwards, by pushes the player can make now.
 * One of those must come sooner or later and loses nothing by coming first, so no other push needs trying.
 */
export class PiCorrals {
  /** Holds `stamp` for the squares of the corral being grown, fence included. */
  private readonly inside: Float64Array;
  private stamp = 0;

  constructor(private readonly course: Course) {
    this.inside = new Float64Array(course.maze.size + 1);
  }

  /** The sides to push from at the PI-corral that has fewest, or null if there is none. The layout must be flooded. */
  forcedPushes(layout: Layout): Side[] | null {
    const regions = layout.countRegions();
    let fewest: Side[] | null = null;
    for (let region = 1, index = 0; region < regions; region++) {
      while (layout.regionOf(layout.queue[index]) !== region) index++;
      const pushes = this.grow(layout, layout.queue[index]);
      if (pushes && (!fewest || pushes.length < fewest.length)) fewest = pushes;
    }
    return fewest;
  }

  /** Takes in every box and area that stands between a fence box and a push, until only inward pushes are left. */
  private grow(layout: Layout, seed: Square): Side[] | null {
    const { inside } = this;
    const { maze, dead, isTarget, budget } = this.course;
    const { content } = layout;
    const stamp = ++this.stamp;
    const squares = [seed];
    const pushes: Side[] = [];
    let unfinished = false;
    inside[seed] = stamp;
    for (const square of squares) {
      budget.spend(4);
      if ((content[square] === BOX) !== (isTarget[square] === 1)) unfinished = true;
      for (let side = square * 4; side < square * 4 + 4; side++) {
        let needed = maze.next[side];
        if (content[needed] === WALL || inside[needed] === stamp) continue;
        if (content[square] === BOX) {
          const to = maze.next[side ^ 2];
          if (dead[to] || (content[to] === BOX && inside[to] === stamp)) continue;
          if (layout.reaches(needed)) {
            if (layout.reaches(to)) return null;
            if (content[to] === FREE) pushes.push(side);
            needed = to;
          }
        }
        if (inside[needed] !== stamp) squares.push(needed);
        inside[needed] = stamp;
      }
    }
    return unfinished ? pushes : null;
  }
}
