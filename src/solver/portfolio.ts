import type { Tactic } from "./tactic.js";

export type Lane = 0 | 1;

interface Slot {
  readonly tactic: Tactic;
  /** Its part of the lane's time, relative to the others'. */
  readonly share: number;
}

const PACKING = {
  kind: "packing",
  pulls: false,
  second: 3,
  unrelated: 1,
  stale: 2,
  straysFirst: true,
  loopsCount: false,
  reusesExits: true,
  furthestExit: false,
} as const;

/** A tactic that suits a level tends to solve it soon, so several short tries beat one long one. */
const LANES: readonly (readonly Slot[])[] = [
  [
    { tactic: PACKING, share: 4 },
    { tactic: { kind: "a-star", pulls: true, greed: 3 }, share: 1 },
  ],
  [
    { tactic: { ...PACKING, loopsCount: true }, share: 4 },
    { tactic: { kind: "a-star", pulls: false, greed: 3 }, share: 1 },
  ],
];

/** What a lane runs, or both lanes together. Exact A* comes first: forwards in one lane, backwards in the other. */
export function portfolio(lane: Lane | undefined, optimal: boolean): Slot[] {
  return (lane === undefined ? [0, 1] : [lane]).flatMap((each) => [
    { tactic: { kind: "a-star", pulls: each === 1, greed: 1 }, share: optimal ? 40 : 1 },
    ...LANES[each],
  ]);
}
