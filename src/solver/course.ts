import type { Budget } from "./budget.js";
import { BareBoard, fromBestSide, UNREACHABLE } from "./distances.js";
import { FREE, Layout } from "./layout.js";
import { flagsFor, type Maze, type Placement, type Side, type Square } from "./maze.js";

/** Above this many targets times squares, tables for each target cost more than they save. */
const MAX_TABLE_ENTRIES = 1_000_000;
const MAX_TABLED_TARGETS = 400;

/** A level seen from one end: pushing the boxes from the start to the goals, or pulling them back. */
export class Course {
  readonly origins: readonly Square[];
  readonly targets: readonly Square[];
  readonly isTarget: Uint8Array;
  readonly bare: BareBoard;
  /** The distance to the nearest target, by side. */
  readonly nearest: Uint16Array;
  /** 1 for each square from which no target can be reached. */
  readonly dead: Uint8Array;
  /** The distances to each target, by side; null on a huge board. */
  readonly distances: readonly Uint16Array[] | null;

  constructor(
    readonly maze: Maze,
    readonly start: Placement,
    readonly pulls: boolean,
    readonly budget: Budget,
  ) {
    this.origins = pulls ? maze.goals : start.boxes;
    this.targets = pulls ? start.boxes : maze.goals;
    this.isTarget = flagsFor(maze, this.targets);
    this.bare = new BareBoard(maze, pulls, budget).wallUp([], start.player);
    this.nearest = this.bare.distancesTo(this.targets);
    this.dead = this.isTarget.map((_, square) => (fromBestSide(this.nearest, square) === UNREACHABLE ? 1 : 0));
    const { length } = this.targets;
    const fits = length <= MAX_TABLED_TARGETS && length * maze.size <= MAX_TABLE_ENTRIES;
    this.distances = fits ? this.targets.map((target) => this.bare.distancesTo([target])) : null;
  }

  newLayout(): Layout {
    return new Layout(this.maze, this.origins.length, this.budget);
  }

  /** Where a search begins. Backwards, that is once for each region the player could finish in. */
  roots(): Placement[] {
    if (!this.pulls) return [this.start];
    const boxes = this.origins;
    const layout = this.newLayout();
    const player = flagsFor(this.maze, boxes).indexOf(0);
    layout.place({ boxes, player });
    layout.flood();
    const players = new Array<Square>(layout.countRegions());
    for (let square = 0; square < this.maze.size; square++) {
      if (layout.content[square] === FREE) players[layout.regionOf(square)] = square;
    }
    return players.map((player) => ({ boxes, player }));
  }

  /** Whether a flooded layout is at the far end. */
  isFinished(layout: Layout): boolean {
    for (let box = 0; box < layout.count; box++) if (!this.isTarget[layout.boxes[box]]) return false;
    return !this.pulls || layout.reaches(this.start.player);
  }

  /** The side the player is on after moving a box one square from `side`, or -1 if that is blocked or hopeless. */
  step(content: Uint8Array, side: Side): Side {
    const { next } = this.maze;
    const to = next[this.pulls ? side : side ^ 2];
    const after = to * 4 + (side & 3);
    if (content[to] !== FREE || this.nearest[after] === UNREACHABLE) return -1;
    return this.pulls && content[next[after]] !== FREE ? -1 : after;
  }

  /** The pushes of a solution, from the sides the player was on after each step along the course. */
  pushesFor(steps: readonly Side[]): Side[] {
    if (this.pulls) return steps.map((side) => side ^ 2).reverse();
    return steps.map((side) => this.maze.next[side] * 4 + ((side & 3) ^ 2));
  }
}
