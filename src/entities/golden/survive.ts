import type { FlatRecord } from "../../check/cleaned.js";
import type { SurvivorshipRule, SurvivorshipRules } from "../../master/survivorship-rules.js";
import { foldCompact } from "../../match/text/fold.js";
import { NAME_SLOTS } from "./offers.js";
import { candidatesFor, type Source, survivingRecordOf, survivorOf } from "./strategies.js";

/** The values that fill a slot, and the record that they came from. */
export type Choice = { values: FlatRecord; recordId: string };

export type Survivors = { golden: FlatRecord; lineage: Record<string, string> };

const BEST: SurvivorshipRule = { strategy: "best" };

function ruleFor(slot: string, { fields = {}, default: usual = BEST }: SurvivorshipRules): SurvivorshipRule {
  const named = [slot, ...(NAME_SLOTS.includes(slot) ? ["name"] : [])].find((name) => Object.hasOwn(fields, name));
  return (named === undefined ? undefined : fields[named]) ?? usual;
}

function choicesAmong(sources: readonly Source[], slots: string[], rules: SurvivorshipRules): Map<string, Choice> {
  const choices = new Map<string, Choice>();
  const pick = (slot: string, among: readonly Source[]) => {
    const survivor = survivorOf(ruleFor(slot, rules), slot, candidatesFor(slot, among));
    if (survivor) choices.set(slot, { values: survivor.values, recordId: survivor.source.id });
  };
  for (const slot of slots) pick(slot, sources);

  // A record with its names swapped must not make a Smith Smith.
  const family = foldCompact(String(choices.get("lastName")?.values.lastName ?? ""));
  const isSwapped = ({ offers }: Source) => foldCompact(String(offers.get("firstName")?.values.firstName)) === family;
  if (sources.some(isSwapped))
    pick(
      "firstName",
      sources.filter((source) => !isSwapped(source)),
    );
  return choices;
}

/** A person's `name` is put together from the parts that survived, and credited to the record behind the last. */
function wholeNameIn(choices: Map<string, Choice>): Choice | undefined {
  const parts = NAME_SLOTS.filter((slot) => slot !== "title").map((slot) => choices.get(slot)?.values[slot]);
  const source = choices.get("lastName") ?? choices.get("firstName");
  return source && { values: { name: parts.filter(Boolean).join(" ") }, recordId: source.recordId };
}

/** An entity's golden record. `sources` are oldest first, and `pinned` outranks every rule. */
export function survive(
  sources: readonly Source[],
  rules: SurvivorshipRules = {},
  pinned: ReadonlyMap<string, Choice> = new Map(),
): Survivors {
  const slots = [...new Set(sources.flatMap(({ offers }) => [...offers.keys()]))];
  const whole = rules.wholeRecord && survivingRecordOf(rules.wholeRecord, slots, sources);
  const choices = new Map([...choicesAmong(whole ? [whole] : sources, slots, rules), ...pinned]);
  const name = pinned.get("name")?.values.name ? undefined : wholeNameIn(choices);
  if (name) choices.delete("name");

  const fields = [...(name ? [name] : []), ...choices.values()].flatMap(({ values, recordId }) =>
    Object.entries(values).map(([field, value]) => ({ field, value, recordId })),
  );
  return {
    golden: Object.fromEntries(fields.map(({ field, value }) => [field, value])),
    lineage: Object.fromEntries(fields.map(({ field, recordId }) => [field, recordId])),
  };
}
