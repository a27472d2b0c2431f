import type { Puzzle } from "../../game/puzzle.js";
import { checkSeed } from "../../generator/seed.js";
import { type Journey, startJourney } from "../../journey/journey.js";
import type { JourneyPuzzle } from "../../journey/puzzles.js";
import { parseWorld } from "../../journey/world.js";
import { unwrap } from "../../rules/result.js";
import type { Saves } from "../../storage/saves.js";
import { journeyMaps } from "../bundled.js";
import { freshSeed } from "../fresh-seed.js";
import { accepted } from "../refusal.js";
import { packSource } from "../sources.js";
import { collectionPuzzle } from "./collections.js";
import { generatedPuzzle, type Maker } from "./puzzles.js";

/** Without a seed: the latest journey, or a new one. */
export function openJourney(typed: string | null, saves: Saves): Journey {
  const seed = accepted(checkSeed(typed ?? saves.latestJourney() ?? freshSeed()));
  return startJourney(unwrap(parseWorld(journeyMaps())), seed, saves.journey(seed) ?? undefined);
}

export async function encounterPuzzle(
  seed: string,
  { monster, name, taunt, source }: JourneyPuzzle,
  make: Maker,
): Promise<Puzzle> {
  const origin = { kind: "journey", seed, monster } as const;
  if (source.kind === "tutorial") {
    const lesson = collectionPuzzle(packSource("tutorial"), source.level - 1);
    return { ...lesson, origin, title: name, caption: lesson.title, note: `“${taunt}”\n${lesson.note ?? ""}` };
  }
  const generated = accepted(await make({ seed: source.seed, shape: { switches: source.switches } }));
  return { ...generatedPuzzle(generated, origin, name, generated.difficulty), note: `“${taunt}”` };
}
