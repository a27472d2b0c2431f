import { DIRECTIONS } from "../rules/direction.js";
import { beside, keyOf, type Place } from "./place.js";
import { gateAt, isWalkable, type World } from "./world.js";

interface Route {
  readonly place: Place;
  /** LURD letters. */
  readonly walk: string;
}

/**
 * Shortest walks to every cell that can be stepped on or bumped into, nearest first, by the key of the cell.
 * Walks go through gates, and end at any of the `stops`. The start is listed only with a walk out and back,
 * which is how to take a gate that one is standing on.
 */
export function survey(world: World, from: Place, stops: readonly { place: Place }[]): Map<string, Route> {
  const ends = new Set(stops.map(({ place }) => keyOf(place)));
  const routes = new Map<string, Route>();
  const queue: Route[] = [{ place: from, walk: "" }];
  for (const here of queue) {
    for (const direction of DIRECTIONS) {
      const place = beside(here.place, direction);
      if (!isWalkable(world, place)) continue;
      const key = keyOf(place);
      if (routes.has(key)) continue;
      const walk = here.walk + direction;
      routes.set(key, { place, walk });
      if (!ends.has(key)) queue.push({ place: gateAt(world, place)?.twin ?? place, walk });
    }
  }
  return routes;
}
