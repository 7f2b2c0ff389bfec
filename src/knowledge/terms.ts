import { tidy } from "./comparison-key.js";

// A word, a number or a code is one token, so the term `1/4` is not found in `1-1/4`, nor `St` in `ST-200`.
const TOKEN =
  /(?:(?<![\p{L}\p{N}])\.(?=\d))?[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|['’-](?=[\p{L}\p{N}])|(?<=\d)[.,/](?=\d))*|\S/gu;
const ENDS_IN_WORD = /[\p{L}\p{N}]$/u;
const STARTS_WITH_WORD = /^[\p{L}\p{N}]/u;

/** A null replacement marks words that are to stay as they are. */
type Node = { next: Map<string, Node>; replacement?: string | null };
type Token = { key: string; start: number; end: number };

function tokenize(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), (match) => ({
    key: match[0].toLowerCase(),
    start: match.index,
    end: match.index + match[0].length,
  }));
}

function insert(root: Node, term: string, replacement: string | null): void {
  let node = root;
  for (const { key } of tokenize(tidy(term))) {
    const child = node.next.get(key) ?? { next: new Map() };
    node.next.set(key, child);
    node = child;
  }
  node.replacement = replacement;
}

function longestTerm(root: Node, tokens: Token[], first: number) {
  let found: { last: number; end: number; replacement: string | null } | undefined;
  let node: Node | undefined = root;
  for (let last = first; node; last += 1) {
    const token = tokens[last];
    if (!token) break;
    node = node.next.get(token.key);
    if (node?.replacement !== undefined) found = { last, end: token.end, replacement: node.replacement };
  }
  return found;
}

/** Joins pieces with a space wherever two words would run together, as when `&` becomes `and` in `A&B`. */
function joinApart(pieces: string[]): string {
  let text = "";
  let previous = "";
  for (const piece of pieces) {
    if (piece === "") continue;
    text += ENDS_IN_WORD.test(previous.slice(-2)) && STARTS_WITH_WORD.test(piece) ? ` ${piece}` : piece;
    previous = piece;
  }
  return tidy(text);
}

/** Replaces whole words in one pass, whatever their case, the longest term first. */
export function compileTerms(terms: Record<string, string>): (text: string) => string {
  const root: Node = { next: new Map() };
  // With BOLT to HEX BOLT, cleaning twice must not give HEX HEX BOLT.
  for (const replacement of Object.values(terms)) insert(root, replacement, null);
  for (const [term, replacement] of Object.entries(terms)) insert(root, term, replacement);

  return (text) => {
    const tokens = tokenize(text);
    const pieces: string[] = [];
    let copied = 0;
    for (let index = 0; index < tokens.length; index += 1) {
      const term = longestTerm(root, tokens, index);
      if (!term) continue;
      if (term.replacement !== null) {
        pieces.push(text.slice(copied, tokens[index]?.start), term.replacement);
        copied = term.end;
      }
      index = term.last;
    }
    return pieces.length === 0 ? text : joinApart([...pieces, text.slice(copied)]);
  };
}
