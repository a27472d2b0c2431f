import type { Course } from "./course.js";
import type { Layout } from "./layout.js";
import type { Placement, Side } from "./maze.js";
import { type Trip, Trips } from "./trips.js";

/** How many trips of other boxes may lie between two that are joined. */
const MAX_GAP = 24;

/** A trip with its steps, and the position it starts from. */
interface Leg extends Trip {
  readonly from: Placement;
  readonly steps: readonly Side[];
}

const lengthOf = (legs: readonly Leg[]): number => legs.reduce((sum, leg) => sum + leg.steps.length, 0);

/** Shortens a solution by joining two trips of one box into one, made at the earlier time or the later. */
export class Shortener {
  private readonly layout: Layout;
  private readonly trips: Trips;

  constructor(private readonly course: Course) {
    this.layout = course.newLayout();
    this.trips = new Trips(course);
  }

  /** Yields ever better solutions, so that the caller has one whenever it is stopped. */
  *improve(pushes: readonly Side[]): Generator<Side[]> {
    const legs = this.legsFor(this.course.start, this.tripsIn(pushes));
    if (!legs) throw new Error("the solver's solution has an impossible push");
    for (let before = Infinity; legs.length < before; ) {
      before = legs.length;
      for (let first = 0; first < legs.length; first++) this.join(legs, first);
      yield this.course.pushesFor(legs.flatMap((leg) => leg.steps));
    }
  }

  private tripsIn(pushes: readonly Side[]): Trip[] {
    const { maze, start } = this.course;
    const numbers = new Map(start.boxes.map((square, box) => [square, box]));
    const trips: Trip[] = [];
    for (const push of pushes) {
      const box = numbers.get(push >> 2) ?? -1;
      numbers.set(maze.next[push], box);
      if (trips.at(-1)?.box === box) trips.pop();
      trips.push({ box, side: maze.next[push] * 4 + ((push & 3) ^ 2) });
    }
    return trips;
  }

  private join(legs: Leg[], first: number): void {
    const gap = legs.slice(first + 1, first + 2 + MAX_GAP).findIndex((leg) => leg.box === legs[first].box);
    if (gap < 0) return;
    const second = first + 1 + gap;
    const between = legs.slice(first + 1, second);
    // The next trip is made again too, to be sure that the player can still get to it.
    const following = legs.slice(second + 1, second + 2);
    const old = legs.slice(first, second + 2);
    const later = [...between, legs[second], ...following];
    const earlier = [legs[second], ...between, ...following];
    for (const trips of [later, earlier]) {
      const joined = this.legsFor(legs[first].from, trips);
      if (!joined || lengthOf(joined) > lengthOf(old)) continue;
      // A level that starts solved still asks for a push.
      if (old.length === legs.length && lengthOf(joined) === 0) continue;
      legs.splice(first, old.length, ...joined);
      return;
    }
  }

  /** Makes each trip by its shortest route; null if one cannot be made. */
  private legsFor(start: Placement, trips: readonly Trip[]): Leg[] | null {
    const { layout } = this;
    const legs: Leg[] = [];
    layout.place(start);
    for (const { box, side } of trips) {
      layout.flood();
      const steps = this.trips.route(layout, { box, side });
      if (!steps) return null;
      legs.push({ box, side, steps, from: { boxes: Array.from(layout.boxes), player: layout.player } });
      layout.move(box, side >> 2, this.course.maze.next[side]);
    }
    return legs;
  }
}
