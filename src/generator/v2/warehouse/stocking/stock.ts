import type { Building } from "../building/building.js";
import type { Site } from "../building/site.js";
import type { CellMap } from "../grid.js";
import type { Sweep } from "../moving/sweep.js";
import type { Trip, Works } from "../moving/trips.js";

/** The making of one warehouse. */
export interface Job extends Pick<Site, "commission" | "random"> {
  readonly sweep: Sweep;
  /** Tells whoever is waiting how far the work has got. */
  readonly report: () => void;
}

/** A building that is being stocked with boxes. */
export interface Project extends Job, Site, Pick<Building, "packing"> {}

/** A few boxes that are tangled together. */
export interface Knot {
  readonly boxes: readonly number[];
  /** The parkings that they are proved to need, even with no other box in the way. */
  readonly parkings: number;
  /** Where the player stands before its trips, which take all its boxes home. */
  readonly player: number;
  readonly trips: readonly Trip[];
}

/**
 * A floor with its boxes. The first knot is the last to be solved, and each is tied with the earlier ones standing in
 * its way, so their trips join up into a solution.
 */
export interface Stock {
  readonly floor: CellMap;
  readonly knots: readonly Knot[];
}

export const parkingsOf = (knots: readonly Knot[]): number => knots.reduce((sum, { parkings }) => sum + parkings, 0);

export function boxesOf(knots: readonly Knot[]): number[] {
  const all: number[] = [];
  for (const { boxes } of knots) all.push(...boxes);
  return all;
}

/** Where the player stands when just these knots are left to solve. */
export const playerOf = (knots: readonly Knot[], { packing }: Project): number =>
  knots.at(-1)?.player ?? packing.player;

export function worksOf({ floor, knots }: Stock, project: Project): Works {
  const trips: Trip[] = [];
  for (const knot of knots) trips.unshift(...knot.trips);
  return { floor, boxes: boxesOf(knots), player: playerOf(knots, project), trips };
}

/** Whether a trip is the last that its box makes. */
export const isHomeward = (trips: readonly Trip[], index: number): boolean =>
  !trips.some(({ from }, later) => later > index && from === trips[index].to);

/** The last trip of every box, in the order of play. */
export function homewardOf(knots: readonly Knot[]): Trip[] {
  const homeward: Trip[] = [];
  for (const { trips } of knots) homeward.unshift(...trips.filter((_, index) => isHomeward(trips, index)));
  return homeward;
}

/** The knot with the last trip of each box made to end as the one in `homeward` does. */
function ledHome(knot: Knot, homeward: Trip[]): Knot {
  const trips = knot.trips.map((trip, index) =>
    isHomeward(knot.trips, index) ? { ...(homeward.shift() ?? trip), from: trip.from } : trip,
  );
  return trips.every(({ to }, index) => to === knot.trips[index].to) ? knot : { ...knot, trips };
}

/**
 * The knots with one of them replaced, unless two boxes or a box and the player would share a cell.
 * The others are led to whichever goals now fall to them, so that all are filled in the same order as by `homeward`.
 */
export function withKnot(
  knots: readonly Knot[],
  index: number,
  knot: Knot,
  homeward: readonly Trip[],
  project: Project,
): Knot[] | undefined {
  const next = knots.with(index, knot);
  const taken = [...boxesOf(next), playerOf(next, project)];
  if (taken.some((cell, index) => taken.indexOf(cell) !== index)) return undefined;
  const left = [...homeward];
  return next.map((each) => {
    const own = left.splice(-each.boxes.length);
    return each === knot ? knot : ledHome(each, own);
  });
}
