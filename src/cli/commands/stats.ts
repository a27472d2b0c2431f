import { statsOf } from "../../daily/stats.js";
import { textOf } from "../../game/drawing/text.js";
import { statsLines } from "../../game/screens/stats.js";
import { Saves } from "../../storage/saves.js";
import { print, printJson, warn } from "../../terminal/output.js";
import { paint, wantsColour } from "../../terminal/paint.js";
import { readClock } from "../clock.js";

export function stats({ json }: { json?: boolean }): Promise<void> {
  const { today } = readClock();
  const { wins, neverWon } = new Saves(warn).everything();
  const figures = statsOf(wins, neverWon, today);
  if (json) return printJson(figures);
  const inColour = wantsColour(process.env, process.stdout.isTTY);
  const lines = statsLines(figures, today, process.stdout.columns || 80);
  return print(lines.map((line) => `${inColour ? paint(line, true) : textOf(line).trimEnd()}\n`).join(""));
}
