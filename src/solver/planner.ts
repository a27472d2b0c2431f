import type { Course } from "./course.js";
import { FeatureSearch, type Guide, type Move } from "./feature-search.js";
import { BOX, FREE, type Layout } from "./layout.js";
import { Loops } from "./loops.js";
import { flagsFor, type Square } from "./maze.js";
import { PackingPlan, type PlanStep } from "./packing-plan.js";
import type { Pruning } from "./pruning.js";
import type { Search } from "./search.js";
import { Trips } from "./trips.js";
import { T } from "./tune.js";

interface Unpacking extends Move {
  /** Boxes still on the squares they are being cleared from. */
  readonly packed: number;
  readonly regions: number;
  readonly loops: number;
}

/** Guides a search that empties the board: a box that reaches an unused target leaves, and uses that target up. */
class UnpackingGuide implements Guide<Unpacking> {
  readonly advisors = [
    (move: Unpacking) => move.leaves,
    (move: Unpacking, here: Unpacking) => move.packed < here.packed && move.regions <= here.regions,
    (move: Unpacking, here: Unpacking) => T.planRegion > 0 && move.packed <= here.packed && move.regions < here.regions,
    (move: Unpacking, here: Unpacking) =>
      T.planLoops > 0 && move.packed <= here.packed && move.regions <= here.regions && move.loops < here.loops,
  ];
  private readonly loops: Loops;
  private readonly trips: Trips;
  private readonly isOrigin: Uint8Array;
  private readonly isExit: Uint8Array;
  private readonly away: Uint16Array;

  constructor(
    private readonly course: Course,
    opposite: Course,
    private readonly pruning: Pruning,
  ) {
    this.trips = new Trips(course);
    this.loops = new Loops(course);
    this.isOrigin = flagsFor(course.maze, course.origins);
    this.isExit = course.isTarget.slice();
    this.away = opposite.nearest;
  }

  survey(layout: Layout) {
    const { trips, isOrigin } = this;
    const { boxes, count, content } = layout;
    const isExit = this.exitsOf(layout);
    const regions = layout.countRegions();
    let packed = 0;
    for (let box = 0; box < count; box++) packed += isOrigin[boxes[box]];
    const exits: Unpacking[] = [];
    const others: Unpacking[] = [];
    for (let box = 0; box < count; box++) {
      const ends = trips.explore(layout, box);
      if (ends === 0) continue;
      const from = boxes[box];
      const lifted = regions - trips.cuts.pieces(from);
      content[from] = FREE;
      this.loops.measure(layout);
      for (let end = 1; end < ends; end++) {
        const side = trips.ends[end];
        const to = side >> 2;
        const rest = packed - isOrigin[from];
        if (isExit[to]) {
          const len =
            T.planTie === 0
              ? trips.lengths[end]
              : T.planTie === 1
                ? 500 - trips.lengths[end]
                : T.planTie === 2
                  ? this.away[side] * 8 - Math.min(7, trips.lengths[end] - this.away[side]) + 8
                  : 500 - trips.lengths[end] + this.away[side];
          exits.push(rated(box, side, true, count - 1, rest, lifted + 1, len, this.loops.closed));
        } else if (exits.length === 0 && !this.pruning.freezes(content, to)) {
          others.push(
            rated(
              box,
              side,
              false,
              count,
              rest + isOrigin[to],
              lifted + trips.cuts.pieces(to),
              T.parkTie ? 500 - trips.lengths[end] : trips.lengths[end],
              this.loops.closedAfter(content, to),
            ),
          );
        }
      }
      content[from] = BOX;
    }
    this.loops.measure(layout);
    return {
      here: rated(0, 0, false, count, packed, regions, 0, this.loops.closed),
      moves: exits.length > 0 ? exits : others,
    };
  }

  isFinished(layout: Layout): boolean {
    const isExit = this.exitsOf(layout);
    return layout.boxes.subarray(0, layout.count).every((square) => isExit[square]);
  }

  isLost(): boolean {
    return false;
  }

  private exitsOf({ boxes, count }: Layout): Uint8Array {
    this.isExit.set(this.course.isTarget);
    for (let box = count; box < boxes.length; box++)
      if (!T.reuse || (T.reuse === 2 && this.isOrigin[boxes[box]])) this.isExit[boxes[box]] = 0;
    return this.isExit;
  }
}

function rated(
  box: number,
  side: number,
  leaves: boolean,
  left: number,
  packed: number,
  regions: number,
  length: number,
  loops: number,
) {
  const cell = T.planOrder
    ? (left * 64 + Math.min(regions, 63)) * 256 + Math.min(packed, 255)
    : (left * 256 + Math.min(packed, 255)) * 64 + Math.min(regions, 63);
  return {
    box,
    side,
    leaves,
    packed,
    regions,
    loops,
    cell,
    rank: (cell * 32 + Math.min(31, loops * T.planLoops)) * 1024 + 1023 - Math.max(0, Math.min(length, 1023)),
  };
}

/**
 * Finds an order in which to fill the targets of the opposite course, by clearing them along this one.
 * After `maxSteps` of work it settles for the most it has cleared.
 */
export function* planPacking(
  course: Course,
  opposite: Course,
  pruning: Pruning,
  maxSteps: number,
): Search<PackingPlan> {
  const { budget } = course;
  const search = new FeatureSearch(course, new UnpackingGuide(course, opposite, pruning), {
    ...T,
    far: 0,
    rest: T.planFar,
    nov: T.planFar * 2,
    reset: 0,
    fair: 0,
    tries: 3,
  });
  const run = search.run();
  for (let spent = 0; spent < maxSteps; ) {
    const before = budget.steps;
    if (run.next().done) break;
    spent += budget.steps - before;
    yield;
  }
  const steps: PlanStep[] = [];
  const remaining = new Set<Square>(course.origins);
  for (const { layout, trip, leaves } of search.pathTo(search.best)) {
    const fill = layout.boxes[trip.box];
    remaining.delete(fill);
    if (!leaves) remaining.add(trip.side >> 2);
    steps.push({ fill, vacate: leaves ? null : trip.side >> 2, player: layout.player });
  }
  return new PackingPlan(opposite, [...remaining], steps.reverse());
}
