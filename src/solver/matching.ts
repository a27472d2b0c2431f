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
  private readonly words: number;
  private readonly cache = new Map<number, Reach>();
  private readonly cacheLimit: number;
  /** Where each box's bits begin. */
  private readonly offsets: Int32Array;
  private readonly owners: Int32Array;
  private readonly taken: Int32Array;
  private readonly tried: Int32Array;

  constructor(private readonly course: Course) {
    const { length } = course.targets;
    this.freeze = new Freeze(course);
    this.words = (length + 31) >> 5;
    this.cacheLimit = CACHE_BYTES / (course.maze.size * (48 + 16 * this.words) + 2000);
    this.offsets = new Int32Array(length);
    this.owners = new Int32Array(length);
    this.taken = new Int32Array(this.words);
    this.tried = new Int32Array(this.words);
  }

  fails(layout: Layout): boolean {
    const { boxes, count, content, player } = layout;
    const { course } = this;
    if (!course.distances) return false;
    const frozen: Square[] = [];
    for (let box = 0; box < count && !course.pulls; box++) {
      if (course.isTarget[boxes[box]] && this.freeze.isFrozen(content, boxes[box])) frozen.push(boxes[box]);
    }
    const { bare, bits } = this.reachWith(frozen, player);
    course.budget.spend(count * 8);
    this.taken.fill(0);
    for (let box = 0; box < count; box++) {
      this.offsets[box] = bare.cuts.sideFacing(boxes[box], player) * this.words;
      this.tried.fill(0);
      if (!this.assign(box, bits)) return true;
    }
    return false;
  }

  /** Gives a box a free target, or one whose owner can be given another. */
  private assign(box: number, bits: Int32Array): boolean {
    const { words, taken, tried, owners } = this;
    const offset = this.offsets[box];
    for (let word = 0; word < words; word++) {
      const free = bits[offset + word] & ~taken[word];
      if (free === 0) continue;
      const bit = 31 - Math.clz32(free);
      taken[word] |= 1 << bit;
      owners[word * 32 + bit] = box;
      return true;
    }
    for (let word = 0; word < words; word++) {
      for (let left = bits[offset + word] & ~tried[word]; left !== 0; left &= ~tried[word]) {
        const bit = 31 - Math.clz32(left);
        tried[word] |= 1 << bit;
        if (!this.assign(owners[word * 32 + bit], bits)) continue;
        owners[word * 32 + bit] = box;
        return true;
      }
    }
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
    const bits = new Int32Array(maze.size * 4 * this.words);
    targets.forEach((target, index) => {
      const distances = bare.distancesTo([target]);
      for (let side = 0; side < maze.size * 4; side++) {
        if (distances[side] !== UNREACHABLE) bits[side * this.words + (index >> 5)] |= 1 << (index & 31);
      }
    });
    if (this.cache.size > this.cacheLimit) this.cache.clear();
    const reach = { walls, bare, bits };
    this.cache.set(key, reach);
    return reach;
  }
}
