// Loaded ahead of the command, to kill it in the middle of its TEST_FATAL_STEP-th change to the disk.
const fs = require("node:fs");

let steps = 0;
for (const name of ["writeFileSync", "renameSync", "rmSync"]) {
  const original = fs[name];
  fs[name] = (...parts) => {
    if (++steps !== Number(process.env.TEST_FATAL_STEP)) return original(...parts);
    if (name === "writeFileSync") original(parts[0], parts[1].slice(0, parts[1].length / 2));
    process.kill(process.pid, "SIGKILL");
  };
}
