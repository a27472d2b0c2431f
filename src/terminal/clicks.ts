import { cellUnder, type Frame } from "../game/drawing/frame.js";
import type { Event } from "../game/messages.js";
import type { RawInput } from "./input.js";

const REPLY_MS = 600;

interface Host {
  /** Asks the terminal where the cursor is, which is the top of the frame. */
  askForTop(): void;
  frame(): Frame | null;
  /** The terminal did not answer. */
  onSilence(): void;
  emit(event: Event): void;
}

/**
 * Turns presses of the mouse into clicks on cells. Where the frame stands in the window is asked at each click, since
 * scrolling and resizing move it; input that follows is held meanwhile, so that nothing changes order.
 */
export class Clicks {
  /** Set once the frame has been pinned to the top of the window. */
  isPinned = false;
  private held: RawInput[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly host: Host) {}

  take(input: RawInput): void {
    if (input.type === "cursor") this.release(input.row);
    else if (this.held.length > 0) this.held.push(input);
    else if (input.type !== "press" || input.button === "right" || this.isPinned)
      this.pass(input, this.host.frame(), 0);
    else {
      this.held.push(input);
      this.host.askForTop();
      this.timer = setTimeout(() => {
        this.host.onSilence();
        this.release(null);
      }, REPLY_MS);
    }
  }

  private release(top: number | null): void {
    clearTimeout(this.timer);
    const frame = this.host.frame();
    for (const input of this.held.splice(0)) this.pass(input, frame, top);
  }

  private pass(input: RawInput, frame: Frame | null, top: number | null): void {
    if (input.type === "key" || input.type === "paste") this.host.emit(input);
    if (input.type !== "press" || !frame?.clickable) return;
    if (input.button === "right") this.host.emit({ type: "right-click" });
    else if (top !== null)
      this.host.emit({ type: "click", cell: cellUnder(frame, { column: input.column, row: input.row - top }) });
  }
}
