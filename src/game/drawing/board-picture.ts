import type { Push } from "../../analysis/walk.js";
import { type Board, type Cell, cellAt, columnOf, rowOf } from "../../rules/board.js";
import { glyphAt } from "../../rules/level.js";
import type { Position } from "../../rules/position.js";
import type { Picture } from "./page.js";
import type { Ink } from "./text.js";
import type { Mark, Theme } from "./themes.js";

export interface Markings {
  markAt(cell: Cell): Mark | undefined;
  /** A cell that the camera shows even if it must leave the player. */
  readonly focus?: Cell;
}

export const pushMarkings = (board: Board, { box, direction }: Push, colour: Ink): Markings => ({
  focus: box,
  markAt(cell) {
    if (cell === box) return { kind: "chosen", colour };
    return cell === box + board.steps[direction] ? { kind: direction, colour } : undefined;
  },
});

export function boardPicture(board: Board, position: Position, theme: Theme, markings?: Markings): Picture {
  const focus = markings?.focus === undefined ? [position.player] : [position.player, markings.focus];
  return {
    width: board.width,
    height: board.height,
    cellWidth: theme.cellWidth,
    focus: focus.map((cell) => ({ column: columnOf(board, cell), row: rowOf(board, cell) })),
    cells(row, firstColumn, count) {
      const spans = [];
      for (let cell = cellAt(board, firstColumn, row); spans.length < count; cell++) {
        const glyph = glyphAt(board, position, cell);
        const mark = markings?.markAt(cell);
        spans.push(mark ? theme.marked(glyph, mark) : theme.tiles[glyph]);
      }
      return spans;
    },
  };
}
