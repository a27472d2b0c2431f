import type { RawInput } from "./input.js";

const REPLY_MS = 600;
const WHO = "\x1b[>c";
const WHERE = "\x1b[6n";

/** Null stands for whatever the terminal did not say. */
export interface Answer {
  readonly identity: string | null;
  /** The cursor's row, from 0 at the top of the window. */
  readonly row: number | null;
}

/** Asks the terminal about itself, and copes with silence. Terminals answer in the order asked. */
export class Questions {
  private readonly open: ((row: number | null) => void)[] = [];
  private identity: string | null = null;
  private isSilent = false;

  constructor(private readonly write: (text: string) => void) {}

  whereIsCursor(then: (row: number | null) => void): void {
    this.ask(WHERE, then);
  }

  /** Once the terminal has let a question pass, this does not wait for it again. */
  whoAndWhere(then: (answer: Answer) => void): void {
    if (this.isSilent) then(this.guess());
    else this.ask(this.identity ? WHERE : WHO + WHERE, (row) => then({ identity: this.identity, row }));
  }

  /** What is known without asking. */
  guess(): Answer {
    return { identity: this.identity, row: null };
  }

  take(reply: Extract<RawInput, { type: "cursor" | "identity" }>): void {
    this.isSilent = false;
    if (reply.type === "identity") this.identity = reply.code;
    else this.open[0]?.(reply.row);
  }

  private ask(question: string, then: (row: number | null) => void): void {
    const settle = (row: number | null) => {
      if (!this.open.includes(settle)) return;
      this.open.splice(this.open.indexOf(settle), 1);
      this.isSilent = row === null;
      then(row);
    };
    this.open.push(settle);
    // Timers run before input is read, and on a busy machine the reply may be there by now.
    setTimeout(() => setImmediate(settle, null), REPLY_MS);
    this.write(question);
  }
}
