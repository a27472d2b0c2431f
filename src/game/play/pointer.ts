import { boxRoutes, pushesAlong } from "../../analysis/box-routes.js";
import { movesFor, walkTo } from "../../analysis/walk.js";
import { asOneAction, positionOf } from "../../rules/attempt.js";
import type { Cell } from "../../rules/board.js";
import { hasBox } from "../../rules/boxes.js";
import { acted, type Play } from "./play.js";

/** A click walks to a cell, takes a box in hand, or pushes the box in hand there. */
export function clicked(play: Play, cell: Cell): Play {
  const { board } = play.puzzle.level;
  const position = positionOf(play.attempt);
  const released = { ...play, chosen: null };
  if (!board.floor[cell] || cell === play.chosen?.box) return released;

  if (hasBox(position.boxes, cell)) {
    const routes = boxRoutes(board, position, cell);
    if (routes.size === 0) return { ...released, reply: "That box cannot be pushed from here." };
    return { ...play, chosen: { box: cell, routes } };
  }
  if (play.chosen) {
    const route = play.chosen.routes.get(cell);
    const moves = route && movesFor(board, position, pushesAlong(route));
    return moves ? acted(released, asOneAction(moves)) : { ...released, reply: "The box cannot get there." };
  }
  const walk = walkTo(board, position, cell);
  return walk === null ? { ...play, reply: "You cannot walk there." } : acted(play, asOneAction(walk));
}
