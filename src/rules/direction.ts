/** A direction is its LURD letter. */
export type Direction = "l" | "u" | "r" | "d";

export const DIRECTIONS: readonly Direction[] = ["l", "u", "r", "d"];

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = { l: "left", u: "up", r: "right", d: "down" };

export const isDirection = (letter: string): letter is Direction =>
  letter === "l" || letter === "u" || letter === "r" || letter === "d";
