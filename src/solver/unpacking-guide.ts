import type { Course } from "./course.js";
import type { Guide, Move } from "./guide.js";
import { BOX, FREE, type Layout } from "./layout.js";
import { Loops } from "./loops.js";
import { flagsFor, type Side } from "./maze.js";
import type { Pruning } from "./pruning.js";
import { Trips } from "./trips.js";

export interface PlanStyle {
  /** Whether any number of boxes may leave by one target. */
  readonly reusesExits: boolean;
  /** Whether a box leaves by the exit furthest from the origins, or by the longest trip. */
  readonly furthestExit: boolean;
}

interface Features {
  /** Boxes on the board. */
  readonly left: number;
  /** Boxes still on the squares they are being cleared from. */
  readonly packed: number;
  readonly regions: number;
  readonly loops: number;
}

type Unpacking = Move & Features;

function rated(box: number, side: Side, leaves: boolean, features: Features, reach: number): Unpacking {
  const { left, packed, regions, loops } = features;
  const cell = (left * 256 + Math.min(packed, 255)) * 64 + Math.min(regions, 63);
  const rank = (cell * 32 + Math.min(loops, 31)) * 1024 + 1023 - Math.max(0, Math.min(reach, 1023));
  return { box, side, leaves, left, packed, regions, loops, cell, rank };
}

/** Guides a search that empties the board: a box that reaches a target leaves by it. */
export class UnpackingGuide implements Guide<Unpacking> {
  readonly advisors: Guide<Unpacking>["advisors"] = [
    (move) => move.leaves,
    (move, here) => move.packed < here.packed && move.regions <= here.regions,
    (move, here) => move.packed <= here.packed && move.regions < here.regions,
    (move, here) => move.packed <= here.packed && move.regions <= here.regions && move.loops < here.loops,
  ];
  private readonly loops: Loops;
  private readonly trips: Trips;
  private readonly isOrigin: Uint8Array;
  private readonly isExit: Uint8Array;

  constructor(
    private readonly course: Course,
    private readonly pruning: Pruning,
    /** The distance back to the nearest origin, by side. */
    private readonly away: Uint16Array,
    private readonly style: PlanStyle,
  ) {
    this.trips = new Trips(course);
    this.loops = new Loops(course);
    this.isOrigin = flagsFor(course.maze, course.origins);
    this.isExit = course.isTarget.slice();
  }

  /** While any box can leave, no other move is offered. */
  survey(layout: Layout) {
    const { trips, loops, isOrigin } = this;
    const { boxes, count, content } = layout;
    const isExit = this.exitsOf(layout);
    const regions = layout.countRegions();
    let packed = 0;
    for (let box = 0; box < count; box++) packed += isOrigin[boxes[box]];
    loops.measure(layout);
    const here = rated(0, 0, false, { left: count, packed, regions, loops: loops.closed }, 0);
    const exits: Unpacking[] = [];
    const parkings: Unpacking[] = [];
    for (let box = 0; box < count; box++) {
      const ends = trips.explore(layout, box);
      if (ends === 0) continue;
      const from = boxes[box];
      const otherRegions = regions - trips.cuts.pieces(from);
      content[from] = FREE;
      loops.measure(layout);
      const gone = { left: count - 1, packed: packed - isOrigin[from], regions: otherRegions + 1, loops: loops.closed };
      for (let end = 1; end < ends; end++) {
        const side = trips.ends[end];
        const to = side >> 2;
        if (isExit[to]) exits.push(rated(box, side, true, gone, this.reachOf(side, trips.lengths[end])));
        if (exits.length > 0 || this.pruning.freezes(content, to)) continue;
        const parked = {
          left: count,
          packed: gone.packed + isOrigin[to],
          regions: otherRegions + trips.cuts.pieces(to),
          loops: loops.closedAfter(content, to),
        };
        parkings.push(rated(box, side, false, parked, trips.lengths[end]));
      }
      content[from] = BOX;
    }
    return { here, moves: exits.length > 0 ? exits : parkings };
  }

  isFinished(layout: Layout): boolean {
    const isExit = this.exitsOf(layout);
    return layout.boxes.subarray(0, layout.count).every((square) => isExit[square]);
  }

  /** The deadlock tests assume a full set of boxes. */
  isLost(): boolean {
    return false;
  }

  private reachOf(side: Side, length: number): number {
    const away = this.away[side];
    return this.style.furthestExit ? (away + 1) * 8 - Math.min(length - away, 7) : length;
  }

  private exitsOf({ boxes, count }: Layout): Uint8Array {
    if (this.style.reusesExits) return this.isExit;
    this.isExit.set(this.course.isTarget);
    for (let box = count; box < boxes.length; box++) this.isExit[boxes[box]] = 0;
    return this.isExit;
  }
}
