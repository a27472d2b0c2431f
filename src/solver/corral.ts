import type { Course } from "./course.js";
import { Freeze } from "./freeze.js";
import { BOX, FREE, Layout } from "./layout.js";
import { BOX_KEY, keyAt, MARK_KEY, PLAYER_KEY, type Placement, type Square } from "./maze.js";

const MAX_FENCE = 24;
/** A fence that lasts through this many positions is given the benefit of the doubt. */
const MAX_ATTEMPTS = 50;
const CACHE_SLOTS = 1 << 16;
const SURVIVES = 1;
const LOST = 2;

interface Attempt extends Placement {
  /** Whether the player has been inside the area, and so could have brought other boxes in. */
  readonly entered: boolean;
}

/**
 * A corral is an area the player cannot enter. If its fence of boxes can be neither opened nor settled on goals
 * with every other box off the board, the position is lost.
 */
export class Corrals {
  private readonly freeze: Freeze;
  private readonly trial: Layout;
  /** Low word, high word and verdict; a new entry replaces the old one. */
  private readonly cache = new Int32Array(CACHE_SLOTS * 3);
  /** Holds `stamp` for the squares of the area and its fence. */
  private readonly zone: Float64Array;
  private stamp = 0;

  constructor(private readonly course: Course) {
    this.freeze = new Freeze(course);
    this.trial = new Layout(course.maze, MAX_FENCE, course.budget);
    this.zone = new Float64Array(course.maze.size + 1);
  }

  /** The layout must be flooded. */
  anyIsLost(layout: Layout): boolean {
    const regions = layout.countRegions();
    if (regions === 1) return false;
    const { queue } = layout;
    const free = this.course.maze.size - layout.count;
    let index = 0;
    while (layout.reaches(queue[index])) index++;
    for (let region = 1; region < regions; region++) {
      const area: Square[] = [];
      while (index < free && layout.regionOf(queue[index]) === region) area.push(queue[index++]);
      if (this.isLost(layout, area)) return true;
    }
    return false;
  }

  private isLost(layout: Layout, area: readonly Square[]): boolean {
    const { maze, isTarget } = this.course;
    const fence = this.fenceOf(layout, area);
    if (fence.length > MAX_FENCE) return false;
    if (fence.every((square) => isTarget[square]) && !area.some((square) => isTarget[square])) return false;

    // The side of the fence that the player is on is told by which of the fence's neighbours can be reached.
    let key = keyAt(area[0], MARK_KEY);
    let low = maze.keys[key];
    let high = maze.keys[key + 1];
    let outside = maze.size;
    for (const square of fence) {
      key = keyAt(square, BOX_KEY);
      low ^= maze.keys[key];
      high ^= maze.keys[key + 1];
      for (let side = square * 4; side < square * 4 + 4; side++) {
        if (maze.next[side] < outside && layout.reaches(maze.next[side])) outside = maze.next[side];
      }
    }
    if (outside === maze.size) return false;
    key = keyAt(outside, PLAYER_KEY);
    low ^= maze.keys[key];
    high ^= maze.keys[key + 1];

    const { cache } = this;
    const slot = (low & (CACHE_SLOTS - 1)) * 3;
    if (cache[slot] !== low || cache[slot + 1] !== high || cache[slot + 2] === 0) {
      cache[slot + 2] = this.survives(area, { boxes: fence, player: outside, entered: false }) ? SURVIVES : LOST;
      cache[slot] = low;
      cache[slot + 1] = high;
    }
    return cache[slot + 2] === LOST;
  }

  /** The boxes that touch the area, and those that touch them. */
  private fenceOf({ content }: Layout, area: readonly Square[]): Square[] {
    const { zone } = this;
    const { next } = this.course.maze;
    const stamp = ++this.stamp;
    const fence: Square[] = [];
    const addNeighbours = (square: Square) => {
      for (let side = square * 4; side < square * 4 + 4; side++) {
        if (content[next[side]] !== BOX || zone[next[side]] === stamp) continue;
        zone[next[side]] = stamp;
        fence.push(next[side]);
      }
    };
    for (const square of area) {
      zone[square] = stamp;
      addNeighbours(square);
    }
    for (const square of [...fence]) addNeighbours(square);
    this.course.budget.spend(area.length + fence.length * 4);
    return fence;
  }

  /** False only if every way of pushing the fence has been tried. */
  private survives(area: readonly Square[], root: Attempt): boolean {
    const { trial } = this;
    const { isTarget } = this.course;
    const stack = [root];
    const seen = new Set<number>();
    for (let attempt = stack.pop(); attempt; attempt = stack.pop()) {
      trial.boxes.fill(0, trial.count);
      trial.place(attempt);
      trial.boxes.fill(0, trial.count);
      trial.flood();
      let { entered } = attempt;
      let closed = false;
      let unfilled = false;
      for (const square of area) {
        if (trial.content[square] !== FREE) continue;
        if (trial.reaches(square)) entered = true;
        else closed = true;
        if (isTarget[square]) unfilled = true;
      }
      const key = (trial.low >>> 12) * 2 ** 32 + (trial.high >>> 0) + (entered ? 2 ** 52 : 0);
      if (seen.has(key)) continue;
      if (seen.add(key).size > MAX_ATTEMPTS || (entered && !closed)) return true;
      if ((entered || !unfilled) && attempt.boxes.every((square) => isTarget[square])) return true;
      stack.push(...this.successors(attempt.boxes, entered));
    }
    return false;
  }

  private successors(boxes: readonly Square[], entered: boolean): Attempt[] {
    const { trial, course } = this;
    const { content } = trial;
    const attempts: Attempt[] = [];
    course.budget.spend(boxes.length * 10 + 50);
    for (let box = 0; box < boxes.length; box++) {
      const from = boxes[box];
      for (let side = from * 4; side < from * 4 + 4; side++) {
        const to = trial.reaches(course.maze.next[side]) ? course.step(content, side) >> 2 : -1;
        if (to < 0) continue;
        content[from] = FREE;
        content[to] = BOX;
        const fatal = this.freeze.isFatal(content, to);
        const leaves = !fatal && this.zone[to] !== this.stamp;
        content[to] = FREE;
        content[from] = BOX;
        // A box that leaves is taken off the board, which is at least as good as any other push.
        if (leaves) return [{ boxes: boxes.toSpliced(box, 1), player: from, entered }];
        if (!fatal) attempts.push({ boxes: boxes.with(box, to), player: from, entered });
      }
    }
    return attempts;
  }
}
