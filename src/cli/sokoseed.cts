#!/usr/bin/env node
// The command. It runs main.ts as scripts/bundle.ts has packed it: one file, with its bytecode ready. Loading a hundred
// modules would take longer than making a level. V8 compiles the text instead if the bytecode is another version's.
const { readFileSync } = require("node:fs") as typeof import("node:fs");
const { Script } = require("node:vm") as typeof import("node:vm");

const filename = `${__dirname}/main.bundle.js`;
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData: readFileSync(`${filename}.cache`) });
script.runInThisContext()(require, __dirname);
