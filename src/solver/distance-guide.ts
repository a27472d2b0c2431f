import { Assignment, IMPOSSIBLE } from "./assignment.js";
import type { Course } from "./course.js";
import type { Guide, Move } from "./guide.js";
import { BOX, FREE, type Layout } from "./layout.js";
import type { Side } from "./maze.js";
import type { Pruning } from "./pruning.js";
import { Trips } from "./trips.js";

interface Approach extends Move {
  /** Boxes that are not on a target. */
  readonly left: number;
  readonly regions: number;
  readonly distance: number;
}

/** Guides a search by distance to the targets. It needs no plan, so it suits levels that have no packing order. */
export class DistanceGuide implements Guide<Approach> {
  readonly advisors: ((move: Approach, here: Approach) => boolean)[] = [
    (move, here) => move.left < here.left,
    (move, here) => move.left <= here.left && move.regions < here.regions,
    (move, here) => move.distance < here.distance && move.regions <= here.regions,
  ];
  private readonly trips: Trips;
  private readonly assignment: Assignment;
  private readonly sides: Int32Array;

  constructor(
    private readonly course: Course,
    private readonly pruning: Pruning,
  ) {
    this.trips = new Trips(course);
    this.assignment = new Assignment(course.distances ?? []);
    this.sides = new Int32Array(course.origins.length);
  }

  survey(layout: Layout) {
    const { trips, sides, assignment, course } = this;
    const { boxes, count, content } = layout;
    const { isTarget } = course;
    const regions = layout.countRegions();
    let left = count;
    for (let box = 0; box < count; box++) {
      sides[box] = course.bare.cuts.sideFacing(boxes[box], layout.player);
      left -= isTarget[boxes[box]];
    }
    const here = rated(0, 0, left, regions, assignment.solve(sides));
    course.budget.spend(count * count * 2);
    const moves: Approach[] = [];
    for (let box = 0; box < count; box++) {
      const ends = trips.explore(layout, box);
      if (ends === 0) continue;
      const from = boxes[box];
      const regionsWithout = regions - trips.cuts.pieces(from);
      content[from] = FREE;
      for (let end = 1; end < ends; end++) {
        const side = trips.ends[end];
        const to = side >> 2;
        const distance = this.pruning.freezes(content, to) ? IMPOSSIBLE : assignment.after(box, side);
        if (distance >= IMPOSSIBLE) continue;
        moves.push(
          rated(box, side, left + isTarget[from] - isTarget[to], regionsWithout + trips.cuts.pieces(to), distance),
        );
      }
      content[from] = BOX;
      course.budget.spend(ends * (count * 4 + 20));
    }
    return { here, moves };
  }

  isFinished(layout: Layout): boolean {
    return this.course.isFinished(layout);
  }

  isLost(layout: Layout): boolean {
    return this.pruning.isLost(layout);
  }
}

function rated(box: number, side: Side, left: number, regions: number, distance: number): Approach {
  const cell = left * 64 + Math.min(regions, 63);
  return { box, side, leaves: false, left, regions, distance, cell, rank: cell * 2 ** 16 + Math.min(distance, 0xffff) };
}
