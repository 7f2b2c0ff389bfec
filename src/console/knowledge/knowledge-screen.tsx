import { Badge, Group, NativeSelect } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { useState } from "react";
import { api, dataOf } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Dialog } from "../ui/dialog.js";
import { NameInput } from "../ui/name-input.js";
import { Note } from "../ui/note.js";
import { Opener } from "../ui/opener.js";
import { Page } from "../ui/page.js";
import { Tabbed } from "../ui/tabbed.js";
import { AcrossTab } from "./across-tab.js";
import { DiscoveryTab } from "./discovery-tab.js";
import { DocumentTab } from "./document-tab.js";
import { DomainsTab } from "./domains-tab.js";
import { useDraft, WithDraft } from "./draft.js";
import { PublishTab } from "./publish-tab.js";
import { useKnowledgeBases } from "./queries.js";

function NewDialog({ taken, onSaved, onClose }: { taken: string[]; onSaved(name: string): void; onClose(): void }) {
  const [name, setName] = useInputState("");
  const [parent, setParent] = useInputState("");
  const create = () =>
    dataOf(
      api.PUT("/v1/knowledge-bases/{name}", { params: { path: { name } }, body: { extends: parent || undefined } }),
    );
  return (
    <Dialog title="New knowledge base" verb="Create" action={create} onDone={() => onSaved(name)} onClose={onClose}>
      <NameInput value={name} onChange={setName} taken={taken} />
      <NativeSelect
        label="Builds on"
        data={[{ value: "", label: "Nothing" }, ...taken]}
        value={parent}
        onChange={setParent}
      />
      <Note>Once it is published, choose it in a collection's settings.</Note>
    </Dialog>
  );
}

function Editor() {
  const { name, draft, version, hasChanges } = useDraft();
  const { collection } = useSession();
  // Discovery tells known values from new ones by the collection's own knowledge base.
  const discovery =
    collection.knowledgeBase === name ? [{ id: "discovery", label: "Discovery", content: <DiscoveryTab /> }] : [];
  return (
    <>
      <Group gap="xs" role="status">
        <Badge color={version > 0 ? "green" : "gray"}>
          {version > 0 ? `Version ${version} is in use` : "Never published"}
        </Badge>
        {hasChanges && <Badge color="yellow">The draft has unpublished changes</Badge>}
        {draft.extends && <Note>It also holds all that is in {draft.extends}.</Note>}
      </Group>
      <Tabbed
        path="/knowledge"
        tabs={[
          { id: "domains", label: "Domains", content: <DomainsTab /> },
          { id: "across", label: "Across fields", content: <AcrossTab /> },
          ...discovery,
          { id: "document", label: "Document", content: <DocumentTab /> },
          { id: "publish", label: "Preview and publish", content: <PublishTab /> },
        ]}
      />
    </>
  );
}

export function KnowledgeScreen() {
  const [name, setName] = useState(useSession().collection.knowledgeBase);
  const names = useKnowledgeBases().data?.map((base) => base.name) ?? [name];
  return (
    <Page
      title="Knowledge base"
      about="Your own values and rules. Edits go into a draft, and count once it is published."
      actions={
        <>
          <NativeSelect
            aria-label="Knowledge base"
            data={names}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Opener
            label="New"
            aria-label="New knowledge base"
            variant="default"
            dialog={(close) => <NewDialog taken={names} onSaved={setName} onClose={close} />}
          />
        </>
      }
    >
      <WithDraft key={name} name={name}>
        <Editor />
      </WithDraft>
    </Page>
  );
}
