import { type Failure, failure, type Result, success } from "../rules/result.js";
import { printable } from "../rules/wording.js";

/** Where something was written. */
export interface Source {
  readonly file: string;
  readonly line: number;
}

interface Field extends Source {
  readonly key: string;
  readonly value: string;
}

/** A heading such as `monster toad`, with the fields below it. */
export interface Entry extends Source {
  readonly kind: string;
  readonly id: string;
  readonly fields: readonly Field[];
}

/** One row of the drawing, and the ids of the things in it from left to right. */
export interface DrawnRow extends Source {
  readonly glyphs: string;
  readonly ids: readonly string[];
}

/** A map file's lines sorted by form, before any is checked for sense. */
interface Outline {
  readonly entries: readonly Entry[];
  readonly rows: readonly DrawnRow[];
}

const ID = /^[a-z0-9-]{1,40}$/;

export const failureAt = ({ file, line }: Source, cause: string): Failure =>
  failure(printable(`${file}, line ${line}: ${cause}`));

export function parseOutline(file: string, text: string): Result<Outline> {
  const entries: (Entry & { fields: Field[] })[] = [];
  const rows: DrawnRow[] = [];
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const source = { file, line: index + 1 };
    const line = raw.trim();
    if (line === "" || line.startsWith(";")) continue;
    const row = /^\|([^|]+)\|(.*)$/.exec(line);
    const field = /^([a-z]+):\s*(\S.*)$/.exec(line);
    const heading = /^([a-z]+) +(\S+)$/.exec(line);
    const ids = (row ?? heading)?.[2].match(/\S+/g) ?? [];
    const misspelt = ids.find((id) => !ID.test(id));
    if (misspelt) return failureAt(source, `"${misspelt}" is no id; use up to 40 small letters, digits and hyphens`);
    const entry = entries.at(-1);
    if (row) rows.push({ ...source, glyphs: row[1], ids });
    else if (heading) entries.push({ ...source, kind: heading[1], id: heading[2], fields: [] });
    else if (field && entry) entry.fields.push({ ...source, key: field[1], value: printable(field[2]) });
    else return failureAt(source, 'expected a heading, a "field: text" below one, or a row between two bars');
  }
  return success({ entries, rows });
}
