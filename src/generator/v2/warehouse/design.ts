import { buildingOn } from "./building/building.js";
import { type Manner, mannerFor } from "./building/manner.js";
import { siteFor } from "./building/site.js";
import { type CellMap, painted, STEPS, spreadFrom } from "./grid.js";
import { type Routed, tightened } from "./moving/tighten.js";
import { trafficOf } from "./moving/traffic.js";
import { groundOf, squaredOff, withCourtyardsFilled } from "./outline.js";
import { climbed, DEEPENING, FINISHING } from "./stocking/climb.js";
import { filled } from "./stocking/fill.js";
import { type Candidate, judged } from "./stocking/merit.js";
import { boxesOf, type Job, type Project, parkingsOf, type Stock, worksOf } from "./stocking/stock.js";

export interface Warehouse extends Routed {
  readonly goals: readonly number[];
  /** The floor and the walls. */
  readonly ground: CellMap;
}

/** Shares of the work: for a builder to find buildings, for each spell of deepening, and for finishing. */
const [SEEKING, SPELL, FINISH] = [0.04, 0.08, 0.36];
/** The work that a builder may spend on finding a first building, for each box. */
const PATIENCE = 80e3;
/** A builder whose first spell brings this share of the parkings gets the job. Failing that, the best of several does. */
const PROMISING = 0.45;
const BUILDERS = 3;
/** While the best is below this share, twice as many builders are tried. */
const HOPELESS = 0.3;
/** Past this share of the work, only plain builders are tried. */
const FANCY = 1.3;
/** The further spells that may go to reaching the aim, and to reaching enough. */
const [SPELLS, MOST_SPELLS] = [3, 16];
/** When to settle for the fewest parkings: after so many spells with no gain, or past this share of the work. */
const PERSISTENCE = { usual: { spells: 4, overtime: 1.25 }, nearlyEnough: { spells: 7, overtime: 1.85 } };

interface Entrant {
  readonly candidate: Candidate;
  readonly project: Project;
}

function entrantFor(job: Job, manner: Manner): Entrant | undefined {
  const { commission, random, sweep } = job;
  const site = siteFor(commission, manner, random);
  sweep.work += 1000;
  const building = site && buildingOn(site, sweep);
  if (!site || !building) return undefined;
  const { floor, packing } = building;
  const empty = { ...job, ...site, packing };
  const full = filled(floor, empty) ?? filled(floor, empty) ?? filled(floor, empty);
  if (!full) return undefined;
  if (!manner.woven && trafficOf(floor, boxesOf(full.knots), empty.goalRoom.goals).carried < commission.leastCarried)
    return undefined;
  const project = { ...empty, packing: full.packing };
  return { candidate: judged({ floor, knots: full.knots }, project), project };
}

/** Moves the player, for the look, to a cell that it can walk to: most likely far from the goals, and out of dead ends. */
function finished(stock: Stock, project: Project): Warehouse {
  const {
    commission,
    manner,
    random,
    goalRoom: { goals },
    sweep,
  } = project;
  const works = worksOf(stock, project);
  const ground = withCourtyardsFilled(groundOf(works.floor));
  const { steps } = spreadFrom(works.floor, goals);
  const { cells } = spreadFrom(painted(works.floor, works.boxes, 0), [works.player]);
  const meritOf = (cell: number) => (STEPS.filter((step) => works.floor[cell + step]).length > 1 ? steps[cell] : -1);
  const [player] = [0, 1, 2].map(() => random.pick(cells)).sort((a, b) => meritOf(b) - meritOf(a));
  return {
    ...tightened({ ...works, player }, sweep),
    goals,
    ground: manner.squared ? squaredOff(ground, commission.fewestCorners) : ground,
  };
}

const depthOf = ({ candidate }: Entrant): number => parkingsOf(candidate.knots);

const afterSpell = ({ candidate, project }: Entrant): Entrant => ({
  candidate: climbed(candidate, SPELL * project.commission.work, DEEPENING, project).current,
  project,
});

/** The best of the buildings that one new builder puts up and fills roughly. */
function proposalFor(job: Job): Entrant | undefined {
  const { commission, random, sweep } = job;
  const manner = mannerFor(commission, sweep.work > FANCY * commission.work, random);
  const start = sweep.work;
  let best: Entrant | undefined;
  while (sweep.work < start + (best ? SEEKING * commission.work : PATIENCE * commission.boxes)) {
    const entrant = entrantFor(job, manner);
    if (entrant && (!best || entrant.candidate.merit > best.candidate.merit)) best = entrant;
    job.report();
  }
  return best;
}

/** Buildings differ greatly in how readily they take knots, and one spell shows it. */
function winnerFor(job: Job, deadline: number): Entrant | undefined {
  const { commission, sweep } = job;
  let best: Entrant | undefined;
  for (let builders = 0; builders < BUILDERS && (best || sweep.work < deadline); ) {
    const proposal = proposalFor(job);
    if (!proposal && best) builders += 0.5;
    if (!proposal) continue;
    const tried = afterSpell(proposal);
    if (depthOf(tried) >= PROMISING * commission.parkings) return tried;
    if (!best || depthOf(tried) > depthOf(best)) best = tried;
    builders += depthOf(best) < HOPELESS * commission.parkings ? 0.5 : 1;
  }
  return best;
}

/** Climbs on until a warehouse has its parkings. Gives up on one that has too few and has stopped gaining. */
function deepened(winner: Entrant): Entrant | undefined {
  const { commission, manner, sweep } = winner.project;
  const { parkings: aim, fewestParkings, work } = commission;
  const enoughParkings = manner.woven ? fewestParkings : commission.enoughParkings;
  let current = winner;
  for (let spell = 0, barren = 0; spell < MOST_SPELLS; spell++) {
    const parkings = depthOf(current);
    const { spells, overtime } = parkings >= 0.8 * enoughParkings ? PERSISTENCE.nearlyEnough : PERSISTENCE.usual;
    if (parkings >= (spell < SPELLS && barren < 2 ? aim : enoughParkings) || barren >= spells) break;
    if (parkings >= fewestParkings && sweep.work > overtime * work) break;
    if (barren >= 2 && parkings < 0.7 * fewestParkings) break;
    current = afterSpell(current);
    barren = depthOf(current) > parkings ? 0 : barren + 1;
  }
  return depthOf(current) >= fewestParkings ? current : undefined;
}

/** Chooses a building, deepens it and finishes it, unless one of those steps falls short. */
export function warehouseFor(job: Job): Warehouse | undefined {
  const { siting, work } = job.commission;
  const winner = winnerFor(job, job.sweep.work + siting);
  const deep = winner && deepened(winner);
  const best = deep && climbed(deep.candidate, FINISH * work, FINISHING, deep.project).best;
  return best && finished(best, deep.project);
}
