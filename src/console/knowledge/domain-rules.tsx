import { Note } from "../ui/note.js";
import { Opener } from "../ui/opener.js";
import { Panel } from "../ui/panel.js";
import { conditionInWords, linesOf } from "./conditions.js";
import { RuleDialog } from "./rule-dialog.js";
import { RuleTable } from "./rule-table.js";
import { useDomain } from "./use-domain.js";

export function DomainRules({ name }: { name: string }) {
  const { domain, change } = useDomain(name);
  return (
    <Panel
      title="Rules"
      actions={
        <Opener
          label="Add a rule"
          variant="default"
          size="xs"
          dialog={(close) => <RuleDialog name={name} onClose={close} />}
        />
      }
    >
      {domain.rules?.length ? (
        <RuleTable
          rules={domain.rules}
          inWords={(rule) => `It ${conditionInWords(rule)}`}
          fitsForm={(rule) => linesOf(rule) !== undefined}
          dialog={(rule, close) => <RuleDialog name={name} rule={rule} onClose={close} />}
          save={(rules) => change({ rules })}
        />
      ) : (
        <Note>None yet. A rule says what every value must look like, such as “two letters, then three digits”.</Note>
      )}
    </Panel>
  );
}
