import { placeKey } from "../../country/place-name.js";
import type { AddressField } from "../../standard-fields.js";
import { termOf } from "./lexicon.js";
import { Gap, type Shape, type Word } from "./word.js";

/** Places inside a run of characters where one word ends and the next begins. */
const SEAMS = new RegExp(
  [
    /(?=#)|(?<=[#:])/u, // Apt#4, Attn:Jo
    /(?<=\p{L}{2}\.)(?=[\p{L}\d])|(?<=\p{L}\.)(?=\p{L}{2}|\d)/u, // St.Louis, P.O.Box; not N.W.
    /(?<=^(?:APT|STE|SUITE|UNIT|BLDG|RM(?=\d{3})|ROOM|FLAT|FLOOR|LOT|PMB|BOX|POBOX|POB|HWY|RTE?|RR|HC)-?)(?=\d)/u, // APT2
    /(?<=^\d{1,6})(?!ST|ND|RD|TH)(?=\p{L}{4})|(?<=\d(?:ST|ND|RD|TH))(?=FL|ST\b|STREET|AVE)/u, // 12Main, 2ndFloor
    /(?<=[\p{L}.][-/])(?=(?:APT|STE|SUITE|UNIT)\b|\d+(?:ST|ND|RD|TH)$)/u, // Elm-Suite 4, St.-4th Floor
    /(?<=^[NSEW])(?=\d+(?:ST|ND|RD|TH)\.?$)/u, // W12th
    /(?<=\d)(?=[¼½¾])|(?<=\d-)(?=\d\/\d$)/u, // 12½, 12-1/2
    /(?<=\p{L}-)(?=\p{L}{2}-\d{5})|(?<=\p{L}{2}-|^\p{L}{2})(?=\d{5}(?:-\d{4})?$)/u, // MACON-GA-31201, GA31201
  ]
    .map((seam) => seam.source)
    .join("|"),
  "iu",
);

/** No word of an address is longer, so longer runs are not looked into. */
const LONGEST_WORD = 60;
const EDGE_PUNCTUATION = /^["'`“”‘’()[\]{}:!?*_/\\–—-]+|["'`“”‘’()[\]{}:!?*_/\\–—-]+$/g;
const DOTS_OUTSIDE_NUMBERS = /(?<!\d)\.|\.(?!\d)/g;
const DASHES = "-–—";

const [BLANK, COMMA, NEW_LINE, LETTER, DIGIT, STOP, SIGN] = [1, 2, 4, 8, 16, 32, 64];

function classify(character: string): number {
  if (/[\n\r\u2028]/.test(character)) return NEW_LINE;
  if (/[\s\p{Cc}\u200b]/u.test(character)) return BLANK;
  if (/[,;|，、]/.test(character)) return COMMA;
  if (/[a-z]/i.test(character)) return LETTER;
  if (character === ".") return STOP;
  return /\d/.test(character) ? DIGIT : SIGN;
}

const ASCII_CLASSES = Uint8Array.from({ length: 128 }, (_, code) => classify(String.fromCharCode(code)));

function classAt(text: string, offset: number): number {
  const code = text.charCodeAt(offset);
  return code < ASCII_CLASSES.length ? (ASCII_CLASSES[code] ?? SIGN) : classify(text.charAt(offset));
}

function shapeOf(value: string): Shape {
  if (!/\d/.test(value)) return /^\p{L}$/u.test(value) ? "letter" : "word";
  if (/^\d+$/.test(value)) return "number";
  if (/^\d+(?:ST|ND|RD|TH)$/.test(value)) return "ordinal";
  return /^[13]\/[2-4]$/.test(value) ? "fraction" : "code";
}

function cleanValue(text: string): string {
  if (text.length > LONGEST_WORD) return text.toUpperCase();
  const plain = /^[ -~]*$/.test(text) ? text : text.normalize("NFKC").replace(/[⁄]/g, "/").replace(/[–—]/g, "-");
  return plain.toUpperCase().replace(DOTS_OUTSIDE_NUMBERS, "").replace(EDGE_PUNCTUATION, "").trim();
}

class Tokenizer {
  private gap: Gap = Gap.line;

  constructor(
    private readonly field: AddressField,
    private readonly words: Word[],
  ) {}

  widenGap(gap: Gap): void {
    if (gap > this.gap) this.gap = gap;
  }

  /** Adds a run of characters between separators. `classes` are those of its characters. */
  addRun(run: string, offset: number, classes: number): void {
    if (classes === DIGIT) {
      this.add(run, run, run, "number", offset);
    } else if (classes === LETTER) {
      const value = (run.endsWith(".") ? run.slice(0, -1) : run).toUpperCase();
      this.add(run, value, value, value.length === 1 ? "letter" : "word", offset);
    } else {
      let next = offset;
      for (const piece of run.length > LONGEST_WORD ? [run] : run.split(SEAMS)) {
        this.addPunctuated(piece, next);
        next += piece.length;
      }
    }
  }

  private addPunctuated(text: string, offset: number): void {
    const value = cleanValue(text);
    if (text.startsWith("(") || text === "/") this.widenGap(Gap.comma);
    if (value !== "") this.add(text, value, placeKey(value), shapeOf(value), offset);
    if (text.endsWith(")")) this.widenGap(Gap.comma);
    if (DASHES.includes(text.charAt(text.length - 1))) this.widenGap(Gap.dash);
  }

  private add(text: string, value: string, key: string, shape: Shape, offset: number): void {
    const { field, gap } = this;
    const hasDigit = shape !== "word" && shape !== "letter";
    this.words.push({ text, value, key, shape, hasDigit, term: termOf(value), field, offset, gap, label: "other" });
    this.gap = Gap.space;
  }
}

/** Appends a field's words to `words`. Separators and bare punctuation become the gap before the next word. */
export function tokenize(text: string, field: AddressField, words: Word[] = []): Word[] {
  const tokenizer = new Tokenizer(field, words);
  let start = 0;
  let classes = 0;
  for (let offset = 0; offset <= text.length; offset++) {
    let kind = offset < text.length ? classAt(text, offset) : BLANK;
    // The full stop after an abbreviation changes nothing about it.
    if (kind === STOP && (offset + 1 === text.length || classAt(text, offset + 1) < LETTER) && classes === LETTER)
      kind = LETTER;
    if (kind >= LETTER) {
      classes |= kind;
      continue;
    }
    if (offset > start) tokenizer.addRun(text.slice(start, offset), start, classes);
    if (kind !== BLANK) tokenizer.widenGap(kind === COMMA ? Gap.comma : Gap.line);
    start = offset + 1;
    classes = 0;
  }
  return words;
}
