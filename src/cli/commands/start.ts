import { seedCommand } from "../../daily/command-line.js";
import { warn } from "../../terminal/output.js";
import { freshSeed } from "../fresh-seed.js";
import { dailyAskedBy, isShaped, type LevelFlags } from "../level-flags.js";
import { reach } from "../session/destinations.js";
import { launch, type PlayFlags } from "../session/launch.js";

export function start(flags: PlayFlags & LevelFlags): Promise<void> {
  const day = dailyAskedBy(flags);
  return launch(flags, {
    async first(means, canPlay) {
      if (day !== null) return reach({ kind: "daily", day }, means);
      if (canPlay && flags.seed === undefined && !isShaped(flags)) return reach({ kind: "menu" }, means);
      const seed = flags.seed ?? freshSeed();
      const arrival = await reach({ kind: "seed", seed, shape: flags }, means);
      // A bare board does not show its seed, and could never be found again.
      if (!canPlay && flags.seed === undefined) warn(`no terminal to play on; this is ${seedCommand(seed, flags)}`);
      return arrival;
    },
  });
}
