import { type CellMap, cellsOf, mapOf } from "../grid.js";
import { orderMatters, type Packing, packingOf } from "../moving/packing.js";
import type { Sweep } from "../moving/sweep.js";
import { altered, joinedPart } from "./alter.js";
import { dividedFloor } from "./divide.js";
import { blemishesOf } from "./looks.js";
import { promiseOf } from "./promise.js";
import type { Site } from "./site.js";

/** An empty warehouse. */
export interface Building {
  readonly floor: CellMap;
  readonly packing: Packing;
}

const ROUNDS = 3;

/** Reworks a floor to its builder's taste, by small changes that leave it as promising. */
function remodelled(rough: CellMap, site: Site, sweep: Sweep): CellMap {
  const { commission, goalRoom, random } = site;
  const kept = mapOf(goalRoom.pattern);
  let floor = rough;
  let [cells, blemishes, promise] = [cellsOf(floor), blemishesOf(floor, [], site), promiseOf(floor, site, sweep)];
  for (let tries = 3 * commission.floor; tries > 0; tries--) {
    const dug = altered(floor, cells, kept, site);
    sweep.work += 60;
    if (!dug) continue;
    const nextBlemishes = blemishesOf(dug, [], site);
    const next = nextBlemishes <= blemishes + 3 && joinedPart(dug, cellsOf(dug), site);
    if (!next) continue;
    const nextPromise = promiseOf(next, site, sweep);
    if (nextBlemishes - nextPromise < blemishes - promise + 0.3 * random.fraction()) {
      [floor, cells, blemishes, promise] = [next, cellsOf(next), nextBlemishes, nextPromise];
    }
  }
  return floor;
}

/** A building whose goals can be packed. Many tries come to nothing, and a round that spoils the packing is undone. */
export function buildingOn(site: Site, sweep: Sweep): Building | undefined {
  const { commission, goalRoom } = site;
  function builtOn(floor: CellMap): Building | undefined {
    const packing = packingOf(floor, goalRoom.goals, sweep);
    const sound = packing && (!commission.ordered || orderMatters(floor, goalRoom.goals, sweep));
    return sound ? { floor, packing } : undefined;
  }
  const rough = dividedFloor(site, sweep);
  let building = rough && builtOn(rough);
  for (let round = 0; building && round < ROUNDS; round++)
    building = builtOn(remodelled(building.floor, site, sweep)) ?? building;
  return building;
}
