import { type FieldOutcome, invalid, type Reason, settled, suggested } from "../../fields/outcome.js";
import type { Finding } from "./protocol.js";

const REASONS = {
  corrected: { code: "service.corrected", message: "A reference service corrected this." },
  suggested: { code: "service.suggested", message: "A reference service knows a similar value." },
  invalid: { code: "service.invalid", message: "A reference service does not accept this." },
  unavailable: { code: "service.unavailable", message: "The reference service could not be asked about this." },
} satisfies Record<string, Reason>;

/** What a domain says of a value that it does not list. A service that knows the value settles these. */
const DOUBTS = new Set(["value.new", "value.similar"]);

/** The domain's own outcome for `source`, revised by what the service said of its output. */
export function withFinding(
  source: string,
  own: FieldOutcome,
  finding: Finding | undefined,
  correctFrom: number,
): FieldOutcome {
  if (!finding) return { ...own, reasons: [...own.reasons, REASONS.unavailable] };
  const reasons = own.reasons.filter(({ code }) => !DOUBTS.has(code));
  switch (finding.status) {
    case "unknown":
      return own;
    case "correct":
      return settled(source, own.output, reasons);
    case "invalid":
      return invalid(source, REASONS.invalid);
    case "suggested":
      return suggested(own.output, finding.suggestions, [...reasons, REASONS.suggested], own.confidence);
    case "corrected":
      return finding.confidence >= correctFrom
        ? settled(source, finding.output, [...reasons, REASONS.corrected], finding.confidence)
        : suggested(own.output, [finding.output], [...reasons, REASONS.suggested], finding.confidence);
  }
}
