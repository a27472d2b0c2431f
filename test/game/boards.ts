import { generate } from "../../src/generator/generate.js";
import { levelFrom } from "../../src/rules/level.js";
import { unwrap } from "../../src/rules/result.js";
import { level } from "../support/levels.js";

/** Par 3, by `rrurd`. A box against any wall is lost, as by `rdru`. */
export const YARD = level(`
  ########
  #      #
  #@$    #
  #   .  #
  #      #
  ########`);

/** Par 2, by `urrdll`. After `r` the player can never get behind the box, which shows only at `rrr`, in the corner. */
export const ALCOVE = level(`
  ########
  #    ###
  #.@$   #
  #    ###
  ########`);

export function generated(seed, difficulty) {
  const { board, par, solution } = unwrap(generate(seed, { difficulty }));
  return { level: unwrap(levelFrom(board)), par, solution };
}
