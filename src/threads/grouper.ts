type Waiting<Item, Result> = { item: Item; resolve: (result: Result) => void; reject: (error: unknown) => void };

type GrouperOptions<Item, Result> = {
  /** One result for each item, in order. */
  run(items: Item[]): Promise<Result[]>;
  mostItems: number;
  /** How many groups may run at once. */
  lanes: number;
  /** Items that share a claim never share a group, and keep their order. */
  claimsOf?(item: Item): string[];
};

/** Serves the requests that arrive during one round trip with the next one: one commit or query for many callers. */
export class Grouper<Item, Result> {
  private waiting: Waiting<Item, Result>[] = [];
  private running = 0;

  constructor(private readonly options: GrouperOptions<Item, Result>) {}

  get backlog(): number {
    return this.waiting.length;
  }

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      if (this.running >= this.options.lanes) return;
      this.running += 1;
      setImmediate(() => this.drain());
    });
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      const group = this.takeGroup();
      try {
        const results = await this.options.run(group.map(({ item }) => item));
        for (const [i, result] of results.entries()) group[i]?.resolve(result);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.running -= 1;
  }

  private takeGroup(): Waiting<Item, Result>[] {
    const claimed = new Set<string>();
    let count = 0;
    for (const { item } of this.waiting) {
      const claims = this.options.claimsOf?.(item) ?? [];
      if (count === this.options.mostItems || claims.some((claim) => claimed.has(claim))) break;
      for (const claim of claims) claimed.add(claim);
      count += 1;
    }
    return this.waiting.splice(0, count);
  }
}
