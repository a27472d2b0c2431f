import type { Plan } from "./plan.js";
import type { Random } from "./random.js";
import { columnOf, rowOf, type Spot, spotAt } from "./room.js";

export type Symmetry = "none" | "mirror" | "turn";

/** The taste that one seed designs to. Seeds differ in it so that their levels do not converge on one look. */
export interface Style {
  /** The floor stays within columns 1 to `columns` and rows 1 to `rows`. */
  readonly columns: number;
  readonly rows: number;
  readonly symmetry: Symmetry;
  readonly heapedGoals: boolean;
  readonly openness: number;
  /** The number of floor cells to aim at. */
  readonly floor: number;
}

/** The spot that mirrors this one: itself, where there is no symmetry. */
export function twinOf({ columns, rows, symmetry }: Style, spot: Spot): Spot {
  if (symmetry === "none") return spot;
  return spotAt(columns + 1 - columnOf(spot), symmetry === "turn" ? rows + 1 - rowOf(spot) : rowOf(spot));
}

export function isInside({ columns, rows }: Style, spot: Spot): boolean {
  return columnOf(spot) >= 1 && columnOf(spot) <= columns && rowOf(spot) >= 1 && rowOf(spot) <= rows;
}

export function styleFor(plan: Plan, random: Random): Style {
  const usual = Math.min(10 + 4 * plan.boxes, 20 + plan.boxes, 30) + random.between(-2, 5);
  let { columns, rows } = plan;
  if (!plan.framed) {
    do {
      columns = random.between(4, plan.columns);
      rows = random.between(3, plan.rows);
    } while (columns * rows < Math.min(1.45 * usual, plan.columns * plan.rows));
  }
  const roomy = plan.framed ? Math.max(usual, Math.min(0.5 * columns * rows, usual + 10)) : usual;
  const symmetric = random.fraction() < 0.3;
  return {
    columns,
    rows,
    symmetry: symmetric ? random.pick(["mirror", "mirror", "turn"] as const) : "none",
    heapedGoals: random.fraction() < 0.5,
    openness: 0.1 * random.pick([-0.5, 0.5, 1.5]),
    floor: Math.min(roomy, 0.9 * columns * rows),
  };
}
