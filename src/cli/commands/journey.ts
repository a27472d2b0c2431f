import { puzzlesAhead } from "../../journey/puzzles.js";
import { Refusal } from "../refusal.js";
import { reach } from "../session/destinations.js";
import { openJourney } from "../session/journeys.js";
import { launch, type PlayFlags } from "../session/launch.js";

export function journey(flags: PlayFlags & { seed?: string }): Promise<void> {
  return launch(flags, {
    async first(means, canPlay) {
      const journey = openJourney(flags.seed ?? null, means.saves);
      if (canPlay) return { kind: "journey", journey };
      const [puzzle] = puzzlesAhead(journey);
      if (!puzzle) throw new Refusal("this journey has no puzzle left to print; begin another with --seed");
      return reach({ kind: "encounter", seed: journey.seed, puzzle }, means);
    },
  });
}
