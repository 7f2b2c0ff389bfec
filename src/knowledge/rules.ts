import { type FieldOutcome, invalid, type Reason } from "../fields/outcome.js";
import type { Rule } from "./document.js";

type RuleHead = Pick<Rule, "name" | "message" | "severity" | "enabled">;

export function isEnabled({ enabled = true }: RuleHead): boolean {
  return enabled;
}

/** What breaking a rule does to an outcome. An error keeps `source`, and a warning only adds its reason. */
export function breach(rule: RuleHead, source: string, outcome: FieldOutcome): FieldOutcome {
  const isWarning = rule.severity === "warning";
  const reason: Reason = {
    code: isWarning ? "rule.warning" : "rule.failed",
    message: rule.message ?? `This does not meet the rule "${rule.name}".`,
  };
  if (isWarning || outcome.status === "invalid") return { ...outcome, reasons: [...outcome.reasons, reason] };
  return invalid(source, reason, outcome.suggestions);
}
