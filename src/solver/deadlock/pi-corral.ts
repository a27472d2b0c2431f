import { BOX, FREE, WALL } from "../../search/floor-graph.js";
import { bottomOf, crosswise, leftOf, opposite, type Side, type Square, topOf } from "../../search/side.js";
import type { SearchProblem } from "../problem.js";
import type { SearchState } from "../state.js";

/**
 * A PI-corral is an area that the player cannot enter, with work left in it, whose fence of boxes can only be pushed
 * inwards (I), by pushes that the player can make now (P). One of those pushes must come sooner or later, and making it
 * first loses nothing, so a search need try no other. If there is no such push, the position is lost.
 *
 *     #   #     #
 *     # . $ @$. #    The box in the door must go in, so the other box waits.
 *     #   #     #
 */
export class PiCorrals {
  /** Holds `stamp` for the squares of the corral being grown, fence included. */
  private readonly inside: Float64Array;
  private stamp = 0;
  private readonly squares: Int32Array;
  /** For each region, whether a corral that was grown from it met a push that leads outwards. */
  private readonly leaks: Uint8Array;

  constructor(private readonly problem: SearchProblem) {
    this.inside = new Float64Array(problem.floor.size + 1);
    this.squares = new Int32Array(problem.floor.size);
    this.leaks = new Uint8Array(problem.floor.size);
  }

  /** The sides to push from at the PI-corral that has fewest, or null if there is none. The state must be flooded. */
  forcedPushes(state: SearchState): Side[] | null {
    const regions = state.countRegions();
    if (regions === 1) return null;
    this.findPlainLeaks(state, regions);
    let fewest: Side[] | null = null;
    for (let region = 1, index = 0; region < regions; region++) {
      if (this.leaks[region]) continue;
      while (state.region.regionOf(state.region.squares[index]) !== region) index++;
      const pushes = this.grow(state, state.region.squares[index], region);
      if (pushes && (!fewest || pushes.length < fewest.length)) fewest = pushes;
    }
    return fewest;
  }

  /** Most areas touch a box that the player can push along outside them, and so need not be grown. */
  private findPlainLeaks({ boxes, count, region }: SearchState, regions: number): void {
    const { leaks } = this;
    const { floor, dead, budget } = this.problem;
    const { next } = floor;
    for (let area = 0; area < regions; area++) leaks[area] = 0;
    for (let box = 0; box < count; box++) {
      for (let side = leftOf(boxes[box]); side <= topOf(boxes[box]); side++) {
        const one = next[side];
        const other = next[opposite(side)];
        if (region.reaches(one) && region.reaches(other) && !(dead[one] && dead[other])) {
          leaks[Math.max(0, region.regionOf(next[crosswise(side)]))] = 1;
          leaks[Math.max(0, region.regionOf(next[opposite(crosswise(side))]))] = 1;
        }
      }
    }
    budget.spend(count * 2);
  }

  /** Takes in every box and area that stands between a fence box and a push, until only inward pushes are left. */
  private grow(state: SearchState, seed: Square, region: number): Side[] | null {
    const { inside, squares, leaks } = this;
    const { floor, dead, isTarget, budget } = this.problem;
    const { content } = state;
    const stamp = ++this.stamp;
    const pushes: Side[] = [];
    let unfinished = false;
    inside[seed] = stamp;
    squares[0] = seed;
    leaks[region] = 1;
    for (let head = 0, end = 1; head < end; head++) {
      const square = squares[head];
      budget.spend(4);
      // To take in an area that leaks is nearly always to leak too.
      const other = state.region.regionOf(square);
      if (other > 0 && other !== region && leaks[other]) return null;
      if ((content[square] === BOX) !== (isTarget[square] === 1)) unfinished = true;
      for (let side = leftOf(square); side <= bottomOf(square); side++) {
        let needed = floor.next[side];
        if (content[needed] === WALL || inside[needed] === stamp) continue;
        if (content[square] === BOX) {
          const to = floor.next[opposite(side)];
          if (dead[to] || (content[to] === BOX && inside[to] === stamp)) continue;
          if (state.region.reaches(needed)) {
            if (state.region.reaches(to)) return null;
            if (content[to] === FREE) pushes.push(side);
            needed = to;
          }
        }
        if (inside[needed] !== stamp) squares[end++] = needed;
        inside[needed] = stamp;
      }
    }
    leaks[region] = 0;
    return unfinished ? pushes : null;
  }
}
