import { Button, Group, Stack } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { FlaskConical } from "lucide-react";
import { useState } from "react";
import { FieldResults } from "../records/field-results.js";
import { api, type CheckRequest, type CheckResult, dataOf } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Empty } from "../ui/empty.js";
import { Failure } from "../ui/failure.js";
import { Note } from "../ui/note.js";
import { Page } from "../ui/page.js";
import { Panel } from "../ui/panel.js";
import { Duplicates } from "./duplicates.js";
import { EXAMPLES, type Typed, typedOf } from "./examples.js";
import { RecordForm } from "./record-form.js";
import { Tokens } from "./tokens.js";
import { Verdict } from "./verdict.js";

const recordOf = (typed: Typed) => Object.fromEntries(typed.filter(([, value]) => value !== ""));

export function TryScreen() {
  const { collection, path } = useSession();
  const [typed, setTyped] = useState(typedOf(collection));
  const [last, setLast] = useState<CheckRequest & { result: CheckResult }>();
  const check = useMutation({
    mutationFn: (body: CheckRequest) => dataOf(api.POST("/v1/collections/{name}/check", { params: { path }, body })),
    onSuccess(result, request) {
      setLast({ ...request, result });
      const wanted = result.prompts.filter(({ kind }) => kind === "provide").map(({ field }) => [field, ""] as const);
      setTyped((now) => [...new Map([...now, ...wanted, ...now])]);
    },
  });

  const examples = EXAMPLES[collection.kind].map(({ label, values }) => {
    const load = () => {
      setTyped(typedOf(collection, values));
      check.mutate({ record: values });
    };
    return (
      <Button key={label} variant="default" size="xs" onClick={load}>
        {label}
      </Button>
    );
  });

  return (
    <Page
      title="Try a record"
      about="See what a form, till or CRM would be told. Nothing is stored."
      actions={
        <Group gap="xs" role="group" aria-label="Examples">
          <Note>Examples</Note>
          {examples}
        </Group>
      }
    >
      <div className="with-aside slim">
        <Panel>
          <RecordForm
            typed={typed}
            onChange={setTyped}
            isChecking={check.isPending}
            onCheck={() => check.mutate({ record: recordOf(typed) })}
          />
        </Panel>
        <Stack>
          <Failure error={check.error} />
          {last ? (
            <>
              <Verdict
                result={last.result}
                answers={last.answers ?? {}}
                onAnswers={(answers) => check.mutate({ record: last.record, answers })}
              />
              <Tokens {...last.result} />
              <Duplicates {...last.result} />
              <Panel title="What changed, and why">
                <FieldResults fields={last.result.fields} />
                {last.result.unchecked.length > 0 && (
                  <Note>Passed on unchecked: {last.result.unchecked.join(", ")}.</Note>
                )}
              </Panel>
            </>
          ) : (
            <Panel>
              <Empty icon={FlaskConical} title="Type a record, or pick an example">
                You will see how it was read, what was corrected, what the customer would be asked, and whether you
                already know them.
              </Empty>
            </Panel>
          )}
        </Stack>
      </div>
    </Page>
  );
}
