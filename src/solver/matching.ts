import { BitMatcher } from "./bit-matcher.js";
import type { Course } from "./course.js";
import { BareBoard, UNREACHABLE } from "./distances.js";
import { Freeze } from "./freeze.js";
import type { Layout } from "./layout.js";
import { BOX_KEY, keyAt, type Square } from "./maze.js";

const CACHE_BYTES = 16 * 2 ** 20;

/** Which targets a lone box can reach once certain squares are walls. */
interface Reach {
  readonly walls: readonly Square[];
  readonly bare: BareBoard;
  /** For each side, one bit a target. */
  readonly bits: Int32Array;
}

/** Every box needs a target of its own that it can reach, with the frozen boxes counted as walls. */
export class Matching {
  private readonly freeze: Freeze;
  private readonly cache = new Map<number, Reach>();
  private readonly cacheLimit: number;
  private readonly matcher: BitMatcher;

  constructor(private readonly course: Course) {
    const { length } = course.targets;
    this.freeze = new Freeze(course);
    this.matcher = new BitMatcher(length);
    this.cacheLimit = CACHE_BYTES / (course.maze.size * (48 + 16 * this.matcher.words) + 2000);
  }

  fails(layout: Layout): boolean {
    const { boxes, count, content, player } = layout;
    const { course, matcher } = this;
    if (!course.distances) return false;
    const frozen: Square[] = [];
    for (let box = 0; box < count && !course.pulls; box++) {
      if (course.isTarget[boxes[box]] && this.freeze.isFrozen(content, boxes[box])) frozen.push(boxes[box]);
    }
    const { bare, bits } = this.reachWith(frozen, player);
    course.budget.spend(count * 8);
    matcher.begin(bits, 0);
    for (let box = 0; box < count; box++) if (!matcher.claim(bare.cuts.sideFacing(boxes[box], player))) return true;
    return false;
  }

  private reachWith(walls: readonly Square[], player: Square): Reach {
    const { maze, targets, pulls, budget } = this.course;
    let key = 0;
    for (const square of walls) key ^= maze.keys[keyAt(square, BOX_KEY)] >> 2;
    for (let known = this.cache.get(key); known; known = this.cache.get(++key)) {
      const { cuts } = known.bare;
      const same = known.walls.length === walls.length && known.walls.every((square) => walls.includes(square));
      if (same && cuts.covers(player)) return known;
    }
    const bare = new BareBoard(maze, pulls, budget).wallUp(walls, player);
    const bits = this.matcher.newTable(maze.size * 4);
    targets.forEach((target, index) => {
      const distances = bare.distancesTo([target]);
      for (let side = 0; side < maze.size * 4; side++) {
        if (distances[side] !== UNREACHABLE) this.matcher.allow(bits, side, index);
      }
    });
    if (this.cache.size > this.cacheLimit) this.cache.clear();
    const reach = { walls, bare, bits };
    this.cache.set(key, reach);
    return reach;
  }
}
