import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { backUp, restore } from "../../../../src/app/saves/backup/backup.js";
import { ruleFor } from "../../../../src/app/saves/backup/rules.js";
import { makeBackup } from "../../../../src/app/saves/backup/text.js";
import { Saves } from "../../../../src/app/saves/saves.js";
import { levelFrom } from "../../../../src/rules/level.js";
import { unwrap } from "../../../../src/rules/result.js";
import { memoryStore } from "../../../support/memory.js";
import { oldSaves, terminalStore } from "../../../support/old-saves.js";
import { YARD } from "../../../support/script.js";
import { tabStore } from "../../../support/tab.js";

const FULL = "saves-35b9e1b.json";
/** Each with what a restore says of it. */
const FOLDERS = [
  ["saves-2.0.0.json", ["This version cannot use 1 save, kept for later backups."]],
  ...[FULL, "saves-98f05f4.json", "saves-1", "saves-1-contest"].map((folder) => [folder, []]),
];
const fileText = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");
const PINNED = fileText("test/fixtures/backup-1.txt");

const savesOn = (store) => new Saves(store, (trouble) => expect.fail(trouble));
const contentsOf = (store) => Object.fromEntries(store.names().map((name) => [name, JSON.parse(store.read(name))]));
const textOf = async (store) => (await backUp(store)).text;

/** All that the game makes of a store, without its ids. */
function seenIn(store) {
  const saves = savesOn(store);
  const [{ workbench, friends }, yard] = [saves, unwrap(levelFrom(YARD))];
  const { wins, neverWon } = saves.everything();
  return {
    wins: new Set(wins),
    neverWon,
    settings: saves.settings(),
    latest: saves.latestUnfinished()?.attempt.journal,
    journey: saves.latestJourney() && saves.journey(saves.latestJourney()),
    friends: [friends.days().map((day) => friends.round(day)), friends.round(YARD), friends.roster()],
    workbench: [workbench.solutions(yard), workbench.bookmarks(yard), workbench.reverseGame(yard)?.journal],
    drafts: saves.drafts.all().map(({ id, ...draft }) => draft),
    library: saves.library.sources(),
  };
}

test("the saves of 35b9e1b open whole", () => {
  expect(seenIn(terminalStore(oldSaves(FULL)))).toMatchObject({
    neverWon: 1,
    settings: { theme: "ascii", coach: "off", name: "Ann" },
    latest: "uu",
    journey: { map: "village", column: 6, row: 7 },
    friends: [
      [{ results: ["Bob", "bob92", "Cy"].map((name) => ({ name })) }],
      { results: { length: 3 } },
      { "sent:bob92": { name: "Robert" }, "name:cy": { isRemoved: true } },
    ],
    workbench: [[{ mark: "imported" }, { mark: "own" }], [{ moves: "uu" }], "l"],
    drafts: { length: 1 },
    library: [{ title: "yard.sok" }],
  });
});

test("the saves of 98f05f4 open whole", () => {
  expect(seenIn(terminalStore(oldSaves("saves-98f05f4.json")))).toMatchObject({
    wins: { size: 4 },
    settings: { theme: "ascii", coach: "off" },
    latest: expect.stringMatching(/^\?/),
    journey: { column: 6, row: 7 },
  });
});

test.each(FOLDERS)("%s goes from a terminal to a phone and on to another terminal, whole", async (folder, notes) => {
  const [first, phone, last] = [terminalStore(oldSaves(folder)), tabStore(), terminalStore()];
  expect((await restore(phone, await textOf(first))).notes).toEqual(notes);
  await restore(last, await textOf(phone));
  expect([seenIn(phone), seenIn(last)]).toEqual([seenIn(first), seenIn(first)]);
  const apartFromDrafts = (store) => Object.entries(contentsOf(store)).filter(([name]) => !name.startsWith("drafts/"));
  expect(Object.fromEntries(apartFromDrafts(last))).toEqual(Object.fromEntries(apartFromDrafts(first)));
  expect((await restore(first, await textOf(last))).summary).toMatch(/^Nothing new/);
  expect([...first.texts]).toEqual(oldSaves(folder));
});

test("format 1 is as the manual says, and still restores", async () => {
  const unpacked = (text) => JSON.parse(gunzipSync(Buffer.from(text.split("\n").slice(1, -2).join(""), "base64")));
  const written = await textOf(terminalStore(oldSaves(FULL)));
  expect(written).toMatch(/^Sokoseed backup 1 begins\n([A-Za-z\d+/]{1,72}\n)+Sokoseed backup ends\n$/);
  expect(unpacked(written)).toEqual(unpacked(PINNED));
  const store = memoryStore();
  expect((await restore(store, PINNED)).summary).toBe("Restored 3 wins and 14 other saves.");
  expect(seenIn(store)).toEqual(seenIn(terminalStore(oldSaves(FULL))));
});

test("every file that the manual lists has a rule", () => {
  const rows = fileText("docs/saves.md").matchAll(/^\| ((?:`[\w/-]+\.json`(?:, )?)+) \|/gm);
  const names = [...rows]
    .flatMap(([, cell]) => cell.match(/[\w/-]+(?=\.json)/g))
    .map((name) => name.replace("DATE", "2026-12-21").replace(/[A-Z]+/g, "0a"))
    .filter((name) => !name.startsWith("carried/"));
  expect(names.filter((name) => !ruleFor(name))).toEqual([]);
  expect(names).toContain("wins/0a/0a");
});

test.each([
  ["CRLF and a byte-order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16, read by a browser", (text) => Buffer.from(`\ufeff${text}`, "utf16le").toString()],
  ["a mail's quoting", (text) => `Ann wrote:\n${text.replace(/^/gm, "> > ")}\n-- \nSent from a phone`],
  ["a chat's rewrapping", (text) => `[12:01] Ann: ${text.replaceAll("\n", " ").replace(/(\S{30})/g, "$1\u200b\n")}👍`],
  ["being there twice", (text) => text + text],
])("a backup survives %s", async (_, mangle) => {
  const store = memoryStore();
  await restore(store, mangle(PINNED));
  expect(seenIn(store)).toEqual(seenIn(terminalStore(oldSaves(FULL))));
});

const wrapped = (bytes) => `Sokoseed backup 1 begins\n${gzipSync(bytes).toString("base64")}\nSokoseed backup ends`;

test.each([
  ["", "is empty"],
  [YARD.join("\n"), "not a Sokoseed backup"],
  [PINNED.slice(0, -30), "cut off: its last line"],
  [PINNED.slice(30), "cut off: its first line"],
  [PINNED.split("\n").toSpliced(5, 1).join("\n"), "damaged"],
  [PINNED.split("\n").toSpliced(-4, 2).join("\n"), "damaged"],
  [PINNED.replace(/(?<=^.{400})./s, (letter) => (letter === "A" ? "B" : "A")), "damaged"],
  [PINNED.replace("1", "2"), "newer version"],
  [PINNED + PINNED.slice(0, 300), "cut off"],
  [wrapped('{"saves":[{"name":"../outside","save":{"format":1}}]}'), "damaged"],
])("a text that is no whole backup changes nothing (%#)", async (text, cause) => {
  const store = memoryStore();
  await expect(restore(store, text)).rejects.toThrow(cause);
  expect(store.names()).toEqual([]);
});

test("saves that this version cannot use are carried on, every version of them, and disturb no other", async () => {
  const entries = [
    { name: "trophies/gold", save: { format: 1, count: 1 } },
    { name: "trophies/gold", save: { format: 1, count: 2 } },
    { name: "ghosts/*", save: { format: 1, moves: "u" } },
    { name: "settings", save: { format: 2, look: "dark" } },
    { name: "progress/*", save: { format: 1, board: YARD, journal: "a later token" } },
  ];
  const [phone, text] = [tabStore(), await makeBackup(entries)];
  expect((await restore(phone, text)).notes).toEqual([expect.stringContaining("cannot use 5 saves")]);
  expect((await restore(phone, text)).summary).toMatch(/^Nothing new/);
  expect(await textOf(phone)).toBe(text);
  expect([phone.has("trophies/gold"), seenIn(phone)]).toEqual([true, seenIn(memoryStore())]);
});

test("a save from a newer version is not written over, and what belongs there is kept", async () => {
  const store = tabStore();
  store.write("settings", '{"format":2}');
  await restore(store, PINNED);
  expect(store.read("settings")).toBe('{"format":2}');
  const other = memoryStore();
  other.write = (name, text) => other.texts.set(name, text);
  await restore(other, await textOf(store));
  expect(savesOn(other).settings().name).toBe("Ann");
});

test("a damaged save is named, and a restore sets it aside and mends it", async () => {
  const store = terminalStore([...oldSaves(FULL), ["friends/roster", '{"form']]);
  expect((await backUp(store)).notes).toEqual([expect.stringContaining("friends/roster.json is damaged")]);
  await restore(store, PINNED);
  expect([store.read("damaged/friends/roster"), JSON.parse(store.read("friends/roster")).removed]).toEqual([
    '{"form',
    ["Cy"],
  ]);
});

test("a restore that runs out of room says so, and a second finishes it", async () => {
  const store = memoryStore();
  const write = (name, text) => {
    if (store.texts.size === 5) throw Object.assign(new Error("full"), { code: "no room" });
    store.write(name, text);
  };
  await expect(restore({ ...store, write }, PINNED)).rejects.toThrow("cannot save to memory (no room)");
  await restore(store, PINNED);
  expect(seenIn(store)).toEqual(seenIn(terminalStore(oldSaves(FULL))));
});

test("a backup has what a full store could not take", async () => {
  const full = new Saves({ ...memoryStore(), write: () => JSON.parse("") }, () => {});
  full.changeSettings({ name: "Ann" });
  const other = memoryStore();
  await restore(other, await textOf(full.asStore()));
  expect(savesOn(other).settings().name).toBe("Ann");
});

test.each([
  " (Ann's conflicted copy 2026-12-21)",
  ".sync-conflict-20261221-120000-ABCDEF7",
  " 2",
  " (1)",
  "(1)",
  " - Copy",
  " copy",
  "-DESKTOP-4F2K9",
  "_conflict-20261221-120000",
])("a sync tool's copies, ending in %j, are reported, merged, and never counted twice", async (ending) => {
  const clean = terminalStore(oldSaves(FULL));
  const copies = oldSaves(FULL).flatMap(([name, text]) => [
    [name + ending, text],
    [name.replace(/\/(?=[^/]*$)/, `${ending}/`), text],
  ]);
  const store = terminalStore([...oldSaves(FULL), ...copies]);
  // One win is in its copies alone.
  store.remove(store.names().find((name) => name.startsWith("wins/")));
  const troubles = [];
  const saves = new Saves(store, (trouble) => troubles.push(trouble));
  expect([saves.everything(), saves.drafts.all()]).toMatchObject([{ wins: { length: 3 }, neverWon: 1 }, { length: 1 }]);
  expect(troubles).toEqual([expect.stringContaining("sokoseed backup")]);
  expect(await backUp(store)).toMatchObject({ text: await textOf(clean), notes: [expect.stringMatching(/^Merged/)] });
  expect(contentsOf(store)).toEqual(contentsOf(clean));
});
