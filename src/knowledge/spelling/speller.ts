import { caselessKey, looseKey } from "../comparison-key.js";
import { editDistance, MAX_SPELLED_LENGTH } from "./edit-distance.js";
import { TrigramIndex } from "./trigram-index.js";

/** For text that differs only in spaces, accents or punctuation. */
const LOOSELY_EQUAL_CONFIDENCE = 0.95;
/** A second candidate that comes this close to the best makes the choice a guess. */
const RIVAL_MARGIN = 0.1;
const MIN_WORD_SIMILARITY = 0.7;
const MAX_CANDIDATES = 5;
/** Part numbers, Roman numerals and sizes, in which one character is the whole difference. */
const CODE = /\d|^[ivx]+[ls]?$/;
const JOINER = /[/_.-]/;

export type Candidate<Meaning> = { meaning: Meaning; confidence: number; edits: number };
export type Spelling<Meaning> = {
  /** Best first, one for each meaning. */
  candidates: Candidate<Meaning>[];
  /** The best has no rival, and the text differs from it as a typing slip would. */
  isSlip: boolean;
};

function similarity(a: string, b: string, distance: number): number {
  return 1 - distance / Math.max(a.length, b.length);
}

function isWordSlip(typed: string, known: string): boolean {
  if (typed === known) return true;
  if (CODE.test(typed) || CODE.test(known)) return false;
  // A letter in front may be a prefix: atypical is not typical.
  if (typed[0] !== known[0] && (typed.endsWith(known) || known.endsWith(typed))) return false;
  const distance = editDistance(typed, known, known.length);
  // Fingers seldom miss a first letter and another too: Northampton is not Southampton.
  if (distance > 1 && typed[0] !== known[0]) return false;
  const isSwap = distance === 1 && known.length > 2 && [...typed].sort().join() === [...known].sort().join();
  return isSwap || similarity(typed, known, distance) >= MIN_WORD_SIMILARITY;
}

/** A hyphen or the like parts two words, unless it is inside a code with digits, which stays whole. */
function wordsOf(text: string): string[] {
  const words = caselessKey(text).split(" ");
  return words.flatMap((word) => (/\d/.test(word) ? word : word.split(JOINER).filter(Boolean))).map(looseKey);
}

/** North Dakota is two edits from South Dakota and Vitamin A one from Vitamin D, but a whole word differs. */
function differsBySlips(typed: string, known: string): boolean {
  const typedWords = wordsOf(typed);
  const knownWords = wordsOf(known);
  if (typedWords.length !== knownWords.length) return false;
  return typedWords.every((word, index) => isWordSlip(word, knownWords[index] ?? ""));
}

function digitsOf(key: string): string {
  return key.replace(/\D/g, "");
}

/** 1 1/4 is not 11/4, nor bay 1-12 bay 11-2. */
function groupsDigitsAlike(typed: string, known: string): boolean {
  return typed.replace(/\D+/g, " ").trim() === known.replace(/\D+/g, " ").trim();
}

/** Finds what a text may be a misspelling of. Confidence is the share of its letters that need no edit. */
export class Speller<Meaning> {
  private readonly entries: { spelling: string; key: string; meaning: Meaning }[] = [];
  private readonly index: TrigramIndex;

  constructor(spellings: Iterable<[spelling: string, meaning: Meaning]>) {
    for (const [spelling, meaning] of spellings) {
      const key = looseKey(spelling);
      if (key.length <= MAX_SPELLED_LENGTH) this.entries.push({ spelling, key, meaning });
    }
    this.index = new TrigramIndex(this.entries.map(({ key }) => key));
  }

  check(text: string, minConfidence: number): Spelling<Meaning> {
    const key = looseKey(text);
    // The longest key that can reach the confidence allows the most edits.
    const maxEdits = Math.floor(key.length / minConfidence - key.length + 1e-9);
    const { found, completeWithin } = this.index.nearest(key, maxEdits);

    const scored = found.flatMap(({ index, distance }) => {
      const entry = this.entries[index];
      // Other digits make another code, not a misspelling.
      if (!entry || digitsOf(entry.key) !== digitsOf(key)) return [];
      const confidence = distance === 0 ? LOOSELY_EQUAL_CONFIDENCE : similarity(key, entry.key, distance);
      return [{ entry, distance, confidence: Math.round(confidence * 1000) / 1000 }];
    });
    scored.sort((a, b) => a.distance - b.distance || b.confidence - a.confidence);

    const candidates: Candidate<Meaning>[] = [];
    for (const { entry, confidence, distance } of scored) {
      if (confidence < minConfidence || candidates.length === MAX_CANDIDATES) continue;
      if (!candidates.some(({ meaning }) => meaning === entry.meaning)) {
        candidates.push({ meaning: entry.meaning, confidence, edits: distance });
      }
    }

    const [best] = scored;
    if (!best || best.confidence < minConfidence || best.distance > completeWithin)
      return { candidates, isSlip: false };
    const rival = scored.find(({ entry }) => entry.meaning !== best.entry.meaning);
    if (rival?.distance === best.distance) return { candidates, isSlip: false };
    if (!groupsDigitsAlike(text, best.entry.spelling)) return { candidates, isSlip: false };
    if (best.distance === 0) return { candidates, isSlip: true };
    const hasCloseRival = rival !== undefined && best.confidence - rival.confidence < RIVAL_MARGIN;
    return { candidates, isSlip: !hasCloseRival && differsBySlips(text, best.entry.spelling) };
  }
}
