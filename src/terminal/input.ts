import { emitKeypressEvents, type Interface, type Key } from "node:readline";

/** Rows and columns count from 0 at the window's top left. */
export type RawInput =
  | { readonly type: "key"; readonly key: string }
  | { readonly type: "paste"; readonly text: string }
  | { readonly type: "press"; readonly button: "left" | "right"; readonly column: number; readonly row: number }
  | { readonly type: "cursor"; readonly row: number };

const ESC = "\x1b";
/** How long a lone Esc waits to turn out to be the start of an arrow that a slow link has split. */
const ESCAPE_MS = 200;
/** A paste whose end never comes must not swallow the keyboard. */
const PASTE_SILENCE_MS = 2000;

function press(code: number, column: number, row: number): RawInput[] {
  // Bits 4, 8 and 16 are Shift, Alt and Ctrl; higher ones are drags and wheels.
  const button = ({ 0: "left", 2: "right" } as const)[code & ~28];
  return button ? [{ type: "press", button, column: column - 1, row: row - 1 }] : [];
}

/** What a mouse report means, from after its `ESC [`; null while it is incomplete. */
function mouseReport(report: string): RawInput[] | null {
  if (report.startsWith("M")) {
    // The old form, from terminals that do not know SGR reports.
    const [code, column, row] = [1, 2, 3].map((at) => report.charCodeAt(at) - 32);
    return report.length < 4 ? null : press(code, column, row);
  }
  if (/^<[\d;]{0,20}$/.test(report)) return null;
  const [, code, column, row] = /^<(\d+);(\d+);(\d+)M$/.exec(report)?.map(Number) ?? [];
  return code === undefined ? [] : press(code, column, row);
}

function keysOf({ name, ctrl, meta, sequence = "" }: Key): string[] {
  const named = name === "return" ? "enter" : ctrl && name?.length === 1 ? `ctrl-${name}` : name;
  // Readline takes Esc and a quick next key for one Alt key.
  if (sequence.startsWith(ESC + ESC)) return ["escape", named ?? "escape"];
  if (meta && sequence.length === 2) return ["escape", named ?? sequence[1]];
  return [named ?? sequence.toLowerCase()];
}

/** Readline decodes the keys; mouse reports, cursor reports and pastes are pieced together from what it emits. */
export function readInput(stream: NodeJS.ReadableStream, emit: (input: RawInput) => void): void {
  let report: string | null = null;
  let paste: string | null = null;
  let pasteTimer: NodeJS.Timeout | undefined;

  const endPaste = () => {
    clearTimeout(pasteTimer);
    const text = paste ?? "";
    paste = null;
    emit({ type: "paste", text });
  };

  emitKeypressEvents(stream, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  stream.on("data", () => paste !== null && pasteTimer?.refresh());
  stream.on("keypress", (_text: string | undefined, key: Key) => {
    const sequence = key.sequence ?? "";
    const control = sequence.startsWith(ESC) ? sequence.slice(sequence.indexOf("[") + 1) : "";
    if (paste !== null) {
      if (control === "201~") endPaste();
      else paste += sequence;
    } else if (report !== null) {
      report += sequence;
      const inputs = mouseReport(report);
      if (inputs) report = null;
      inputs?.forEach(emit);
    } else if (control === "200~") {
      paste = "";
      pasteTimer = setTimeout(endPaste, PASTE_SILENCE_MS);
    } else if (control === "<" || control === "M") report = control;
    else if (/^\d+;\d+R$/.test(control)) emit({ type: "cursor", row: Number.parseInt(control, 10) - 1 });
    else for (const name of keysOf(key)) emit({ type: "key", key: name });
  });
}
