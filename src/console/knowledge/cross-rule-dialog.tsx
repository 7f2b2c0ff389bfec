import { Autocomplete, Fieldset, Group, Stack, TextInput } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import type { CrossRule } from "../session/client.js";
import { Dialog } from "../ui/dialog.js";
import { Select } from "../ui/select.js";
import { ConditionInput } from "./condition-input.js";
import { conditionOf, formOf, linesOf } from "./conditions.js";
import { useDraft, useFieldChoices } from "./draft.js";
import { withItem } from "./edits.js";
import { basicsOf, otherNames, RuleBasics } from "./rule-basics.js";

const EFFECTS = { require: "Check another field", set: "Fill in another field" };

/** The form has one field on each side. */
export function fitsForm({ if: when, require = {}, set = {} }: CrossRule): boolean {
  const isOneToOne = Object.keys(when).length === 1 && Object.keys(require).length + Object.keys(set).length === 1;
  return isOneToOne && [...Object.values(when), ...Object.values(require)].every(linesOf);
}

function formFor(rule: CrossRule | undefined) {
  const [subject = "", condition] = Object.entries(rule?.if ?? {})[0] ?? [];
  const [checked, required] = Object.entries(rule?.require ?? {})[0] ?? [];
  const [filled, value = ""] = Object.entries(rule?.set ?? {})[0] ?? [];
  const effect: keyof typeof EFFECTS = filled === undefined ? "require" : "set";
  return {
    subject,
    when: formOf(condition),
    effect,
    target: checked ?? filled ?? "",
    required: formOf(required),
    value,
  };
}

export function CrossRuleDialog({ rule, onClose }: { rule?: CrossRule; onClose(): void }) {
  const { draft, save } = useDraft();
  const fields = useFieldChoices();
  const [basics, changeBasics] = useSetState(basicsOf(rule ?? { name: "" }));
  const [{ subject, when, effect, target, required, value }, edit] = useSetState(formFor(rule));
  const then = effect === "set" ? { set: { [target]: value } } : { require: { [target]: conditionOf(required) } };
  const edited = { ...basics, if: { [subject]: conditionOf(when) }, ...then };
  return (
    <Dialog
      title={rule ? "Edit the rule" : "New rule across fields"}
      verb="Save to the draft"
      size="xl"
      action={() => save({ ...draft, rules: withItem(draft.rules, ({ name }) => name === rule?.name, edited) })}
      onClose={onClose}
    >
      <RuleBasics value={basics} taken={otherNames(draft.rules, rule)} onChange={changeBasics} />
      <Fieldset legend="It applies to the records that pass this test">
        <Stack gap={6}>
          <Autocomplete
            aria-label="The field that is looked at"
            placeholder="Field"
            data={fields}
            value={subject}
            onChange={(field) => edit({ subject: field })}
            required
          />
          <ConditionInput value={when} onChange={(lines) => edit({ when: lines })} />
        </Stack>
      </Fieldset>
      <Fieldset legend="Then">
        <Stack gap={6}>
          <Group gap={6} grow>
            <Select
              aria-label="What it does"
              labels={EFFECTS}
              value={effect}
              onChange={(chosen) => edit({ effect: chosen })}
            />
            <Autocomplete
              aria-label="The other field"
              placeholder="Field"
              data={fields}
              value={target}
              onChange={(field) => edit({ target: field })}
              required
            />
          </Group>
          {effect === "set" ? (
            <TextInput
              aria-label="Its value"
              placeholder="Its value"
              value={value}
              onChange={(event) => edit({ value: event.target.value })}
            />
          ) : (
            <ConditionInput value={required} onChange={(lines) => edit({ required: lines })} />
          )}
        </Stack>
      </Fieldset>
    </Dialog>
  );
}
