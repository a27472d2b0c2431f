import { fromBestSide } from "../../search/lone-box.js";
import type { Square } from "../../search/side.js";
import type { SearchProblem } from "../problem.js";
import type { Aim } from "./aim.js";

/**
 * Aims to take the boxes away from where they began. When most boxes start on goals, every measure of progress says
 * to leave them there, yet the level has to be taken apart. A loose position is much easier to aim at than a tight one.
 *
 *     #      #      #      #    With a reach of 1, the first position
 *     #@**$. #  ->  # ..@. #    costs 3 and the second costs nothing,
 *     #      #      # $$$  #    though it has two goals fewer filled.
 *     #      #      #      #
 */
export class Scatter implements Aim {
  readonly isTarget: Uint8Array;
  private readonly costs: Uint8Array;

  /** A box counts until it is `reach` steps from every origin. The reverse problem has those as its targets. */
  constructor(reverse: SearchProblem, reach: number) {
    this.costs = reverse.isTarget.map((_, square) => Math.max(0, reach - fromBestSide(reverse.nearest, square)));
    this.isTarget = this.costs.map((cost) => Number(cost === 0));
  }

  arrange(): void {}

  total(boxes: Int32Array): number {
    let total = 0;
    for (let box = 0; box < boxes.length; box++) total += this.costs[boxes[box]];
    return total;
  }

  change(boxes: Int32Array, box: number, to: Square): number {
    return this.costs[to] - this.costs[boxes[box]];
  }

  settle(): void {}
}
