import type { Guide, Move, Survey } from "./guide.js";

/** An advised move weighs nothing and any other 1, plus these. The lightest line of play is tried first. */
export interface Penalties {
  /** For a move that is not its box's best. */
  readonly second: number;
  /** For moving a box that the last move did not set free. */
  readonly unrelated: number;
  /** For a position in which no two boxes stand in a new way. */
  readonly stale: number;
}

/** The weight of each move of a survey. */
export function weigh<M extends Move>(
  { here, moves }: Survey<M>,
  advisors: Guide<M>["advisors"],
  penalties: Penalties,
  wasFreed: (box: number) => boolean,
): number[] {
  const weights: number[] = [];
  for (let index = 0; index < moves.length; ) {
    const { box } = moves[index];
    const weight = wasFreed(box) ? 1 : 1 + penalties.unrelated;
    let best = index;
    for (; index < moves.length && moves[index].box === box; index++) {
      weights.push(weight + penalties.second);
      if (moves[index].rank < moves[best].rank) best = index;
    }
    weights[best] = weight;
  }
  for (const approves of advisors) {
    let best = -1;
    for (let index = 0; index < moves.length; index++) {
      if ((best < 0 || moves[index].rank < moves[best].rank) && approves(moves[index], here)) best = index;
    }
    if (best >= 0) weights[best] = 0;
  }
  return weights;
}
