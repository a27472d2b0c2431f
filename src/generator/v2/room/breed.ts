import type { Room } from "../../v1/room.js";
import type { Brief } from "./brief.js";
import { changed, grown } from "./changes.js";
import { criticFor, type ScoredRoom } from "./critic.js";
import { type Finalist, finalistsFor } from "./finalists.js";
import { firstRoom } from "./first-room.js";
import { isMirrored } from "./motif.js";

/** A chain of rooms, each one change from the last, and the best that it has passed through. */
interface Lineage {
  latest: ScoredRoom;
  best: ScoredRoom;
}

const FIRST_BOXES = 3;
const SKETCH_COST = 200;
const SKETCHES = 4;
const CULLS_A_STAGE = 4;
const LAST_LINEAGES = 3;

/** The numbers of boxes that rooms are bred with, in turn. A symmetric room gains them in pairs. */
function stagesFor({ plan, motif }: Brief): number[] {
  const step = isMirrored(motif) ? 2 : 1;
  const stages = [plan.boxes];
  while (stages[0] - step >= FIRST_BOXES) stages.unshift(stages[0] - step);
  return stages;
}

/**
 * Hill climbing by many lineages at once. A room that is hard with few boxes is usually hard with more, and far
 * cheaper to search, so boxes are added in stages. After each share of the work, the weaker lineages are dropped
 * and the stronger ones fork.
 */
export function breed(brief: Brief, stock: readonly Room[] = []): { finalists: readonly Finalist[]; rooms: Room[] } {
  const { plan, motif, random, meter, budget } = brief;
  const finalists = finalistsFor(brief);
  const judge = criticFor(brief, finalists);
  const deepestDip = Math.min(1.3 * Math.max(1, plan.boxes - 1.5), 4);

  function found(tries: number, makeRoom: () => Room | undefined, parent?: ScoredRoom): Lineage[] {
    let best: ScoredRoom | undefined;
    for (let tried = 0; tried < (best ? tries : 6 * tries); tried++) {
      meter.charge(SKETCH_COST);
      best = judge(makeRoom(), parent, best?.score ?? -Infinity) ?? best;
    }
    return best ? [{ latest: best, best }] : [];
  }

  /** Takes each child that is better, or only a little worse, so that a lineage can cross a dip. */
  function climb(lineage: Lineage, work: number): void {
    for (const stop = meter.spent() + work; meter.spent() < stop && !finalists.isClosed(); ) {
      const { latest } = lineage;
      const bar = latest.score - deepestDip * random.fraction() * random.fraction();
      lineage.latest = judge(changed(latest, motif, random), latest, bar) ?? latest;
      if (lineage.latest.score > lineage.best.score) lineage.best = lineage.latest;
    }
  }

  const started = meter.spent();
  const stages = stock.length > 0 ? [plan.boxes] : stagesFor(brief);
  const late = plan.aim === Infinity ? 0.3 : 0.8;
  let most = 1;
  while ((isMirrored(motif) ? 60_000 : 25_000) * most * most + 60_000 < budget) most++;
  const fewest = Math.min(most, LAST_LINEAGES);
  let lineages =
    stock.length > 0
      ? stock.flatMap((room) => found(1, () => room))
      : Array.from({ length: most }, () => found(SKETCHES, () => firstRoom(stages[0], motif, random))).flat();
  for (const [stage, boxes] of stages.entries()) {
    if (stage > 0) {
      lineages = lineages.flatMap(({ best }) => found(8 * boxes, () => grown(best.room, boxes, motif, random), best));
    }
    for (let cull = 1; cull <= CULLS_A_STAGE; cull++) {
      const done = (stage + cull / CULLS_A_STAGE) / stages.length;
      // Later stages get more, because their rooms cost more to search.
      const work = started + budget * done * (1 - late + late * done) - meter.spent();
      for (const lineage of lineages) climb(lineage, work / lineages.length);
      const count = fewest + Math.floor((most - fewest) * (1 - done) * (1 - done));
      lineages.sort((a, b) => b.best.score - a.best.score);
      const forks = lineages.slice(0, count >> 1).map(({ best }) => ({ latest: best, best }));
      lineages = lineages.slice(0, count - forks.length).concat(forks);
    }
  }
  return { finalists: finalists.entries, rooms: lineages.map(({ best }) => best.room) };
}
