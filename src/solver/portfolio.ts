import seedrandom from "seedrandom";
import type { Turns } from "./schedule.js";
import type { Strategy } from "./strategy.js";

/** One thread's part of the portfolio. */
export interface Lane {
  /** From 0. */
  readonly index: number;
  readonly count: number;
  /** The memory of the `Trails` that all lanes share. */
  readonly trails: Int32Array;
}

interface Slot extends Turns {
  /** What to run first, and after each restart. */
  readonly strategyFor: (round: number) => Strategy;
}

const PACKING = {
  kind: "packing",
  pulls: false,
  second: 3,
  unrelated: 1,
  stale: 2,
  outOfPlanFirst: false,
  loopsCount: false,
  corralsFirst: true,
  reusesExits: true,
  furthestExit: false,
} as const;

const NOVELTY = {
  kind: "novelty",
  plan: null,
  distance: 1,
  left: 0,
  regions: 0,
  shut: 0,
  change: 0,
  among: "left",
  width: 2,
  roaming: 0,
} as const;

/** Two feature searches solve most levels at once, and their solutions are straight, so the rest wait this many steps. */
const HEAD_START = 9_000_000;
const PATIENCE = 45_000_000;

const always = (strategy: Strategy, share: number, delay = 0): Slot => ({ strategyFor: () => strategy, share, delay });

/** How many times their usual share the feature searches get on a level with a goal room. */
const GOAL_ROOM_BOOST = 4;

const FEATURE_SEARCHES: readonly Slot[] = [
  always({ ...PACKING, second: 2, stale: 0, outOfPlanFirst: true, corralsFirst: false }, 4),
  always({ ...PACKING, reusesExits: false, furthestExit: true }, 5),
  always({ ...PACKING, second: 1, loopsCount: true, reusesExits: false }, 4, HEAD_START),
  always({ ...PACKING, outOfPlanFirst: true, loopsCount: true, corralsFirst: false }, 5, HEAD_START),
  always({ ...PACKING, second: 4, unrelated: 3, stale: 1 }, 4, HEAD_START),
  always({ ...PACKING, pulls: true, outOfPlanFirst: true }, 2, HEAD_START),
];

/** The searches that keep all that they have seen. They are dealt out to the lanes in this order. */
const steady = (boost: number): Slot[] => [
  ...FEATURE_SEARCHES.map((slot) => ({ ...slot, share: slot.share * boost })),
  always({ ...NOVELTY, pulls: true }, 16, HEAD_START),
  always({ ...NOVELTY, pulls: false }, 16, HEAD_START),
  always({ kind: "a-star", pulls: true, greed: 3 }, 2, HEAD_START),
];

/** Only A* is cheap enough for a board that has no distance tables. */
const GREEDY: readonly Slot[] = [
  always({ kind: "a-star", pulls: true, greed: 3 }, 3),
  always({ kind: "a-star", pulls: true, greed: 100 }, 3),
  always({ kind: "a-star", pulls: false, greed: 3 }, 1),
];

const REUSING = { reusesExits: true, furthestExit: false };
const FURTHEST = { reusesExits: false, furthestExit: true };

/** Novelty settings that suit a level tend to solve it soon, so the lanes try each of these in turn, and then others. */
const FAVOURITES = [
  { plan: FURTHEST, left: 3, regions: 2, among: "score", roaming: 1 },
  { left: 3, regions: 2, among: "score", width: 1 },
  { distance: 0, left: 1, regions: 1, change: 1, among: "all" },
  { distance: 0, left: 1 },
  { plan: REUSING, left: 5 },
  { distance: 0, left: 1, regions: 4, shut: 8, among: "score" },
  { regions: 3, roaming: 2 },
] as const;

function chooser(seed: string) {
  const random = seedrandom.alea(seed);
  return <const T>(...choices: T[]): T => choices[Math.floor(random() * choices.length)];
}

/** The same number gives the same settings both ways, so that the two searches are likely to meet. */
function noveltyNumber(number: number, pulls: boolean): Strategy {
  if (number < FAVOURITES.length) return { ...NOVELTY, ...FAVOURITES[number], pulls };
  const oneOf = chooser(`novelty ${number}`);
  const distance = oneOf(0, 1, 1);
  return {
    kind: "novelty",
    pulls,
    plan: oneOf(null, null, REUSING, FURTHEST, FURTHEST),
    distance,
    left: distance > 0 ? oneOf(1, 3, 8, 8) : oneOf(1, 2),
    regions: oneOf(0, 1, 1, 3),
    shut: oneOf(0, 0, 2),
    change: oneOf(0, 0, 1, 3),
    among: oneOf("score", "score", "left", "all"),
    width: oneOf(1, 2, 2),
    roaming: oneOf(0, 1, 1),
  };
}

/** A relay starts afresh after this many legs. The number is odd, so that it scatters from each end in turn. */
const LEGS = 5;
const LEG_STEPS = 12_000_000;

/** Many short legs with different settings solve more than a few long ones. */
function relayLeg(round: number, lane: number): Strategy {
  const oneOf = chooser(`relay ${round} ${lane}`);
  const leg = { ...NOVELTY, kind: "relay", pulls: round % 2 === 0, reach: null, width: oneOf(1, 2, 2) } as const;
  if (round % LEGS === 0) {
    return { ...leg, reach: oneOf(0, 1, 3, 3, 8), regions: oneOf(2, 2, 6), shut: oneOf(1, 2, 8), among: "score" };
  }
  const among = leg.width === 1 ? oneOf("left", "score") : oneOf("left", "left", "all");
  if (oneOf(true, false, false, false)) return { ...leg, distance: 0, left: 1, regions: 1, change: oneOf(0, 1), among };
  return { ...leg, left: oneOf(3, 3, 8), regions: oneOf(2, 4, 12), shut: oneOf(0, 0, 1), among };
}

interface Task {
  readonly optimal: boolean;
  readonly isHurried: boolean;
  readonly hasTables: boolean;
  readonly hasGoalRoom: boolean;
}

/** What a lane runs. Exact A* comes first: forwards in the first lane, and backwards in the second. */
export function portfolio(
  { index, count }: Pick<Lane, "index" | "count">,
  { optimal, isHurried, hasTables, hasGoalRoom }: Task,
): Slot[] {
  const dealt = (slots: readonly Slot[]) => slots.filter((_, at) => at % count === index);
  const delay = isHurried && hasTables && !optimal ? HEAD_START : 0;
  const exact = [false, true].map((pulls) => always({ kind: "a-star", pulls, greed: 1 }, optimal ? 200 : 1, delay));
  if (!hasTables) return [...dealt(exact), ...dealt(GREEDY)];
  const restarting = [false, true].map((pulls) => ({
    strategyFor: (round: number) => noveltyNumber(round * count + index, pulls),
    share: (pulls ? 7 : 11) * (count === 1 ? 2 : 1),
    delay: HEAD_START,
    patience: PATIENCE,
  }));
  const relay = {
    strategyFor: (round: number) => relayLeg(round, index),
    share: 36 * (count === 1 ? 2 : 1),
    delay: HEAD_START,
    patience: LEG_STEPS,
  };
  return [...dealt(exact), ...dealt(steady(hasGoalRoom ? GOAL_ROOM_BOOST : 1)), ...restarting, relay];
}
