import { Button } from "@mantine/core";
import { useState } from "react";
import { SideBySide } from "../records/side-by-side.js";
import { useMeanings } from "../records/use-meanings.js";
import { api, dataOf, type Entity, type GoldenRecord } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Note } from "../ui/note.js";
import { ROW_BUTTON } from "../ui/opener.js";
import { DecisionDialog } from "./decision-dialog.js";
import { EntityTable } from "./entity-table.js";
import { Search } from "./search.js";

export function MergeDialog({ entity, onClose }: { entity: Entity; onClose(): void }) {
  const { labelOf } = useMeanings();
  const { path } = useSession();
  const [text, setText] = useState("");
  const [other, setOther] = useState<GoldenRecord>();
  const entityIds = other ? [entity.id, other.id] : [];
  const choose = (hit: GoldenRecord) =>
    hit.id === entity.id ? (
      <Note>This one</Note>
    ) : (
      <Button {...ROW_BUTTON} onClick={() => setOther(hit)}>
        Choose
      </Button>
    );
  return (
    <DecisionDialog
      title={`Merge ${labelOf(entity.golden)} with…`}
      verb="Merge"
      size="xl"
      isDisabled={!other}
      decide={(remarks) =>
        dataOf(api.POST("/v1/collections/{name}/entities/merge", { params: { path }, body: { entityIds, ...remarks } }))
      }
      done="They were merged. You can undo it under Decisions."
      onClose={onClose}
    >
      <Search
        text={text}
        onChange={(typed) => {
          setText(typed);
          setOther(undefined);
        }}
      >
        {(hits) =>
          other ? (
            <SideBySide
              left={{ title: entity.id, record: entity.golden }}
              right={{ title: other.id, record: other.golden }}
            />
          ) : (
            <EntityTable entities={hits} actions={choose} />
          )
        }
      </Search>
    </DecisionDialog>
  );
}
