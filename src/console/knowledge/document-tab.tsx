import { Button, Group, Textarea } from "@mantine/core";
import { useState } from "react";
import { Failure } from "../ui/failure.js";
import { Form } from "../ui/form.js";
import { Panel } from "../ui/panel.js";
import { saveFile } from "../ui/save-file.js";
import { useAction } from "../ui/use-action.js";
import { useDraft } from "./draft.js";

export function DocumentTab() {
  const { name, draft, save } = useDraft();
  const [typed, setTyped] = useState<string>();
  const text = typed ?? JSON.stringify(draft, null, 2);
  const submit = useAction(async () => save(JSON.parse(text)), {
    done: "The draft was saved.",
    isQuiet: true,
    onDone: () => setTyped(undefined),
  });
  return (
    <Panel
      title="The whole draft, as JSON"
      about="For what the forms do not cover, such as survivorship and nested rules, and for keeping it in version control."
    >
      <Form onSubmit={submit.mutate}>
        <Textarea
          aria-label="The draft, as JSON"
          classNames={{ input: "code" }}
          rows={18}
          resize="vertical"
          spellCheck={false}
          value={text}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Failure error={submit.error} />
        <Group gap="xs">
          <Button type="submit" disabled={typed === undefined} loading={submit.isPending}>
            Save to the draft
          </Button>
          <Button variant="default" onClick={() => saveFile(new Blob([text]), `${name}.json`)}>
            Download
          </Button>
        </Group>
      </Form>
    </Panel>
  );
}
