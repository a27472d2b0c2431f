import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { failure, type Result } from "../rules/result.js";
import { printable } from "../rules/wording.js";

const SAVE_FORMAT = 1;

const causeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error);

function writeAtomically(path: string, text: string): void {
  // Loaded at the first write, which keeps it off the way to the first frame.
  const { sync }: typeof import("write-file-atomic") = createRequire(import.meta.url)("write-file-atomic");
  mkdirSync(dirname(path), { recursive: true });
  // The library's own write does not notice a disk that fills halfway, and would put half a file in place.
  sync(path, "", { tmpfileCreated: (temporary) => writeFileSync(temporary, text) });
}

function parsed(text: string): { format?: unknown } | null {
  try {
    return JSON.parse(text.trim());
  } catch {
    return null;
  }
}

/** Versioned JSON files, named by their path in the folder without the ending. Trouble is told, never thrown. */
export class SaveFolder {
  /** What could not be written is kept, so that the rest of the sitting goes on as if it had been. */
  private readonly unwritten = new Map<string, string>();
  private readonly untouchable = new Set<string>();
  private hasFailedToWrite = false;

  constructor(
    private readonly root: string,
    private readonly tell: (trouble: string) => void,
  ) {}

  read<T>(name: string, check: (data: unknown) => Result<T>): T | null {
    const text = this.unwritten.get(name) ?? this.textOf(name);
    if (text === null) return null;
    const data = parsed(text);
    if (typeof data?.format === "number" && data.format > SAVE_FORMAT) {
      return this.leaveAlone(name, "is from a newer version of Sokoseed");
    }
    const checked = data?.format === SAVE_FORMAT ? check(data) : failure("it is cut off or garbled");
    return checked.ok ? checked.value : this.setAside(name, checked.problem);
  }

  /** Read a file before replacing it: that is how one from a newer version is found out and spared. */
  write(name: string, data: object): void {
    const text = `${JSON.stringify({ format: SAVE_FORMAT, ...data })}\n`;
    this.unwritten.set(name, text);
    if (this.untouchable.has(name)) return;
    this.change(() => {
      writeAtomically(this.pathOf(name), text);
      this.unwritten.delete(name);
    });
  }

  remove(name: string): void {
    this.unwritten.delete(name);
    if (!this.untouchable.has(name) && this.has(name)) this.change(() => rmSync(this.pathOf(name), { force: true }));
  }

  has(name: string): boolean {
    return this.unwritten.has(name) || existsSync(this.pathOf(name));
  }

  /** Whether a name is on disk as last written. */
  isWritten(name: string): boolean {
    return !this.unwritten.has(name);
  }

  /** The files and folders directly in a folder. Temporary and set-aside files have other endings. */
  list(folder: string): string[] {
    const held = [...this.unwritten.keys()].filter((name) => name.startsWith(`${folder}/`));
    const names = new Set(held.map((name) => name.slice(folder.length + 1).split("/")[0]));
    try {
      for (const entry of readdirSync(join(this.root, folder))) {
        if (/^[\w-]+(\.json)?$/.test(entry)) names.add(entry.replace(".json", ""));
      }
    } catch (error) {
      if (existsSync(join(this.root, folder)))
        this.tell(`Cannot read ${printable(join(this.root, folder))} (${causeOf(error)}).`);
    }
    return [...names];
  }

  private pathOf(name: string): string {
    return join(this.root, `${name}.json`);
  }

  private textOf(name: string): string | null {
    if (this.untouchable.has(name) || !this.has(name)) return null;
    try {
      return readFileSync(this.pathOf(name), "utf8");
    } catch (error) {
      // Another game may have finished the level, and removed its file, just now.
      return causeOf(error) === "ENOENT" ? null : this.leaveAlone(name, `cannot be read (${causeOf(error)})`);
    }
  }

  private leaveAlone(name: string, why: string): null {
    this.untouchable.add(name);
    this.tell(`The save ${name}.json ${why}, and is left untouched.`);
    return null;
  }

  private setAside(name: string, why: string): null {
    const ending = `.damaged-${Date.now()}`;
    try {
      renameSync(this.pathOf(name), this.pathOf(name) + ending);
    } catch {
      return this.leaveAlone(name, `is damaged (${why})`);
    }
    this.tell(`A damaged save (${why}) was set aside as ${name}.json${ending}.`);
    return null;
  }

  private change(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!this.hasFailedToWrite)
        this.tell(`Cannot save to ${printable(this.root)} (${causeOf(error)}); playing on without saving.`);
      this.hasFailedToWrite = true;
    }
  }
}
