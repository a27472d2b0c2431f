// Packs the compiled command into the two files that src/cli/sokoseed.cts starts from.
import { chmodSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { posix, relative, resolve, sep } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build, type Plugin } from "esbuild";

const FOLDER = resolve("dist/cli");
const BUNDLE = `${FOLDER}/main.bundle.js`;

/** Each module keeps the address of its own compiled file, so workers and levels are found as without a bundle. */
const ownAddresses: Plugin = {
  name: "own-addresses",
  setup({ onLoad }) {
    onLoad({ filter: /\.js$/ }, ({ path }) => {
      const address = JSON.stringify(`/${relative(FOLDER, path).replaceAll(sep, posix.sep)}`);
      const url = `require("node:url").pathToFileURL(__dirname + ${address})`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", url) };
    });
  },
};

const { outputFiles } = await build({
  entryPoints: [`${FOLDER}/main.js`],
  bundle: true,
  write: false,
  platform: "node",
  format: "cjs",
  target: "node20",
  // Large, and needed only for files.
  external: ["chardet", "iconv-lite", "@rgrove/parse-xml"],
  plugins: [ownAddresses],
});
const source = `(function (require, __dirname) {${outputFiles[0].text}\n})`;

// V8 compiles a function at its first call unless told otherwise, and takes only bytecode made under its usual flags.
setFlagsFromString("--no-lazy");
const script = new Script(source, { filename: BUNDLE });
setFlagsFromString("--lazy");

for (const [path, content] of [
  [`${BUNDLE}.cache`, script.createCachedData()],
  [BUNDLE, source],
] as const) {
  writeFileSync(`${path}.${process.pid}`, content);
  renameSync(`${path}.${process.pid}`, path);
}
chmodSync(`${FOLDER}/sokoseed.cjs`, 0o755);
