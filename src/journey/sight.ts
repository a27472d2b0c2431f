import { type Direction, isDirection } from "../rules/direction.js";
import { type Actor, endsJourney, isSolid } from "./actor.js";
import { distanceBetween, keyOf, samePlace } from "./place.js";
import type { Region, Terrain } from "./region.js";
import { actorsAt } from "./scene.js";
import { type Journey, playerPlace } from "./state.js";
import { gateAt, regionOf, survey } from "./world.js";

type Sight = Terrain | Actor["kind"];

const TOP_FIRST: readonly Actor["kind"][] = ["player", "monster", "villager", "item", "herb"];

export const currentMap = (journey: Journey): Region => regionOf(journey.world, playerPlace(journey).map);

/** Who or what stands on top in a cell of the current map, if anything does. */
export function actorKindAt(journey: Journey, column: number, row: number): Actor["kind"] | undefined {
  const actors = actorsAt(journey.scene, { map: playerPlace(journey).map, column, row });
  return TOP_FIRST.find((kind) => actors.some((actor) => actor.kind === kind));
}

interface Landmark {
  readonly kind: "gate" | "herb" | "item" | "villager" | "monster";
  readonly name: string;
  /** LURD letters that reach it or bump into it, with no other meeting on the way; null if the way is barred. */
  readonly walk: string | null;
}

/** Walks from the player that pass through no gate, meet nobody and do not end the journey on the way. */
function walksFrom(journey: Journey): ReturnType<typeof survey> {
  const { world, scene } = journey;
  const stops = [...world.gates.values(), ...scene.filter((actor) => isSolid(actor) || endsJourney(actor))];
  return survey(world, playerPlace(journey), stops);
}

/** The steps to a cell of the current map, the last of which meets whoever stands there. Null if there is no way. */
export function stepsTo(journey: Journey, column: number, row: number): Direction[] | null {
  const from = playerPlace(journey);
  const to = { map: from.map, column, row };
  // A gate underfoot is taken by stepping off it and on again.
  if (samePlace(from, to) && !gateAt(journey.world, to)) return [];
  const route = walksFrom(journey).get(keyOf(to));
  return route ? [...route.walk].filter(isDirection) : null;
}

/** What a map's legend explains. */
export const MAP_LEGEND = [
  { sight: "player", label: "you" },
  { sight: "monster", label: "monster" },
  { sight: "villager", label: "villager" },
  { sight: "herb", label: "herb" },
  { sight: "item", label: "keepsake" },
  { sight: "gate", label: "gate" },
] as const satisfies readonly { sight: Sight; label: string }[];

/** The things on the current map, nearest first and the barred ones last. */
export function landmarks(journey: Journey): Landmark[] {
  const { world, scene } = journey;
  const from = playerPlace(journey);
  const gates = [...world.gates.values()].map(({ place, twin }) => ({
    kind: "gate" as const,
    name: `gate to ${regionOf(world, twin.map).name}`,
    place,
  }));
  const routes = walksFrom(journey);
  return [...scene.filter((actor) => actor.kind !== "player"), ...gates]
    .filter(({ place }) => place.map === from.map)
    .sort((a, b) => distanceBetween(a.place, from) - distanceBetween(b.place, from))
    .map(({ kind, name, place }) => ({ kind, name, walk: routes.get(keyOf(place))?.walk ?? null }))
    .sort((a, b) => (a.walk?.length ?? routes.size + 1) - (b.walk?.length ?? routes.size + 1));
}
