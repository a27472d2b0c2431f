import type { Course } from "./course.js";
import type { Guide, Move } from "./guide.js";
import type { Hotspots } from "./hotspots.js";
import { BOX, FREE, type Layout } from "./layout.js";
import { Loops } from "./loops.js";
import type { Side } from "./maze.js";
import type { PackingPlan } from "./packing-plan.js";
import type { Pruning } from "./pruning.js";
import { Strays } from "./strays.js";
import { Trips } from "./trips.js";

export interface Priorities {
  /** Whether one stray is worse than any number of steps undone, or as bad as one. */
  readonly straysFirst: boolean;
  /** Whether opening a loop counts as progress, or only breaks ties. */
  readonly loopsCount: boolean;
}

/** A move, with the features of the position it leads to. */
class Packing implements Move {
  readonly leaves = false;
  /** Steps of the plan that are done. */
  packed = 0;
  strays = 0;
  regions = 0;
  hotspots = 0;
  loops = 0;
  /** Whether it lets the player into an area beside the box. */
  opens = false;
  // These outgrow 32 bits, and starting them as fractions spares the engine a change of layout.
  cell = 0.5;
  rank = 0.5;

  constructor(
    readonly box: number,
    readonly side: Side,
    readonly length: number,
  ) {}
}

/** Guides a search along a packing plan, while keeping the floor connected and boxes out of each other's way. */
export class PackingGuide implements Guide<Packing> {
  readonly advisors: Guide<Packing>["advisors"] = [
    (move, here) => move.packed > here.packed && move.strays <= here.strays,
    (move, here) => move.packed >= here.packed && move.regions < here.regions,
    (move, here) => move.packed >= here.packed && move.strays < here.strays,
    (move, here) => move.packed >= here.packed && move.regions <= here.regions && move.hotspots < here.hotspots,
    (move, here) => move.packed >= here.packed && move.regions <= here.regions && move.loops < here.loops,
    (move, here) => move.packed >= here.packed && move.opens,
  ];
  private readonly trips: Trips;
  private readonly strays: Strays;
  private readonly loops: Loops;

  constructor(
    private readonly course: Course,
    private readonly pruning: Pruning,
    private readonly plan: PackingPlan,
    private readonly hotspots: Hotspots,
    private readonly priorities: Priorities,
  ) {
    this.trips = new Trips(course);
    this.strays = new Strays(course, plan);
    this.loops = new Loops(course);
  }

  survey(layout: Layout) {
    const { plan, strays, hotspots, loops } = this;
    const here = new Packing(0, 0, 0);
    this.measure(layout, -1);
    here.packed = plan.done;
    here.strays = strays.count;
    here.regions = layout.countRegions();
    here.hotspots = hotspots.count;
    here.loops = loops.closed;
    this.rate(here);
    const moves: Packing[] = [];
    for (let box = 0; box < layout.count; box++) this.addMoves(layout, box, here.regions, moves);
    return { here, moves };
  }

  isFinished(layout: Layout): boolean {
    return this.course.isFinished(layout);
  }

  isLost(layout: Layout): boolean {
    return this.pruning.isLost(layout);
  }

  private measure(layout: Layout, lifted: number): void {
    this.plan.measure(layout.content);
    this.strays.measure(layout, lifted, this.plan.done);
    this.hotspots.measure(layout, lifted);
    this.loops.measure(layout);
  }

  private addMoves(layout: Layout, box: number, regions: number, moves: Packing[]): void {
    const { trips, plan, strays, course } = this;
    const ends = trips.explore(layout, box);
    if (ends === 0) return;
    const { cuts } = trips;
    const { content } = layout;
    const from = layout.boxes[box];
    const first = moves.length;
    const regionsWithout = regions - cuts.pieces(from);
    let hidden = -1;
    for (let side = from * 4; side < from * 4 + 4; side++) {
      if (layout.regionOf(course.maze.next[side]) > 0) hidden = course.maze.next[side];
    }
    content[from] = FREE;
    this.measure(layout, box);
    for (let end = 1; end < ends; end++) {
      const side = trips.ends[end];
      const to = side >> 2;
      if (this.pruning.freezes(content, to)) continue;
      const move = new Packing(box, side, trips.lengths[end]);
      move.packed = plan.doneAfter(to);
      move.strays = strays.countAfter(to);
      move.regions = regionsWithout + cuts.pieces(to);
      move.hotspots = this.hotspots.countAfter(to);
      move.loops = this.loops.closedAfter(content, to);
      move.opens = hidden >= 0 && hidden !== to && cuts.group(cuts.sideFacing(to, hidden)) === cuts.group(side);
      moves.push(move);
    }
    for (let index = first; index < moves.length; index++) {
      const move = moves[index];
      if (move.packed !== plan.done) {
        strays.measure(layout, box, move.packed);
        move.strays = strays.countAfter(move.side >> 2);
      }
      this.rate(move);
    }
    content[from] = BOX;
    course.budget.spend(ends * (14 + (layout.count >> 1)));
  }

  private rate(move: Packing): void {
    const left = Math.min(this.plan.length - move.packed, 1023);
    const strays = Math.min(move.strays, 63);
    const regions = Math.min(move.regions, 63);
    const loops = Math.min(move.loops, 31);
    const hotspots = Math.min(move.hotspots, 31);
    const { straysFirst, loopsCount } = this.priorities;
    const progress = (straysFirst ? strays * 1024 + left : (left + strays) * 64 + strays) * 64 + regions;
    const ties = loopsCount ? loops * 32 + hotspots : hotspots * 32 + loops;
    move.cell = loopsCount ? progress * 32 + loops : progress;
    // Last of all a long trip is preferred, since it takes a box further out of the way.
    move.rank = (progress * 1024 + ties) * 64 + 63 - Math.min(move.length, 63);
  }
}
