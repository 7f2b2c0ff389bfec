const NOTATIONS = {
  ".": /^([-+−]?)(\d{1,3}(?:[, ']\d{3})+|\d*)(?:\.(\d*))?$/,
  ",": /^([-+−]?)(\d{1,3}(?:[. ']\d{3})+|\d*)(?:,(\d*))?$/,
};

export type DecimalMark = keyof typeof NOTATIONS;

/** Kept as digits, since an id or an amount may have more of them than a double holds. */
export type Decimal = { sign: "" | "-"; whole: string; fraction: string };

function withoutTrailingZeros(digits: string): string {
  let end = digits.length;
  while (digits[end - 1] === "0") end -= 1;
  return digits.slice(0, end);
}

export function readDecimal(text: string, mark: DecimalMark = "."): Decimal | undefined {
  const [, sign = "", grouped = "", places = ""] = NOTATIONS[mark].exec(text) ?? [];
  // Nobody groups thousands after a zero: 0,125 is a fraction in the other notation.
  if ((grouped === "" && places === "") || /^0\d*\D/.test(grouped)) return undefined;
  const whole = grouped.replace(/\D/g, "").replace(/^0+/, "") || "0";
  const fraction = withoutTrailingZeros(places);
  const isNegative = sign !== "" && sign !== "+" && (whole !== "0" || fraction !== "");
  return { sign: isNegative ? "-" : "", whole, fraction };
}

export function writeDecimal({ sign, whole, fraction }: Decimal, places = 0, mark: DecimalMark = "."): string {
  const padded = fraction.padEnd(places, "0");
  return padded === "" ? `${sign}${whole}` : `${sign}${whole}${mark}${padded}`;
}
