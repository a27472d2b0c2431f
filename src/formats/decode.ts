import { detect } from "chardet";
import iconv from "iconv-lite";
import { failure, type Result, success } from "../rules/result.js";

const MAX_MEGABYTES = 32;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024;

const OPENING_BYTES = 4096;
const SAMPLE_BYTES = 128 * 1024;
/** chardet is sure of UTF-8 only once it has seen this many characters beyond ASCII. */
const SIGHTINGS = 4;

/** Detection is slow, so a long file gives it a sample from past its plain ASCII; a short one is repeated. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  let offset = 0;
  while (offset + SAMPLE_BYTES < bytes.length && bytes[offset] < 0x80) offset++;
  const sample = new Uint8Array(Math.min(SAMPLE_BYTES, bytes.length * SIGHTINGS));
  return sample.map((_, index) => bytes[offset + (index % bytes.length)]);
}

function decode(bytes: Uint8Array): Result<string> {
  const encoding = detect(sampleOf(bytes)) ?? "unknown";
  if (!iconv.encodingExists(encoding)) return failure(`the file's encoding (${encoding}) is not supported`);
  return success(iconv.decode(bytes, encoding));
}

/** Text may have the odd control character, such as a DOS end mark; compressed data has one in ten. */
function isBinary(text: string): boolean {
  const controls: string[] = text.match(/[^\P{Cc}\s\u0080-\u009f]/gu) ?? [];
  return controls.length > text.length / (controls.includes("\0") ? 100 : 4);
}

export function decodeText(bytes: Uint8Array): Result<string> {
  if (bytes.length > MAX_FILE_BYTES) return failure(`the file is over the limit of ${MAX_MEGABYTES} MB`);
  const opening = decode(bytes.subarray(0, OPENING_BYTES));
  if (opening.ok && isBinary(opening.value)) {
    return failure("the file is binary, not text; unpack it if it is an archive, or save it as UTF-8");
  }
  return decode(bytes);
}
