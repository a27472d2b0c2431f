import type { Course } from "./course.js";
import type { Guide, Move } from "./feature-search.js";
import type { Hotspots } from "./hotspots.js";
import { BOX, FREE, type Layout } from "./layout.js";
import type { Side } from "./maze.js";
import type { PackingPlan } from "./packing-plan.js";
import type { Pruning } from "./pruning.js";
import { Trips } from "./trips.js";
import { T } from "./tune.js";

/** A move, with the features of the position it leads to. */
export interface Packing extends Move {
  /** Steps of the plan that are done. */
  readonly packed: number;
  readonly regions: number;
  readonly strays: number;
  readonly hotspots: number;
  readonly opens: boolean;
}

/** Guides a search along a packing plan, while keeping the floor connected and boxes out of each other's way. */
export class PackingGuide implements Guide<Packing> {
  readonly advisors: ((move: Packing, here: Packing) => boolean)[] = [
    (move, here) => move.packed > here.packed && (T.packAny > 0 || move.strays <= here.strays),
    (move, here) => move.packed >= here.packed && move.regions < here.regions,
    (move, here) =>
      T.advHot > 0 && move.packed >= here.packed && move.regions <= here.regions && move.hotspots < here.hotspots,
    (move, here) => move.packed >= here.packed && move.strays < here.strays,
    (move, here) => T.advOpen > 0 && move.packed >= here.packed && move.opens,
  ];
  private readonly trips: Trips;

  constructor(
    private readonly course: Course,
    private readonly pruning: Pruning,
    private readonly plan: PackingPlan,
    private readonly hotspots: Hotspots,
  ) {
    this.trips = new Trips(course);
  }

  survey(layout: Layout) {
    const { trips, plan, hotspots } = this;
    const { boxes, count, content } = layout;
    const regions = layout.countRegions();
    const moves: Packing[] = [];
    plan.measure(content);
    hotspots.measure(layout, -1);
    const here = this.rated(
      0,
      0,
      plan.done,
      regions,
      this.straysAmong(layout, -1, plan.done),
      hotspots.count,
      0,
      false,
    );
    for (let box = 0; box < count; box++) {
      const ends = trips.explore(layout, box);
      if (ends === 0) continue;
      const from = boxes[box];
      const lifted = regions - trips.cuts.pieces(from);
      content[from] = FREE;
      plan.measure(content);
      hotspots.measure(layout, box);
      const strays = this.straysAmong(layout, box, plan.done);
      let hidden = -1;
      for (let side = from * 4; side < from * 4 + 4; side++)
        if (layout.regionOf(this.course.maze.next[side]) > 0) hidden = this.course.maze.next[side];
      for (let end = 1; end < ends; end++) {
        const side = trips.ends[end];
        const to = side >> 2;
        if (this.pruning.freezes(content, to)) continue;
        const packed = plan.doneAfter(to);
        const others = packed === plan.done ? strays : this.straysAmong(layout, box, packed);
        const tie =
          T.tie === 0
            ? trips.lengths[end]
            : T.tie === 1
              ? 63 - Math.min(63, trips.lengths[end])
              : T.tie === 2
                ? Math.max(0, 32 + this.course.nearest[side] - this.course.nearest[trips.ends[0]])
                : 0;
        const opens =
          hidden >= 0 &&
          hidden !== to &&
          trips.cuts.group(trips.cuts.sideFacing(to, hidden)) === trips.cuts.group(side);
        moves.push(
          this.rated(
            box,
            side,
            packed,
            lifted + trips.cuts.pieces(to),
            others + plan.straysAt(packed)[to],
            hotspots.countAfter(to),
            tie,
            opens,
          ),
        );
      }
      content[from] = BOX;
      this.course.budget.spend(ends * (10 + (count >> 1)));
    }
    return { here, moves };
  }

  isFinished(layout: Layout): boolean {
    return this.course.isFinished(layout);
  }

  isLost(layout: Layout): boolean {
    return this.pruning.isLost(layout);
  }

  private straysAmong({ boxes, count }: Layout, lifted: number, packed: number): number {
    const isStray = this.plan.straysAt(packed);
    let strays = 0;
    for (let box = 0; box < count; box++) if (box !== lifted) strays += isStray[boxes[box]];
    return strays;
  }

  private rated(
    box: number,
    side: Side,
    packed: number,
    regions: number,
    strays: number,
    hotspots: number,
    tie: number,
    opens: boolean,
  ): Packing {
    const left = Math.min(this.plan.length - packed, 4095);
    const cell = T.strayFirst
      ? (Math.min(strays, 63) * 4096 + left) * 64 + Math.min(regions, 63)
      : (left * 64 + Math.min(strays, 63)) * 64 + Math.min(regions, 63);
    const rank = (cell * 64 + Math.min(hotspots * T.hot, 63)) * 64 + Math.min(tie, 63);
    return { box, side, leaves: false, packed, regions, strays, hotspots, opens, cell, rank };
  }
}
