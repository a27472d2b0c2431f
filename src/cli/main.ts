#!/usr/bin/env node
import { CommanderError } from "commander";
import { warn } from "../terminal/output.js";
import { buildProgram } from "./program.js";
import { Refusal } from "./refusal.js";

const BAD_USAGE = 2;

function refuse(text: string): void {
  warn(text);
  process.exitCode = BAD_USAGE;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has gone, as after `| head` or with a closed window.
  if (error.code !== "EPIPE" && error.code !== "EIO") refuse(`cannot write the output (${error.code})`);
  process.exit();
});
process.stderr.on("error", () => process.exit());

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof Refusal) refuse(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  else if (error.exitCode !== 0)
    refuse(
      `${error.message
        .replace(/^error: /, "")
        .replace(/\n\(/, " (")
        .replace(/\.$/, "")}; see --help`,
    );
}
// Threads and the keyboard would keep the process alive, so it is ended once the output is out.
process.stdout.write("", () => process.exit());
