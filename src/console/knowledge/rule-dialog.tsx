import { Fieldset } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import { useState } from "react";
import type { DomainRule } from "../session/client.js";
import { Dialog } from "../ui/dialog.js";
import { ConditionInput } from "./condition-input.js";
import { conditionOf, formOf } from "./conditions.js";
import { withItem } from "./edits.js";
import { basicsOf, otherNames, RuleBasics } from "./rule-basics.js";
import { TestBox } from "./test-box.js";
import { useDomain } from "./use-domain.js";

export function RuleDialog({ name, rule, onClose }: { name: string; rule?: DomainRule; onClose(): void }) {
  const { domain, draftWith, change } = useDomain(name);
  const [basics, changeBasics] = useSetState(basicsOf(rule ?? { name: "" }));
  const [lines, setLines] = useState(formOf(rule));
  const rulesWith = (ruleName: string) =>
    withItem(domain.rules, (old) => old.name === rule?.name, { ...basics, name: ruleName, ...conditionOf(lines) });
  return (
    <Dialog
      title={rule ? "Edit the rule" : "New rule"}
      verb="Save to the draft"
      size="xl"
      action={() => change({ rules: rulesWith(basics.name) })}
      onClose={onClose}
    >
      <RuleBasics value={basics} taken={otherNames(domain.rules, rule)} onChange={changeBasics} />
      <Fieldset legend={`A value of ${name}`}>
        <ConditionInput value={lines} onChange={setLines} />
      </Fieldset>
      <TestBox domain={name} document={draftWith({ rules: rulesWith(basics.name || "This rule") })} />
    </Dialog>
  );
}
