import type { Features, MasterView } from "../master-view.js";
import { Pairing } from "../resolving/pairing.js";
import { looseView } from "./loose-view.js";

/** A record and the candidates that it could be a duplicate of. `isSame` is a steward's finding. */
export type Probe = { features: Features; candidates: { features: Features; distinctSet: number; isSame: boolean }[] };

const MOST_CANDIDATES = 60_000;

/** Nominates from the whole collection for as many of the records as the budget allows. */
export function probesOf(view: MasterView, records: readonly number[]): Probe[] {
  const pairing = new Pairing(looseView(view));
  const setOf = (record: number) => view.constraintsOf(record)?.distinctSet ?? 0;
  const probes: Probe[] = [];
  let budget = MOST_CANDIDATES;
  for (const record of records) {
    const { distinctSet = 0, same = [], different = [] } = view.constraintsOf(record) ?? {};
    const candidates = [...new Set([...pairing.candidatesOf(record), ...same])]
      .filter(
        (other) => view.has(other) && !different.includes(other) && (distinctSet === 0 || setOf(other) !== distinctSet),
      )
      .sort((a, b) => a - b)
      .map((other) => ({ features: view.featuresOf(other), distinctSet: setOf(other), isSame: same.includes(other) }));
    probes.push({ features: view.featuresOf(record), candidates });
    budget -= candidates.length;
    if (budget < 0) break;
  }
  return probes;
}
