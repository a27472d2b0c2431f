import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { span } from "../../src/game/drawing/text.js";
import { redraw } from "../../src/terminal/redraw.js";
import { cursorSlip } from "../../src/terminal/rewrap.js";

const FRAME = ["title", "s".repeat(45), "", "board", "board", "board", "", "l".repeat(59), "k".repeat(65)].map(
  (text) => [span(text)],
);
const BEFORE = { columns: 80, rows: 24 };

test.each([
  [0, 30, 24],
  [5, 30, 24],
  [40, 30, 24],
  [40, 60, 40],
  [2, 40, 8],
  [2, 40, 20],
  [40, 40, 20],
  [40, 40, 12],
])("finds the top in xterm.js, below %i lines and resized to %i x %i", async (earlier, columns, rows) => {
  const emulator = new xterm.Terminal({ cols: BEFORE.columns, rows: BEFORE.rows, allowProposedApi: true });
  await new Promise((drawn) => emulator.write("earlier\r\n".repeat(earlier) + redraw([], FRAME, false), drawn));
  emulator.resize(columns, rows);
  const { baseY, cursorY } = emulator.buffer.active;
  const slip = cursorSlip(FRAME, BEFORE, { columns, rows }, { identity: "0;276;0", row: cursorY });
  expect(baseY + cursorY - slip).toBe(earlier);
});

test("other terminals keep the cursor on its line", () => {
  const narrower = { columns: 30, rows: 24 };
  expect(cursorSlip(FRAME, BEFORE, narrower, { identity: "84;0;0", row: 5 }, "xterm")).toBe(0);
  expect(cursorSlip(FRAME, BEFORE, narrower, { identity: null, row: 5 }, "xterm")).toBe(0);
  expect(cursorSlip(FRAME, BEFORE, narrower, { identity: null, row: null }, "vt100")).toBe(0);
});
