import { z } from "zod";
import { textOf } from "../check/cell.js";
import type { Cleaned } from "../check/cleaned.js";
import type { Cleaner } from "../check/cleaner.js";
import { FieldOutcome } from "../fields/outcome.js";
import { type Accumulator, entryOf } from "../profile/accumulator.js";
import { addCount, type Counts, commonest, createCounts, mergeCounts } from "../profile/counts.js";

const CAPACITY = 200;
const EXAMPLES = 20;
const MAX_SHOWN_LENGTH = 200;

const Treatment = z.object({ output: z.string(), status: z.enum([...FieldOutcome.shape.status.options, "unchecked"]) });
type Treatment = z.infer<typeof Treatment>;

export const PreviewReport = z
  .object({
    records: z.int(),
    unreadable: z.int().optional().meta({ description: "A file's rows that were left out." }),
    changed: z.int().meta({ description: "Records in which a value or the verdict would differ." }),
    newlyRejected: z.int(),
    noLongerRejected: z.int(),
    fields: z.array(
      z.object({
        name: z.string(),
        valueChanges: z.int(),
        statusChanges: z.int().meta({ description: "Where the value stays the same." }),
        examples: z.array(z.object({ source: z.string(), before: Treatment, after: Treatment, count: z.int() })),
      }),
    ),
  })
  .meta({ id: "PreviewReport" });
export type PreviewReport = z.infer<typeof PreviewReport>;

const TOTALS = ["records", "changed", "newlyRejected", "noLongerRejected"] as const;

/** Each example is counted under its JSON. */
type FieldTally = { valueChanges: number; statusChanges: number; examples: Counts };
export type PreviewTally = Record<(typeof TOTALS)[number], number> & { fields: Map<string, FieldTally> };

function treatmentsOf({ record, fields }: Cleaned): Map<string, Treatment> {
  const treatments = new Map<string, Treatment>();
  for (const [name, value] of Object.entries(record))
    treatments.set(name, { output: textOf(value), status: "unchecked" });
  for (const [name, { output, status }] of Object.entries(fields)) treatments.set(name, { output, status });
  return treatments;
}

const ABSENT: Treatment = { output: "", status: "unchecked" };
const isQuiet = ({ status }: Treatment) => status === "correct" || status === "unchecked";
const shown = (text: string) => text.slice(0, MAX_SHOWN_LENGTH);

/** Cleans each record under two knowledge bases, and counts what differs. */
export function createPreview(published: Cleaner, draft: Cleaner): Accumulator<PreviewTally, PreviewReport> {
  const tally: PreviewTally = { records: 0, changed: 0, newlyRejected: 0, noLongerRejected: 0, fields: new Map() };
  const fieldOf = (name: string) =>
    entryOf(tally.fields, name, () => ({ valueChanges: 0, statusChanges: 0, examples: createCounts(CAPACITY) }));

  function compare(name: string, source: string, before = ABSENT, after = ABSENT): void {
    const isSameValue = before.output === after.output;
    if (isSameValue && (before.status === after.status || (isQuiet(before) && isQuiet(after)))) return;
    const field = fieldOf(name);
    if (!field) return;
    field[isSameValue ? "statusChanges" : "valueChanges"] += 1;
    const example = {
      source: shown(source),
      before: { ...before, output: shown(before.output) },
      after: { ...after, output: shown(after.output) },
    };
    addCount(field.examples, JSON.stringify(example));
  }

  return {
    tally,

    add(record, options) {
      const old = published.clean(record, options).cleaned;
      const next = draft.clean(record, options).cleaned;
      const [before, after] = [treatmentsOf(old), treatmentsOf(next)];
      let isChanged = old.verdict !== next.verdict;
      for (const name of new Set([...before.keys(), ...after.keys()])) {
        compare(name, Object.hasOwn(record, name) ? textOf(record[name]) : "", before.get(name), after.get(name));
        isChanged ||= (before.get(name) ?? ABSENT).output !== (after.get(name) ?? ABSENT).output;
      }
      tally.records += 1;
      if (isChanged) tally.changed += 1;
      if (old.verdict !== "reject" && next.verdict === "reject") tally.newlyRejected += 1;
      if (old.verdict === "reject" && next.verdict !== "reject") tally.noLongerRejected += 1;
    },

    merge(other) {
      for (const total of TOTALS) tally[total] += other[total];
      for (const [name, from] of other.fields) {
        const into = fieldOf(name);
        if (!into) continue;
        into.valueChanges += from.valueChanges;
        into.statusChanges += from.statusChanges;
        mergeCounts(into.examples, from.examples);
      }
    },

    report: () => ({
      ...tally,
      fields: Array.from(tally.fields, ([name, { examples, ...changes }]) => ({
        name,
        ...changes,
        examples: commonest(examples, EXAMPLES).map(({ value, count }) => ({ ...JSON.parse(value), count })),
      })),
    }),
  };
}
