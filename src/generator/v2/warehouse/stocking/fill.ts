import { weighted } from "../chance.js";
import { type CellMap, spreadFrom } from "../grid.js";
import type { Packing } from "../moving/packing.js";
import { type Placing, placingsOf, type Trip } from "../moving/trips.js";
import type { Yard } from "../moving/yard.js";
import type { Knot, Project } from "./stock.js";

/** A building part way through being filled, working backward. */
interface Filling {
  readonly floor: CellMap;
  readonly yard: Yard;
  readonly boxes: number[];
  /** The goals that still hold a box, and those that do not, in the order that they were emptied. */
  full: readonly number[];
  readonly emptied: number[];
  player: number;
}

/** Larger knots are deeper for each box, and slower to search. A lone box needs no parking, so none is left over. */
function knotSize(left: number, { commission, random }: Project): number {
  if (left <= 4) return left;
  const depth = commission.parkings / commission.boxes;
  const size = weighted(random, [
    [Math.max(0, 2 - 3 * depth), 2],
    [4, 3],
    [2, 4],
  ]);
  return left - size === 1 ? size - 1 : size;
}

/** A place for the box on `goal`: as far off as is wanted, near the rest of its knot, and not in the way of the boxes to come. */
function placingFor(filling: Filling, goal: number, knot: readonly Trip[], project: Project): Placing | undefined {
  const { floor, yard, boxes, full, player } = filling;
  const { goalRoom, manner, random, sweep } = project;
  const fromKnot = spreadFrom(
    floor,
    knot.map(({ from }) => from),
  ).steps;
  const fromAll = spreadFrom(floor, boxes).steps;
  const offGoals = (standing: readonly number[], player: number, goal: number) =>
    placingsOf(yard, standing, player, goal, sweep).filter(({ trip }) => !goalRoom.goals.includes(trip.from));
  const likely = offGoals([...boxes, ...full], player, goal)
    .map((placing) => {
      const { from } = placing.trip;
      const apart =
        knot.length > 0 ? 3 * Math.min(2, fromAll[from]) - 2 * fromKnot[from] : 2 * Math.min(5, fromAll[from]);
      return {
        placing,
        merit: Math.min(placing.pulls, manner.woven ? 3 : 20) + apart + 4 * random.fraction(),
      };
    })
    .sort((a, b) => b.merit - a.merit);
  const rest = full.filter((other) => other !== goal);
  let best: { placing: Placing; merit: number } | undefined;
  for (const [index, { placing, merit }] of likely.entries()) {
    if (rest.length === 0) return placing;
    if (index >= (best ? 6 : 20)) break;
    const placed = [...boxes, placing.trip.from];
    const roomFor = (goal: number, full: readonly number[]) =>
      offGoals([...placed, ...full], placing.player, goal).length;
    const room = roomFor(rest[rest.length - 1], []);
    if (room < 1.5 * rest.length || (best && merit + room <= best.merit)) continue;
    if (rest.slice(0, 4).some((next) => roomFor(next, rest) > rest.length)) best = { placing, merit: merit + room };
  }
  return best?.placing;
}

/** Pulls this many more boxes off their goals. A goal that is blocked at its turn is put off. */
function looseKnot(filling: Filling, size: number, project: Project): Knot | undefined {
  const trips: Trip[] = [];
  while (trips.length < size) {
    let placing: Placing | undefined;
    for (const goal of filling.full.slice(0, 5)) placing ??= placingFor(filling, goal, trips, project);
    if (!placing) return undefined;
    const { trip, player } = placing;
    trips.unshift(trip);
    filling.boxes.push(trip.from);
    filling.emptied.push(trip.to);
    filling.full = filling.full.filter((goal) => goal !== trip.to);
    filling.player = player;
  }
  return { boxes: filling.boxes.slice(-size), parkings: 0, player: filling.player, trips };
}

/**
 * Fills a building in a quick first way, by pulling each box straight from its goal to a place of its own. The knots
 * need no parkings yet, and the order of packing may change.
 */
export function filled(floor: CellMap, project: Project): { knots: Knot[]; packing: Packing } | undefined {
  const { packing, sweep } = project;
  const filling: Filling = {
    floor,
    yard: sweep.yardOf(floor),
    boxes: [],
    full: packing.order,
    emptied: [],
    player: packing.player,
  };
  const knots: Knot[] = [];
  while (filling.full.length > 0) {
    const knot = looseKnot(filling, knotSize(filling.full.length, project), project);
    if (!knot) return undefined;
    knots.push(knot);
  }
  return { knots, packing: { ...packing, order: filling.emptied } };
}
