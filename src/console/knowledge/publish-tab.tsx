import { TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { CheckCheck } from "lucide-react";
import { useLocation } from "wouter";
import { api, dataOf } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Confirm } from "../ui/confirm.js";
import { Dialog } from "../ui/dialog.js";
import { Empty } from "../ui/empty.js";
import { Note } from "../ui/note.js";
import { Opener } from "../ui/opener.js";
import { Panel } from "../ui/panel.js";
import { Changes } from "./changes.js";
import { useDraft } from "./draft.js";
import { Impact } from "./impact.js";
import { Versions } from "./versions.js";

function PublishDialog({ onClose }: { onClose(): void }) {
  const { path, header, version } = useDraft();
  const [note, setNote] = useInputState("");
  return (
    <Dialog
      title={`Publish version ${version + 1}?`}
      verb="Publish"
      action={() =>
        dataOf(api.POST("/v1/knowledge-bases/{name}/publish", { params: { path, header, query: { note } } }))
      }
      done="The new version is in use."
      onClose={onClose}
    >
      <Note>The very next record is checked against it. You can go back to an earlier version at any time.</Note>
      <TextInput label="What changed" value={note} onChange={setNote} maxLength={500} data-autofocus />
    </Dialog>
  );
}

function Discard() {
  const { path, version, save } = useDraft();
  const readInUse = () =>
    dataOf(api.GET("/v1/knowledge-bases/{name}/versions/{version}", { params: { path: { ...path, version } } }));
  return (
    <Confirm
      label="Discard"
      variant="subtle"
      color="red"
      question="Discard the draft's changes?"
      consequence={`The draft goes back to version ${version}. Changes that others have made to it are lost too.`}
      action={async () => save(await readInUse())}
      done="The changes were discarded."
    />
  );
}

function Reclean() {
  const { path } = useSession();
  const [, navigate] = useLocation();
  return (
    <Confirm
      label="Clean the stored records again"
      variant="default"
      question={`Clean the records of ${path.name} again?`}
      consequence="Each is cleaned afresh from what was first received, under the version now in use."
      action={async () =>
        navigate(`/files/${(await dataOf(api.POST("/v1/collections/{name}/reclean", { params: { path } }))).id}`)
      }
      done="Cleaning has started."
    />
  );
}

export function PublishTab() {
  const { name, hasChanges, version } = useDraft();
  const { collection } = useSession();
  const actions = (
    <>
      {version > 0 && <Discard />}
      <Opener label="Publish" dialog={(close) => <PublishDialog onClose={close} />} />
    </>
  );
  return (
    <>
      {hasChanges ? (
        <>
          <Panel
            title="Unpublished changes"
            about="Nothing here affects a check until it is published."
            actions={actions}
          >
            <Changes />
          </Panel>
          <Panel title="What it would do" about={`The draft, tried on the records stored in ${collection.name}.`}>
            <Impact />
          </Panel>
        </>
      ) : (
        <Panel>
          <Empty
            icon={CheckCheck}
            title="Everything is published"
            action={collection.knowledgeBase === name && <Reclean />}
          >
            New records are checked against version {version}. Stored records stay as they are until you clean them
            again.
          </Empty>
        </Panel>
      )}
      {version > 0 && (
        <Panel title="Versions">
          <Versions />
        </Panel>
      )}
    </>
  );
}
