import { setTimeout as sleep } from "node:timers/promises";
import { expect, vi } from "vitest";
import { People } from "../demo/people.js";
import { homeInTown } from "../demo/town.js";
import type { Api } from "./api.js";

const LANES = 6;
const REST_AFTER_FAILURE_MS = 20;
const PATIENCE = { timeout: 90_000, interval: 50 };

/** Waits until `check` stops throwing. */
export const eventually = <Result>(check: () => Result | Promise<Result>) => vi.waitFor(check, PATIENCE);

/** Stores customers without pause while a fault is played, and afterwards holds the history against the master. */
export class Writers {
  private readonly people = new People(9, homeInTown);
  private readonly acknowledged = new Map<number, string>();
  /** Writes that may or may not have been kept. */
  private readonly inDoubt: number[] = [];
  /** 0 stands for a connection that failed. */
  readonly failures: number[] = [];
  private sent = 0;
  private isStopped = false;
  private readonly lanes: Promise<void>[];

  /** Point `api` at the service again after restarting it. */
  constructor(
    public api: Api,
    private readonly collection: string,
  ) {
    this.lanes = Array.from({ length: LANES }, () => this.write());
  }

  /** Waits until some more writes have been acknowledged. */
  async progress(count = 30): Promise<void> {
    const goal = this.acknowledged.size + count;
    await eventually(() => expect(this.acknowledged.size).toBeGreaterThanOrEqual(goal));
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.all(this.lanes);
  }

  /** Every acknowledged write is there once; and so is every other, once it has been sent again. */
  async expectEachOnce(): Promise<void> {
    await this.stop();
    expect(this.failures.filter((status) => status !== 0 && status !== 503)).toEqual([]);
    const kept = await this.kept();
    for (const [number, id] of this.acknowledged) expect(kept.get(number)).toEqual([id]);

    await Promise.all(this.inDoubt.map((number) => eventually(() => this.store(number))));
    expect(await this.kept()).toEqual(new Map([...this.acknowledged].map(([number, id]) => [number, [id]])));
    expect((await this.api.call("GET", this.collection)).counts.records).toBe(this.sent);
  }

  /** The check of each of the latest customers finds that customer's entity. */
  async expectLatestFound(api = this.api, count = 20): Promise<void> {
    for (const [number, id] of [...this.acknowledged].slice(-count)) {
      const { entityId } = await api.call("GET", `${this.collection}/records/${id}`);
      const { duplicates } = await api.check(this.collection, this.people.customer(number));
      expect(duplicates).toContainEqual(expect.objectContaining({ entityId }));
    }
  }

  private async kept(): Promise<Map<number, string[]>> {
    const ids = new Map<number, string[]>();
    for (const { id, source } of await this.api.lines("GET", `${this.collection}/export`))
      ids.set(source.write, [...(ids.get(source.write) ?? []), id]);
    return ids;
  }

  /** With no id of its own, a write that was applied twice would show as two records. */
  private async store(number: number): Promise<void> {
    const body = { record: { ...this.people.customer(number), write: number }, unattended: true };
    const headers = { "idempotency-key": `write-${number}` };
    const { status, json } = await this.api.send("POST", `${this.collection}/records`, body, headers);
    if (status !== 201) throw Object.assign(new Error(json.detail), { status });
    this.acknowledged.set(number, json.stored.recordId);
  }

  /** As a careful client does, it sends the same request until it has an answer. */
  private async write(): Promise<void> {
    for (let number = this.sent++; ; ) {
      try {
        await this.store(number);
        if (this.isStopped) return;
        number = this.sent++;
      } catch (error) {
        this.failures.push((error as { status?: number }).status ?? 0);
        if (this.isStopped) return void this.inDoubt.push(number);
        await sleep(REST_AFTER_FAILURE_MS);
      }
    }
  }
}
