import { blemishesOf, hasBlindAlley, neatnessOf } from "../building/looks.js";
import { STEPS } from "../grid.js";
import { trafficOf } from "../moving/traffic.js";
import { cornersOf, groundOf } from "../outline.js";
import { boxesOf, type Project, parkingsOf, type Stock } from "./stock.js";

/** A parking is worth this many blemishes. */
export const PARKING = 13;
const MOST_IDLE = 0.18;
/** The least and most mean pushes from a box to the nearest goal that cost nothing. */
const USUAL_CARRY = [6, 12];
const WOVEN_CARRY = [0, 3];

export interface Candidate extends Stock {
  /** In parkings. */
  readonly merit: number;
}

/** How well some boxes suit the builder by where they stand, in parkings. */
export function arrangementOf(boxes: readonly number[], { manner, goalRoom }: Project): number {
  let onGoals = 0;
  let byGoals = 0;
  for (const box of boxes) {
    if (goalRoom.goals.includes(box)) onGoals++;
    else if (manner.boxesByGoals > 0 && STEPS.some((step) => goalRoom.goals.includes(box + step))) byGoals++;
  }
  const spare = Math.max(0, onGoals - manner.boxesOnGoals);
  return neatnessOf(boxes, manner.taste) / PARKING + 1.2 * Math.min(byGoals, manner.boxesByGoals) + onGoals - 3 * spare;
}

/** A stock is judged by its parkings, by its looks, and by how its boxes use the floor. */
export function judged({ floor, knots }: Stock, project: Project): Candidate {
  const { commission, goalRoom, manner, sweep } = project;
  const boxes = boxesOf(knots);
  const parkings = parkingsOf(knots);
  const [least, most] = manner.woven ? WOVEN_CARRY : USUAL_CARRY;
  const { carried, idle } = trafficOf(floor, boxes, goalRoom.goals);
  const needlessTrips = knots.reduce((sum, { trips }) => sum + trips.length, 0) - boxes.length - parkings;
  sweep.work += 300;
  const depth = Math.min(parkings, commission.parkings) - 0.1 * needlessTrips;
  const looks = arrangementOf(boxes, project) - blemishesOf(floor, boxes, project) / PARKING;
  const waste =
    0.3 * idle * commission.floor + 20 * Math.max(0, idle - 0.1) + 0.7 * Math.max(0, least - carried, carried - most);
  const shortfall = manner.woven ? 0 : 2 * Math.max(0, commission.leastCarried + 0.5 - carried);
  return { floor, knots, merit: depth + looks - waste - shortfall };
}

/** Whether a stock keeps every promise of its tier. */
export function willDo({ floor, knots }: Stock, { commission, manner, goalRoom: { goals } }: Project): boolean {
  const { carried, idle } = trafficOf(floor, boxesOf(knots), goals);
  return (
    parkingsOf(knots) >= commission.fewestParkings &&
    idle <= MOST_IDLE &&
    (manner.woven || carried >= commission.leastCarried) &&
    !hasBlindAlley(floor, goals) &&
    cornersOf(groundOf(floor)) >= commission.fewestCorners
  );
}
