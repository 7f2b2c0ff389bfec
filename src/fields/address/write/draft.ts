import type { Reason } from "../../outcome.js";
import type { AddressParts } from "../parsed-address.js";
import type { LocalityPart } from "../read/span.js";
import { Gap, type Word } from "../words/word.js";
import type { Piece, Slot } from "./layout.js";

/** Something to tell the caller about whichever field a piece ends up in. */
export type Note = { piece: Piece; reason: Reason; confidence: number; suggestions?: string[] };

// The confidence of a note: in a correction that was inferred, a value in question, and one that cannot be right.
export const LIKELY = 0.9;
export const DOUBTFUL = 0.5;
export const INVALID = 0;

/** An address while it is being put in standard form. */
export class Draft {
  readonly parts: AddressParts = {};
  readonly notes: Note[] = [];
  pieces: Piece[] = [];

  /** Adds a piece where its first word was typed. */
  add(slot: Slot, text: string, first: Word): Piece {
    const piece = { field: first.field, slot, text, startsLine: first.gap === Gap.line && first.offset > 0 };
    this.pieces.push(piece);
    return piece;
  }

  /** Adds to the words that belong to no part. */
  addOther(text: string): void {
    this.parts.other = this.parts.other ? `${this.parts.other} ${text}` : text;
  }

  note(slot: Slot, reason: Reason, confidence = 1, suggestions?: string[]): void {
    for (const piece of this.pieces) {
      if (piece.slot === slot) this.notes.push({ piece, reason, confidence, suggestions });
    }
  }

  /** Changes a part, wherever it is written. */
  correct(part: LocalityPart, value: string, reason: Reason, confidence = 1): void {
    this.parts[part] = value;
    for (const piece of this.pieces) if (piece.slot === part) piece.text = value;
    this.note(part, reason, confidence);
  }
}

/** Words in upper case with their own punctuation and spacing, for text that has no standard form. */
export function asTyped(words: readonly Word[]): string {
  let text = "";
  let end = 0;
  for (const word of words) {
    if (text !== "" && (word.offset > end || word.gap > Gap.dash)) {
      text += word.gap === Gap.dash && !text.endsWith("-") ? " - " : " ";
    }
    text += word.text;
    end = word.offset + word.text.length;
  }
  return text.toUpperCase();
}
