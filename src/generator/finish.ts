import { type Graph, loadGraph } from "./graph.js";
import { strayCount } from "./looks.js";
import { paddingOf } from "./padding.js";
import type { Plan } from "./plan.js";
import type { Random } from "./random.js";
import { bitCount, has, type Room, type Spot, STEPS } from "./room.js";
import { type Leg, routeFrom } from "./route.js";
import { boxSpotsOf, locate, type Start, startAt } from "./start.js";
import { boxesOf, depthOf, positionCount, positionOf, regionOf, searchPushes } from "./tablebase.js";
import { hasIdleBox, isNub } from "./tidy.js";

/** A room with its boxes and player, exactly measured. */
export interface Design {
  readonly room: Room;
  readonly start: Start;
  readonly player: Spot;
  readonly switches: number;
  /** A solution at par. */
  readonly legs: readonly Leg[];
  readonly padding: number;
}

const STARTS_WEIGHED = 40;
const STARTS_TRIED = 3;

/** The most promising starts at a depth of the last search, which this replaces with one by pushes. */
function startsAt(depth: number, graph: Graph, plan: Plan): number[] {
  const found: { boxes: number; region: number }[] = [];
  for (let at = positionCount(); depthOf(at) >= depth && found.length < STARTS_WEIGHED; at--) {
    if (depthOf(at) === depth && bitCount(boxesOf(at) & graph.goals) <= plan.mostOnGoals) {
      found.push({ boxes: boxesOf(at), region: regionOf(at) });
    }
  }
  if (!searchPushes(graph, plan.mostPositions)) return [];
  return found
    .map(({ boxes, region }) => positionOf(boxes, region))
    .filter((position) => depthOf(position) >= plan.fewestPushes)
    .map((position) => {
      const flaws = 4 * bitCount(boxesOf(position) & graph.goals) + strayCount(boxSpotsOf(position));
      return { position, appeal: depthOf(position) - flaws };
    })
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, STARTS_TRIED)
    .map(({ position }) => position);
}

/** Off the goals, so that they can be seen, and out of the dead ends, which may yet be walled up. */
function placePlayer({ floor, goals }: Room, { boxes, region }: Start, random: Random): Spot {
  const spots = region.filter((spot) => has(floor, spot));
  const flaws = spots.map(
    (spot) =>
      (goals.includes(spot) ? 4 : 0) +
      (isNub(floor, spot) ? 2 : 0) +
      (STEPS.some((step) => boxes.includes(spot + step)) ? 0 : 1),
  );
  const fewest = Math.min(...flaws);
  return random.pick(spots.filter((_, index) => flaws[index] === fewest));
}

/** Needs a search of the room by pushes. */
function designAt(room: Room, graph: Graph, start: Start, switches: number, random: Random): Design {
  const player = placePlayer(room, start, random);
  const legs = routeFrom(graph, locate(room, graph, start), player);
  return { room, start, player, switches, legs, padding: start.boxes.length > 1 ? paddingOf(legs) : 0 };
}

/** The same start in a room that has been changed without changing its par or switches. */
export function rehouse({ start, switches }: Design, room: Room, plan: Plan, random: Random): Design {
  const graph = loadGraph(room);
  if (!graph || !searchPushes(graph, plan.mostPositions)) throw new Error("a room that was measured no longer fits");
  return designAt(room, graph, start, switches, random);
}

/** The least padded level of a depth in the room that was searched last. */
export function finish(room: Room, graph: Graph, depth: number, plan: Plan, random: Random): Design | undefined {
  let best: Design | undefined;
  for (const position of startsAt(depth, graph, plan)) {
    const design = designAt(room, graph, startAt(room, position), plan.boxes > 1 ? depth : 1, random);
    if (!best || design.padding < best.padding) best = design;
    if (best.padding === 0) break;
  }
  return best && !hasIdleBox(room, best.start, plan.mostPositions) ? best : undefined;
}
