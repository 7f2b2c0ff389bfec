import { createRequire } from "node:module";

/** Matching costs the value's length times this at worst. */
const MAX_INSTRUCTIONS = 2000;

/** Compiles a steward's regular expression to run in linear time over a whole value. Throws if it is not valid. */
export function compilePattern(source: string): (text: string) => boolean {
  // Loaded here, and synchronously, so that only threads with such a rule pay for the library.
  const { RE2JS }: typeof import("re2js") = createRequire(import.meta.url)("re2js");
  const pattern = RE2JS.compile(source);
  if (pattern.programSize() > MAX_INSTRUCTIONS) throw new Error("the expression repeats too much; use a length rule");
  return (text) => pattern.testExact(text);
}
