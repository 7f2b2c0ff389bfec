import { Switch } from "@mantine/core";
import type { ReactNode } from "react";
import { DataTable } from "../ui/data-table.js";
import { Note } from "../ui/note.js";
import { Opener, ROW_BUTTON } from "../ui/opener.js";
import { useAction } from "../ui/use-action.js";
import { withItem } from "./edits.js";
import { Remove } from "./remove.js";
import type { Basics } from "./rule-basics.js";

type Props<Rule> = {
  rules: Rule[];
  inWords(rule: Rule): string;
  fitsForm(rule: Rule): boolean;
  dialog(rule: Rule, close: () => void): ReactNode;
  save(rules: Rule[]): Promise<void>;
};

export function RuleTable<Rule extends Basics>({ rules, inWords, fitsForm, dialog, save }: Props<Rule>) {
  const replace = (old: Rule, rule?: Rule) => save(withItem(rules, ({ name }) => name === old.name, rule));
  const toggle = useAction((rule: Rule) => replace(rule, { ...rule, enabled: rule.enabled === false }));
  const switchOf = (rule: Rule) => (
    <Switch
      aria-label={`${rule.name} is on`}
      checked={rule.enabled !== false}
      onChange={() => toggle.isPending || toggle.mutate(rule)}
    />
  );
  return (
    <DataTable
      label="Rules"
      rows={rules}
      keyOf={({ name }) => name}
      columns={[
        { title: "On", cell: switchOf, width: 60 },
        { title: "Rule", cell: ({ name, severity }) => (severity === "warning" ? `${name} (only warns)` : name) },
        { title: "What it says", cell: inWords },
      ]}
      actions={(rule) => (
        <>
          {fitsForm(rule) ? (
            <Opener label="Edit" {...ROW_BUTTON} dialog={(close) => dialog(rule, close)} />
          ) : (
            <Note>Edit it under Document</Note>
          )}
          <Remove name={rule.name} action={() => replace(rule)} />
        </>
      )}
    />
  );
}
