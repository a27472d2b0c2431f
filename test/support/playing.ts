import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { MAIN, sandbox } from "./sandbox.js";

export const ARROWS = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D" };

/** Two boxes with room to walk; TWO_BOXES_WIN wins it in its par of 4. */
export const TWO_BOXES = ["########", "#      #", "# @$ . #", "#  $ . #", "#      #", "########"];
export const TWO_BOXES_WIN = "RRlldRR";

/** An open hall with the player at its top left, and a box one push from its goal at the bottom right. */
export function hall(width, height) {
  const inside = (text) => `#${text}#`;
  return [
    "#".repeat(width),
    inside("@".padEnd(width - 2)),
    ...Array(height - 4).fill(inside(" ".repeat(width - 2))),
    inside("$.".padStart(width - 2)),
    "#".repeat(width),
  ];
}

/** Writes a board to a file in a sandbox, and gives the arguments that play it. */
export function levelFile(box, rows, name = "level.xsb") {
  writeFileSync(join(box.folder, name), `${rows.join("\n")}\n`);
  return ["play", name];
}

export const earlierLines = (count) => Array.from({ length: count }, (_, at) => `earlier ${at + 1}`);

/** A board in the ascii theme, below `earlier` lines of output, once its first frame is up. */
export async function playBoard(rows, { box = sandbox(), flags = [], earlier = 0, ...options } = {}) {
  const script = `${earlierLines(earlier)
    .map((line) => `echo ${line}; `)
    .join("")}exec "$@"`;
  const command = [process.execPath, MAIN, ...levelFile(box, rows), "--theme", "ascii", ...flags];
  const game = box.open("sh", ["-c", script, "sh", ...command], options);
  await game.see("q quit");
  return game;
}

/** The rows of the ascii board in a text, without their indent. */
export const boardIn = (text) =>
  text
    .split("\n")
    .filter((line) => /^ *#[ #$.*@+]*$/.test(line))
    .map((line) => line.replace(/^ {2}/, ""));

export const countOf = (text, part) => text.split(part).length - 1;

/** Where a text first stands in the window, counted from 0. */
export function placeOf(game, text) {
  const lines = game.screen().split("\n");
  const row = lines.findIndex((line) => line.includes(text));
  if (row < 0) throw new Error(`No ${text} on:\n${game.screen()}`);
  return { row, column: lines[row].indexOf(text) };
}

export const cellAt = ({ emulator }, { row, column }) =>
  emulator.buffer.active.getLine(emulator.buffer.active.baseY + row).getCell(column);

/** A press and its release, as a terminal reports them. */
export const click = ({ row, column }, button = 0) =>
  ["M", "m"].map((ending) => `\x1b[<${button};${column + 1};${row + 1}${ending}`).join("");

export const paste = (text) => `\x1b[200~${text}\x1b[201~`;

/** The modes that a game may change, as a shell expects to find them. */
export const AS_FOUND = { cursor: true, mouse: "none", paste: false, wraps: true, buffer: "normal" };

export function modesOf({ emulator, output }) {
  const { mouseTrackingMode, bracketedPasteMode, wraparoundMode } = emulator.modes;
  return {
    cursor: output().lastIndexOf("\x1b[?25h") >= output().lastIndexOf("\x1b[?25l"),
    mouse: mouseTrackingMode,
    paste: bracketedPasteMode,
    wraps: wraparoundMode,
    buffer: emulator.buffer.active.type,
  };
}
