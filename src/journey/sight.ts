import type { Actor } from "./actor.js";
import type { Region, Terrain } from "./region.js";
import { actorsAt } from "./scene.js";
import { type Journey, playerPlace } from "./state.js";
import { regionOf, terrainAt } from "./world.js";

export type Sight = Terrain | Actor["kind"];

const TOP_FIRST: readonly Actor["kind"][] = ["player", "monster", "villager", "item", "herb"];

export const currentMap = (journey: Journey): Region => regionOf(journey.world, playerPlace(journey).map);

/** What is seen on top in a cell of the current map; "void" beyond its edges. */
export function sightAt(journey: Journey, column: number, row: number): Sight {
  const place = { map: playerPlace(journey).map, column, row };
  const actors = actorsAt(journey.scene, place);
  return TOP_FIRST.find((kind) => actors.some((actor) => actor.kind === kind)) ?? terrainAt(journey.world, place);
}
