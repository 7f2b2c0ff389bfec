import { Button } from "@mantine/core";
import { Link } from "wouter";
import { DECISIONS, Tag } from "../records/badges.js";
import { SideBySide } from "../records/side-by-side.js";
import { Waterfall } from "../records/waterfall.js";
import type { CheckResult } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Note } from "../ui/note.js";
import { ROW_BUTTON } from "../ui/opener.js";
import { Panel } from "../ui/panel.js";

export function Duplicates({ record, duplicates }: CheckResult) {
  const { collection, may } = useSession();
  const found = duplicates.filter((duplicate) => "evidence" in duplicate);
  if (found.length === 0) {
    return (
      <Panel title="No duplicates">
        <Note>No record in {collection.name} looks like this one.</Note>
      </Panel>
    );
  }
  return found.map((duplicate) => (
    <Panel
      key={duplicate.entityId}
      title={duplicate.decision === "match" ? "Already in the master" : "Perhaps in the master"}
      actions={
        <>
          <Tag {...DECISIONS[duplicate.decision]} />
          {may("steward") && (
            <Button component={Link} href={`/master/${duplicate.entityId}`} {...ROW_BUTTON}>
              Open
            </Button>
          )}
        </>
      }
    >
      <div className="comparison">
        <SideBySide
          left={{ title: "This record", record }}
          right={{ title: duplicate.recordId, record: duplicate.record }}
        />
        <Waterfall comparison={duplicate} />
      </div>
    </Panel>
  ));
}
