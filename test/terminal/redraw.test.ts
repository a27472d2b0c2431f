import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { span } from "../../src/game/drawing/text.js";
import { paint, wantsColour } from "../../src/terminal/paint.js";
import { redraw } from "../../src/terminal/redraw.js";

const spans = fc.constantFrom(span("██", "blue"), span("  "), span("@", "red", "inverse"), span("箱"), span(""));
const frames = fc.array(fc.array(fc.array(spans, { maxLength: 5 }), { minLength: 1, maxLength: 6 }), { maxLength: 5 });

/** Each cell's character and look, and the cursor's line, in a window that a frame can fill exactly. */
async function cellsAfter(text) {
  const emulator = new xterm.Terminal({ cols: 10, rows: 6, allowProposedApi: true });
  await new Promise((drawn) => emulator.write(`\x1b[?7lone\r\ntwo\r\n${text}`, drawn));
  const { active } = emulator.buffer;
  const rows = Array.from({ length: 8 }, (_, row) =>
    Array.from({ length: 10 }, (_, column) => {
      const cell = active.getLine(row)?.getCell(column);
      return `${cell?.getChars() || " "}${cell?.getFgColor() ?? -1}${cell?.isInverse() ? "i" : ""}`;
    }).join(),
  );
  return { rows, cursor: [active.baseY + active.cursorY, active.cursorX] };
}

test("any series of redraws leaves what painting the last frame would, with the cursor at its top", async () => {
  await fc.assert(
    fc.asyncProperty(frames, async (series) => {
      const redrawn = series.map((frame, at) => redraw(series[at - 1] ?? [], frame, true)).join("");
      const painted = (series.at(-1) ?? []).map((line) => paint(line, true)).join("\r\n");
      expect(await cellsAfter(redrawn)).toEqual({ rows: (await cellsAfter(painted)).rows, cursor: [2, 0] });
    }),
  );
});

test("only what changed is written", () => {
  const frame = (cell) => [[span("title")], [span("##"), span(cell), span("##")], [span("keys")]];
  expect(redraw(frame("@"), frame("@"), true)).toBe("");
  expect(redraw(frame("@"), frame("$"), true)).toBe("\x1b[B\x1b[2C$\r\x1b[A");
});

test.each([
  [{}, true, true],
  [{}, false, false],
  [{ NO_COLOR: "1" }, true, false],
  [{ NO_COLOR: "" }, true, true],
  [{ FORCE_COLOR: "0" }, true, false],
  [{ FORCE_COLOR: "1" }, false, true],
  [{ FORCE_COLOR: "1", NO_COLOR: "1" }, true, true],
  [{ TERM: "dumb" }, true, false],
])("colour with %j, terminal %s: %s", (env, isTerminal, wanted) => {
  expect(wantsColour(env, isTerminal)).toBe(wanted);
});
