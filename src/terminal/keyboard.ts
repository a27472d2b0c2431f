import { openSync } from "node:fs";
import { ReadStream } from "node:tty";

/** The controlling terminal, for when standard input has brought the level. */
export function controllingTerminal(): ReadStream | null {
  try {
    return new ReadStream(openSync(process.platform === "win32" ? "CONIN$" : "/dev/tty", "r+"));
  } catch {
    return null;
  }
}

/** Does what Ctrl-Z does outside raw mode, and returns after `fg`. `ours` is set aside so that the signal stops us. */
export function stopUntilResumed(ours: () => void): void {
  if (process.platform === "win32") return;
  process.off("SIGTSTP", ours);
  // The whole group, so that the shell sees `npm start` stop too.
  process.kill(0, "SIGTSTP");
  process.on("SIGTSTP", ours);
}
