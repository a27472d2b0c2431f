// Loaded ahead of the command, to set its clock to whatever the file TEST_CLOCK_FILE says at that moment.
const { readFileSync } = require("node:fs");

const SystemDate = Date;
const now = () => SystemDate.parse(readFileSync(process.env.TEST_CLOCK_FILE, "utf8"));

globalThis.Date = class extends SystemDate {
  static now = now;

  constructor(...parts) {
    super(...(parts.length > 0 ? parts : [now()]));
  }
};
