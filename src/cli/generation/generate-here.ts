import type { Recipe } from "../../game/puzzle.js";
import { generate } from "../../generator/generate.js";
import { withProgress } from "../../terminal/output.js";
import type { Generated } from "./generator-thread.js";

/** On the main thread, which is quickest for one level. Nothing handles Ctrl-C yet, so it ends the process at once. */
export const generateHere = ({ seed, shape }: Recipe, showsProgress = true): Promise<Generated> =>
  withProgress((report) => generate(seed, shape, (fraction) => report(fraction, "Making a level")), showsProgress);
