import { dateOrderOf } from "../fields/date/date-order.js";
import { type DateOrder, isRealDay, partSixDigits, readingsOf } from "../fields/date/date-readings.js";

/** A few slips do not outvote a column. */
const DECISIVE_SHARE = 0.9;
/** Once this many dates have shown their order, more add nothing. */
const ENOUGH_PROOFS = 10_000;
const STARTS_WITH_YEAR = /^\d{4}\D/;

export const DATE_ORDER_ADVICE = "The dateOrder option (dmy or mdy) settles it.";

/** What the values of a date column prove about the order of day and month. */
export class DateTally {
  private readonly proofs = { dmy: 0, mdy: 0 };
  private ambiguous: { value: string; line: number } | undefined;

  constructor(readonly column: string) {}

  add(value: string, line: number): void {
    if (STARTS_WITH_YEAR.test(value) || this.proofs.dmy + this.proofs.mdy >= ENOUGH_PROOFS) return;
    const order = dateOrderOf([value]);
    if (order === "dmy" || order === "mdy") this.proofs[order] += 1;
    else if (!this.ambiguous && readsBothWays(value)) this.ambiguous = { value, line };
  }

  get hasAmbiguous(): boolean {
    return this.ambiguous !== undefined;
  }

  get order(): DateOrder | undefined {
    const { dmy, mdy } = this.proofs;
    if (dmy + mdy === 0 || Math.max(dmy, mdy) < (dmy + mdy) * DECISIVE_SHARE) return undefined;
    return dmy > mdy ? "dmy" : "mdy";
  }

  /** Set where some value could be read either way, and the column does not tell which. */
  get doubt(): string | undefined {
    if (this.order || !this.ambiguous) return undefined;
    const { value, line } = this.ambiguous;
    const cause = this.proofs.dmy > 0 ? "has dates in both orders" : "has no date that shows the order";
    return (
      `"${value}" on line ${line} could have its day or its month first, and the column "${this.column}" ${cause}. ` +
      `A birth date takes the country's usual order. ${DATE_ORDER_ADVICE}`
    );
  }
}

function readsBothWays(value: string): boolean {
  const [first, second] = readingsOf(partSixDigits(value), "dmy").filter((date) =>
    isRealDay({ ...date, year: date.year || 2000 }),
  );
  return first !== undefined && second !== undefined && first.day !== first.month;
}
