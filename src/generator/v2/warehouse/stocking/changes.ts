import { altered, joinedPart } from "../building/alter.js";
import { blemishesOf } from "../building/looks.js";
import { chance, weighted } from "../chance.js";
import { cellsOf, mapOf, spreadFrom } from "../grid.js";
import { orderMatters } from "../moving/packing.js";
import { parkingCounter } from "../moving/parkings.js";
import { placingsOf, pushesOf } from "../moving/trips.js";
import { arrangementOf, type Candidate, judged, PARKING } from "./merit.js";
import {
  boxesOf,
  homewardOf,
  isHomeward,
  type Knot,
  type Project,
  parkingsOf,
  playerOf,
  type Stock,
  withKnot,
  worksOf,
} from "./stock.js";
import { type KnotPlace, knotsAt } from "./tie.js";

/** The cells near a knot whose walls may change, and the spots that it may use, for each of its boxes or beyond them. */
const NEAR_A_BOX = 5;
const SPARE_SPOTS = 4;
/** How often a knot of each size is tied afresh. A large one takes long, and a small one has little to give. */
const RETYING_ODDS = [0, 1, 4, 10, 7, 2.5];
const LARGEST_KNOT = RETYING_ODDS.length - 1;

/** A small change to a warehouse, if the one that is drawn leaves it sound and with a merit of at least `least`. */
export type Change = (from: Candidate, least: number, project: Project) => Candidate | undefined;

/** A change to the walls near these cells that costs at most `limit` in looks, and what it costs. */
function wallsChanged({ floor, knots }: Stock, cells: readonly number[], limit: number, project: Project) {
  const { goalRoom, packing, sweep } = project;
  const boxes = boxesOf(knots);
  const players = [packing.player, ...knots.map(({ player }) => player)];
  const kept = mapOf([...goalRoom.pattern, ...players]);
  const blemishes = blemishesOf(floor, boxes, project);
  for (let tries = 0; tries < 12; tries++) {
    const next = altered(floor, cells, kept, project);
    sweep.work += 60;
    if (!next) continue;
    const loss = (blemishesOf(next, boxes, project) - blemishes) / PARKING;
    const joined = loss <= limit && joinedPart(next, players, project);
    if (joined) return { floor: joined, loss };
  }
  return undefined;
}

/** The changed stock, if it has the merit, is won by its trips, and is no easier than it claims. */
function accepted(stock: Stock, before: Stock, least: number, project: Project): Candidate | undefined {
  const { floor, knots } = stock;
  const { commission, goalRoom, sweep } = project;
  if (!boxesOf(knots).every((box) => floor[box])) return undefined;
  const next = judged(stock, project);
  if (next.merit < least || !pushesOf(worksOf(stock, project), sweep)) return undefined;
  if (commission.ordered && floor !== before.floor && !orderMatters(floor, goalRoom.goals, sweep)) return undefined;
  // New walls can only make a knot harder, so an old one is counted again only if floor was dug or the player moved.
  const player = playerOf(knots, project);
  const looser = player !== playerOf(before.knots, project) || floor.some((open, cell) => open > before.floor[cell]);
  if (!looser) return next;
  const count = parkingCounter(floor, goalRoom.goals, sweep);
  const isOld = ({ boxes }: Knot) => before.knots.some((old) => old.boxes === boxes);
  const holdsFast = (knot: Knot) => count(knot.boxes, player, knot.parkings) === knot.parkings;
  return knots.filter(isOld).every(holdsFast) ? next : undefined;
}

/** The stock with a knot in the place of another, and that knot's parkings counted, if they are at least `fewest`. */
function counted(
  { floor, knots }: Stock,
  index: number,
  knot: Knot,
  fewest: number,
  project: Project,
): Stock | undefined {
  const count = parkingCounter(floor, project.goalRoom.goals, project.sweep);
  const parkings = count(knot.boxes, playerOf(knots, project), knot.parkings);
  return parkings < fewest ? undefined : { floor, knots: knots.with(index, { ...knots[index], parkings }) };
}

const lackingIn = (knots: readonly Knot[], project: Project): number =>
  Math.max(0, project.commission.parkings - parkingsOf(knots));

/** The place of a knot, drawn by weight. */
function anyKnot(knots: readonly Knot[], weightOf: (knot: Knot) => number, project: Project): number {
  const choices = knots.map((knot, index) => [weightOf(knot), index] as const);
  return weighted(project.random, choices);
}

/** Tries the likeliest few knots that can be tied at `place`, for the one at `index` of a stock. */
function tiedAt(stock: Stock, index: number, place: KnotPlace, from: Candidate, least: number, project: Project) {
  const { floor, knots } = stock;
  const homeward = homewardOf(from.knots);
  let tries = 3;
  for (const knot of knotsAt({ floor, knots: knots.slice(0, index) }, place, project)) {
    const hoped = withKnot(knots, index, knot, homeward, project);
    if (!hoped || !boxesOf(hoped).every((box) => floor[box]) || judged({ floor, knots: hoped }, project).merit < least)
      continue;
    const proved = counted({ floor, knots: hoped }, index, knot, place.fewest, project);
    const next = proved && accepted(proved, from, least, project);
    if (next || --tries === 0) return next;
  }
  return undefined;
}

/** Changes the walls anywhere, and keeps the solution. */
export const rewalled: Change = (from, least, project) => {
  const change = wallsChanged(from, cellsOf(from.floor), from.merit - least, project);
  return change && accepted({ floor: change.floor, knots: from.knots }, from, least, project);
};

/** Ties one knot afresh, after a change to the walls round it or a move to somewhere else. */
export const retied: Change = (from, least, project) => {
  const { random, sweep } = project;
  const index = anyKnot(from.knots, ({ boxes }) => RETYING_ODDS[boxes.length], project);
  const old = from.knots[index];
  const most = old.parkings + lackingIn(from.knots, project);
  const size = old.boxes.length;
  const around = spreadFrom(from.floor, old.boxes).cells;
  const start = random.between(0, size - 1);
  let near = [...old.boxes.slice(start), ...old.boxes.slice(0, start)];
  let [floor, fewest] = [from.floor, old.parkings];
  sweep.work += 100;
  if (chance(random, 0.7)) {
    // Walls that look worse than is allowed may still be paid for by one more parking.
    const slack = from.merit - least;
    const limit = slack + (most > fewest ? 0.7 * random.fraction() : 0);
    const change = wallsChanged(from, around.slice(0, NEAR_A_BOX * size), limit, project);
    if (!change) return undefined;
    floor = change.floor;
    if (!boxesOf(from.knots).every((box) => floor[box] || old.boxes.includes(box))) return undefined;
    near = near.filter((cell) => floor[cell]);
    fewest += Number(change.loss > slack);
  } else if (chance(random, 0.5)) near = near.slice(1);
  else near = [random.pick(chance(random, 0.6) ? around.slice(0, 16) : around)];

  const place = { near, size, spots: size + SPARE_SPOTS + random.between(0, 2), fewest, most };
  return tiedAt({ floor, knots: from.knots }, index, place, from, least, project);
};

/** Takes a box that needs no parking, and ties it into another knot. One more box often makes a knot much deeper. */
export const enlarged: Change = (from, least, project) => {
  const { random, sweep } = project;
  const lacking = lackingIn(from.knots, project);
  const giver = anyKnot(from.knots, ({ parkings }) => Number(parkings === 0), project);
  const taker = anyKnot(from.knots, ({ parkings, boxes }) => (boxes.length < LARGEST_KNOT ? parkings : 0), project);
  const [loose, old] = [from.knots[giver], from.knots[taker]];
  sweep.work += 20;
  if (lacking === 0 || giver === taker || loose.parkings > 0 || old.boxes.length === LARGEST_KNOT) return undefined;
  const box = random.pick(loose.boxes);
  const first = loose.trips.findIndex(({ from }) => from === box);
  if (!isHomeward(loose.trips, first)) return undefined;
  const rest = {
    ...loose,
    boxes: loose.boxes.filter((other) => other !== box),
    trips: loose.trips.toSpliced(first, 1),
  };
  const knots = from.knots.with(giver, rest).filter(({ boxes }) => boxes.length > 0);
  const size = old.boxes.length + 1;
  const near = [...old.boxes, ...old.trips.filter((_, index) => !isHomeward(old.trips, index)).map(({ to }) => to)];
  const place = {
    near: [...new Set(near)],
    size,
    spots: size + SPARE_SPOTS + random.between(0, 2),
    fewest: old.parkings + 1,
    most: old.parkings + lacking,
  };
  return tiedAt({ floor: from.floor, knots }, knots.indexOf(old), place, from, least, project);
};

/** Pulls one box to a cell where it looks better. Its first trip starts from there, or a new trip brings it back. */
export const nudged: Change = (from, least, project) => {
  const { random, packing, sweep } = project;
  const index = anyKnot(from.knots, ({ boxes }) => boxes.length, project);
  const old = from.knots[index];
  const box = random.pick(old.boxes);
  const present = boxesOf(from.knots.slice(0, index + 1));
  const others = boxesOf(from.knots).filter((other) => other !== box);
  const standing = [...present, ...packing.order.slice(present.length)];
  const placings = placingsOf(sweep.yardOf(from.floor), standing, old.player, box, sweep).filter(
    ({ trip }) =>
      !others.includes(trip.from) &&
      trip.from !== box &&
      !packing.order.includes(trip.from, present.length - old.boxes.length),
  );
  if (placings.length === 0) return undefined;
  sweep.work += 200;
  const [{ trip, player }] = Array.from({ length: 20 }, () => random.pick(placings))
    .map((placing) => ({ ...placing, merit: arrangementOf([...others, placing.trip.from], project) }))
    .sort((a, b) => b.merit - a.merit);
  const first = old.trips.findIndex(({ from }) => from === box);
  const direct = first === 0 || chance(random, 0.5);
  if (direct && old.trips[first].to === trip.from) return undefined;
  const knot = {
    boxes: old.boxes.map((other) => (other === box ? trip.from : other)),
    parkings: old.parkings + Math.min(1, lackingIn(from.knots, project)),
    player,
    trips: direct ? old.trips.with(first, { ...old.trips[first], from: trip.from }) : [trip, ...old.trips],
  };
  const knots = withKnot(from.knots, index, knot, homewardOf(from.knots), project);
  if (!knots || judged({ floor: from.floor, knots }, project).merit < least) return undefined;
  const fewest = old.parkings - Number(old.parkings < 3);
  const stock = counted({ floor: from.floor, knots }, index, knot, fewest, project);
  return stock && accepted(stock, from, least, project);
};
