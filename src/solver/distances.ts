import type { Budget } from "./budget.js";
import { Cuts } from "./cuts.js";
import { FREE, WALL } from "./layout.js";
import type { Maze, Side, Square } from "./maze.js";

export const UNREACHABLE = 0xffff;

/** A bare board, with some squares perhaps walled up, on which to ask how far a lone box is from somewhere. */
export class BareBoard {
  readonly cuts: Cuts;
  private readonly content: Uint8Array;
  private readonly queue: Int32Array;

  constructor(
    readonly maze: Maze,
    private readonly pulls: boolean,
    private readonly budget: Budget,
  ) {
    this.cuts = new Cuts(maze);
    this.content = new Uint8Array(maze.size + 1);
    this.queue = new Int32Array(maze.size * 4);
  }

  /** Only the squares that `player` can still walk to count as floor. */
  wallUp(walls: Iterable<Square>, player: Square): this {
    this.content.fill(FREE);
    this.content[this.maze.size] = WALL;
    for (const square of walls) this.content[square] = WALL;
    this.cuts.survey(this.content, player);
    this.budget.spend(this.maze.size * 2);
    return this;
  }

  /**
   * The fewest pushes, or pulls, that take a box to the nearest target, by the side the player starts on.
   * With `endNear`, the player must then be able to walk to that square.
   */
  distancesTo(targets: Iterable<Square>, endNear?: Square): Uint16Array {
    const { cuts, queue, pulls } = this;
    const { next, size } = this.maze;
    const distances = new Uint16Array((size + 1) * 4).fill(UNREACHABLE);
    let end = 0;
    for (const target of targets) {
      const wanted = endNear === undefined ? null : cuts.group(cuts.sideFacing(target, endNear));
      for (let side = target * 4; side < target * 4 + 4; side++) {
        if (wanted !== null && cuts.group(side) !== wanted) continue;
        distances[side] = 0;
        if (cuts.covers(target) && cuts.covers(next[side])) queue[end++] = side;
      }
    }
    for (let head = 0; head < end; head++) {
      const side = queue[head];
      const from = next[pulls ? side ^ 2 : side];
      const group = cuts.covers(from) ? cuts.group(from * 4 + (side & 3)) : -1;
      if (group < 0) continue;
      for (let other: Side = from * 4; other < from * 4 + 4; other++) {
        if (distances[other] !== UNREACHABLE || cuts.group(other) !== group) continue;
        distances[other] = Math.min(distances[side] + 1, UNREACHABLE - 1);
        queue[end++] = other;
      }
    }
    this.budget.spend(end * 2 + (size >> 2) + 50);
    return distances;
  }
}

/** The distance from a square when the player may choose the side. */
export const fromBestSide = (distances: Uint16Array, square: Square): number =>
  Math.min(distances[square * 4], distances[square * 4 + 1], distances[square * 4 + 2], distances[square * 4 + 3]);
