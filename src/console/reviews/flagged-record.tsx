import { Button, Divider, Group, TextInput } from "@mantine/core";
import { useState } from "react";
import { EntityLink } from "../master/entity-link.js";
import { Tag, VERDICTS } from "../records/badges.js";
import { fieldName } from "../records/field-names.js";
import { FieldResults } from "../records/field-results.js";
import { Question } from "../records/question.js";
import { useMeanings } from "../records/use-meanings.js";
import { textOf } from "../records/value.js";
import { api, dataOf, type FlaggedRecord as Flagged, type ReviewAnswers } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Form } from "../ui/form.js";
import { Panel } from "../ui/panel.js";
import { useAction } from "../ui/use-action.js";

/** The fields that need typing rather than choosing, each with what is wrong. */
function faultsOf({ fields, prompts }: Flagged): Map<string, string | undefined> {
  const wanted = prompts.filter(({ kind }) => kind === "provide").map(({ field }) => [field, undefined] as const);
  const invalid = Object.entries(fields).filter(([, { status }]) => status === "invalid");
  return new Map([...wanted, ...invalid.map(([field, { reasons }]) => [field, reasons[0]?.message] as const)]);
}

export function FlaggedRecord({ flagged }: { flagged: Flagged }) {
  const { labelOf } = useMeanings();
  const { id, entityId, record, source, verdict, fields, prompts } = flagged;
  const path = { ...useSession().path, id };
  const [typed, setTyped] = useState(new Map<string, string>());
  const stored = new Map(Object.entries(source));
  const faults = [...faultsOf(flagged)];
  const save = useAction(
    (body: ReviewAnswers) =>
      dataOf(api.POST("/v1/collections/{name}/reviews/records/{id}", { params: { path }, body })),
    { done: `${id} was saved.` },
  );
  return (
    <Panel
      title={labelOf(record)}
      about={<EntityLink id={entityId}>{id}</EntityLink>}
      actions={<Tag {...VERDICTS[verdict]} />}
    >
      {prompts.map((prompt) => (
        <Question
          key={prompt.id}
          prompt={prompt}
          onAnswer={(option) => save.mutate({ answers: { [prompt.id]: option } })}
        />
      ))}
      {faults.length > 0 && (
        <Form onSubmit={() => save.mutate({ record: Object.fromEntries(typed) })}>
          {faults.map(([field, fault]) => (
            <TextInput
              key={field}
              label={fieldName(field)}
              description={fault && `${fault} Correct it, or clear it.`}
              value={typed.get(field) ?? textOf(stored.get(field))}
              onChange={({ target }) => setTyped(new Map(typed).set(field, target.value))}
            />
          ))}
          <Group>
            <Button type="submit" disabled={typed.size === 0} loading={save.isPending}>
              Save
            </Button>
          </Group>
        </Form>
      )}
      <Divider />
      <FieldResults fields={fields} />
    </Panel>
  );
}
