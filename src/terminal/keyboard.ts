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

const SIGNALS = ["SIGTSTP", "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/**
 * Does what Ctrl-Z does outside raw mode, and returns in raw mode after `fg`. Meanwhile signals do what they do by
 * default, since no handler can run: in the background, asking for raw mode stops the process again.
 */
export function stopUntilResumed(keyboard: ReadStream): void {
  const handlers = SIGNALS.flatMap((signal) => process.listeners(signal).map((handler) => [signal, handler] as const));
  for (const [signal, handler] of handlers) process.off(signal, handler);
  // The whole group, so that the shell sees `npm start` stop too.
  if (process.platform !== "win32") process.kill(0, "SIGTSTP");
  keyboard.setRawMode(true);
  for (const [signal, handler] of handlers) process.on(signal, handler);
}
