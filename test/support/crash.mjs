// Loaded ahead of the command, so that a test can make it crash.
process.on("SIGUSR2", () => {
  throw new Error("a crash on request");
});
