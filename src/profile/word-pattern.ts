const PIECE = /[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*|\S/gu;
const MAX_PIECES = 12;

function classOf(piece: string): string {
  if (/^\d+$/.test(piece)) return "number";
  if (/\d/.test(piece)) return "code";
  if (!/^\p{L}/u.test(piece)) return piece;
  return piece.length === 1 ? "letter" : "word";
}

/** `12B Elm St.` is `code word word .` */
export function wordPatternOf(text: string): string {
  const pieces = text.match(PIECE) ?? [];
  const classes = pieces.slice(0, MAX_PIECES).map(classOf).join(" ");
  return pieces.length > MAX_PIECES ? `${classes} …` : classes;
}
