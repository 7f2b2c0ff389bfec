import { TextInput } from "@mantine/core";
import { useState } from "react";
import { FieldResults } from "../records/field-results.js";
import type { CrossRule } from "../session/client.js";
import { Failure } from "../ui/failure.js";
import { Note } from "../ui/note.js";
import { Opener } from "../ui/opener.js";
import { Panel } from "../ui/panel.js";
import { Composites } from "./composites.js";
import { conditionInWords, stating } from "./conditions.js";
import { CrossRuleDialog, fitsForm } from "./cross-rule-dialog.js";
import { useDraft } from "./draft.js";
import { RuleTable } from "./rule-table.js";
import { useTrial } from "./test-box.js";

function inWords({ if: when, require = {}, set = {} }: CrossRule): string {
  const causes = Object.entries(when).map(([field, condition]) => `${field} ${conditionInWords(condition, stating)}`);
  const demands = Object.entries(require).map(([field, condition]) => `${field} ${conditionInWords(condition)}`);
  const fillings = Object.entries(set).map(([field, value]) => `${field} becomes ${value}`);
  return `If ${causes.join(" and ")}, then ${[...demands, ...fillings].join(" and ")}`;
}

function RecordTest() {
  const { rules = [], composites = {} } = useDraft().draft;
  const named = rules.flatMap((rule) => Object.keys({ ...rule.if, ...rule.require, ...rule.set }));
  const split = Object.entries(composites).flatMap(([name, { method, domains }]) =>
    method === "join" ? domains : [name],
  );
  const names = [...new Set([...named, ...split])];
  const [typed, setTyped] = useState(new Map<string, string>());
  const { fields, error } = useTrial(Object.fromEntries(names.map((name) => [name, typed.get(name) ?? ""])));
  if (names.length === 0) return null;
  return (
    <Panel title="Test a record">
      <div className="columns narrow">
        {names.map((name) => (
          <TextInput
            key={name}
            label={name}
            value={typed.get(name) ?? ""}
            onChange={({ target }) => setTyped(new Map(typed).set(name, target.value))}
          />
        ))}
      </div>
      <Failure error={error} />
      {fields && <FieldResults fields={fields} />}
    </Panel>
  );
}

export function AcrossTab() {
  const { draft, save } = useDraft();
  return (
    <>
      <Panel
        title="Rules across fields"
        actions={
          <Opener
            label="Add a rule"
            variant="default"
            size="xs"
            dialog={(close) => <CrossRuleDialog onClose={close} />}
          />
        }
      >
        {draft.rules?.length ? (
          <RuleTable
            rules={draft.rules}
            inWords={inWords}
            fitsForm={fitsForm}
            dialog={(rule, close) => <CrossRuleDialog rule={rule} onClose={close} />}
            save={(rules) => save({ ...draft, rules })}
          />
        ) : (
          <Note>None yet. One field can decide what another must be, such as “a trade account needs a tax ID”.</Note>
        )}
      </Panel>
      <Composites />
      <RecordTest />
    </>
  );
}
