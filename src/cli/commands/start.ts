import { dailyAskedBy, isShaped, type LevelFlags } from "../level-flags.js";
import { reach } from "../session/destinations.js";
import { launch, type PlayFlags } from "../session/launch.js";

export function start(flags: PlayFlags & LevelFlags): Promise<void> {
  const day = dailyAskedBy(flags);
  return launch(flags, {
    first(means, canPlay) {
      if (day !== null) return reach({ kind: "daily", day }, means);
      const wantsMenu = canPlay && flags.seed === undefined && !isShaped(flags);
      return reach(wantsMenu ? { kind: "menu" } : { kind: "seed", seed: flags.seed ?? null, shape: flags }, means);
    },
  });
}
