import { nameKey } from "../comparison-key.js";
import type { Finding } from "./protocol.js";

/** What the services told a job: by the domain's `nameKey`, then by value. A missing value could not be asked about. */
export type Findings = ReadonlyMap<string, ReadonlyMap<string, Finding>>;

/** A finding that decided a stored record's value or verdict, and so stays with the record. */
export type KeptFinding = Finding & { domain: string };

/** What outside services have said that bears on one record. */
export class Consultation {
  readonly decisive: KeptFinding[] = [];

  constructor(
    private readonly fresh: Findings | undefined,
    private readonly kept: readonly KeptFinding[] = [],
  ) {}

  /** Undefined if the domain's service should have been asked, and could not be. */
  about(domainName: string, value: string): Finding | undefined {
    const domain = nameKey(domainName);
    const isIt = (finding: KeptFinding) => finding.domain === domain && finding.value === value;
    const asked = this.fresh?.get(domain);
    const finding = asked?.get(value) ?? this.kept.find(isIt);
    if (!finding) return asked ? undefined : { value, status: "unknown" };
    const isDecisive = finding.status === "corrected" || finding.status === "invalid";
    if (isDecisive && !this.decisive.some(isIt)) this.decisive.push({ ...finding, domain });
    return finding;
  }
}
