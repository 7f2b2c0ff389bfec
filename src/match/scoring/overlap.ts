/** After the strongest of several fields that say much the same, this much of the next strongest counts. */
const SECOND_SHARE = 0.5;

/**
 * Fields that agree or differ together, such as ward and precinct, or a title and a description. Adding up their
 * weights would count one fact many times, so a column counts only for what it adds to the fields before it.
 */
export class Overlap {
  private best = 0;
  private second = 0;
  private worst = 0;
  private counted = 0;

  reset(): void {
    this.best = 0;
    this.second = 0;
    this.worst = 0;
    this.counted = 0;
  }

  /** Takes a field's weight, and returns the part that counts. A standard field always counts in full. */
  count(weight: number, isColumn: boolean): number {
    if (weight < 0) {
      const added = Math.min(0, weight - this.worst);
      this.worst += added;
      return isColumn ? added : weight;
    }
    this.second = Math.max(this.second, Math.min(this.best, weight));
    this.best = Math.max(this.best, weight);
    const added = isColumn ? Math.max(0, this.best + SECOND_SHARE * this.second - this.counted) : weight;
    this.counted += added;
    return added;
  }
}
