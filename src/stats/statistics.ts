import { z } from "zod";
import type { MeilisearchFeeder } from "../candidates/meilisearch-feeder.js";
import type { Collection } from "../collections/collection.js";
import type { Core } from "../services.js";
import { logFailure } from "../telemetry/log.js";
import { keptTallies } from "../telemetry/metrics.js";
import { coalesced } from "../threads/mutex.js";
import { type Repeating, repeat } from "../threads/repeat.js";
import { addCounts, type Count, dropOldCounts, selectCounts } from "./counts.js";
import { PERIODS, type Period, stepsOf } from "./periods.js";
import { Report, reportOf } from "./report.js";
import type { Measure } from "./tables.js";

const SAVE_MS = 5000;
const PRUNE_MS = 600_000;

export const Stats = Report.extend({
  index: z.object({
    kind: z.enum(["embedded", "meilisearch"]),
    lag: z.int().nullable().meta({ description: "Changes not yet indexed. Null while Meilisearch does not answer." }),
  }),
}).meta({ id: "Stats" });
export type Stats = z.infer<typeof Stats>;

function countOf(measure: Measure, labels: string[], count: number, idsByName: Map<string, number>): Count[] {
  const [collection = "", ...rest] = labels;
  const collectionId = measure === "linked" ? Number(collection) : idsByName.get(collection);
  const [value = "", keyId = ""] = rest.reverse();
  return collectionId === undefined ? [] : [{ collectionId, measure, keyId, value, count }];
}

/** The dashboard's figures. A check only bumps a tally; the tallies' gains are saved in the background. */
export class Statistics {
  private readonly rounds: Repeating[];

  /** While the database is away the gains stay in the tallies, for a later round. */
  private readonly save = coalesced(async () => {
    const idsByName = new Map(this.core.collections.all().map(({ name, id }) => [name, id]));
    const measures = Object.keys(keptTallies) as Measure[];
    const gains = measures.flatMap((measure) => keptTallies[measure].gains().map((gain) => ({ ...gain, measure })));
    const added = gains.flatMap(({ measure, labels, count }) => countOf(measure, labels, count, idsByName));
    // Claimed before the wait, since services in one process share the tallies.
    for (const { total, count } of gains) total.saved += count;
    await addCounts(this.core.database, added, new Date()).catch((error) => {
      for (const { total, count } of gains) total.saved -= count;
      throw error;
    });
  });

  constructor(
    private readonly core: Pick<Core, "database" | "collections" | "keys">,
    private readonly feeder: MeilisearchFeeder | undefined,
  ) {
    this.rounds = [
      repeat("Saving statistics", SAVE_MS, this.save),
      repeat("Dropping old statistics", PRUNE_MS, () => dropOldCounts(core.database, new Date())),
    ];
  }

  async of(collection: Collection, period: Period): Promise<Stats> {
    await this.save();
    const starts = stepsOf(period, new Date());
    const rows = await selectCounts(this.core.database, collection.id, PERIODS[period].grain, Math.min(...starts));
    const keyNames = new Map((await this.core.keys.list()).map(({ id, name }) => [id, name]));
    return { ...reportOf(rows, starts, keyNames), index: await this.indexOf(collection) };
  }

  async close(): Promise<void> {
    await Promise.all(this.rounds.map((rounds) => rounds.stop()));
    await this.save().catch((error) => logFailure("The last statistics were not saved", error));
  }

  async indexOf(collection: Collection): Promise<Stats["index"]> {
    // The embedded index learns of a write before its reply.
    if (!this.feeder) return { kind: "embedded", lag: 0 };
    const { generation, lastChange } = await collection.head();
    const lag = await this.feeder.lastChangeIn({ collectionId: collection.id, generation }).then(
      (indexed = 0) => Math.max(0, lastChange - indexed),
      () => null,
    );
    return { kind: "meilisearch", lag };
  }
}
