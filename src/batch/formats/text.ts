import { TextDecoder } from "node:util";
import { Problem } from "../../problem.js";
import { peekBytes } from "./peek.js";
import { MAX_ROW_BYTES } from "./row.js";

const BYTE_ORDER_MARKS = [
  ["utf-8", "efbbbf"],
  ["utf-16le", "fffe"],
  ["utf-16be", "feff"],
] as const;
const LONGEST_MARK = 3;
const LINE_END = /\r\n|\n|\r/;

/** Decodes by the byte-order mark, else the declared charset, else as UTF-8. */
export async function* decode(bytes: AsyncIterable<Uint8Array>, declared = "utf-8"): AsyncGenerator<string> {
  const { start, all } = await peekBytes(bytes, LONGEST_MARK);
  const charset = BYTE_ORDER_MARKS.find(([, mark]) => start.toString("hex").startsWith(mark))?.[0] ?? declared;
  try {
    const decoder = new TextDecoder(charset, { fatal: true });
    for await (const chunk of all) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ERR_ENCODING_NOT_SUPPORTED") {
      throw new Problem("unsupported-media-type", `The charset "${charset}" is not known. Try windows-1252 or utf-8.`);
    }
    throw code === "ERR_ENCODING_INVALID_ENCODED_DATA" ? notTextIn(charset) : error;
  } finally {
    await all.return?.();
  }
}

export function notTextIn(charset: string): Problem {
  return new Problem(
    "unreadable-file",
    `The file holds bytes that are not ${charset} text. Name its encoding with the charset option ` +
      '(Excel on Windows saves windows-1252), or save it as "CSV UTF-8".',
  );
}

/** Splits at any kind of line end. Of a line that is past the row limit, only enough is kept to show that it is. */
export async function* splitLines(texts: AsyncIterable<string>): AsyncGenerator<string[]> {
  let unfinished = "";
  let afterReturn = false;
  for await (const text of texts) {
    if (text === "") continue;
    const lines = (afterReturn && text.startsWith("\n") ? text.slice(1) : text).split(LINE_END);
    afterReturn = text.endsWith("\r");
    lines[0] = unfinished.length > MAX_ROW_BYTES ? unfinished : unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    if (lines.length > 0) yield lines;
  }
  if (unfinished !== "") yield [unfinished];
}

/** Text copied from a chat or a README comes with its code fence. */
export function isCodeFence(line: string): boolean {
  return line.startsWith("```") && /^```\w*\s*$/.test(line);
}
