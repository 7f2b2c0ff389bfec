import { CheckCheck } from "lucide-react";
import { VERDICTS } from "../records/badges.js";
import { useMeanings } from "../records/use-meanings.js";
import { api, dataOf } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { More } from "../ui/more.js";
import { Panel } from "../ui/panel.js";
import { PickList } from "../ui/pick-list.js";
import { usePages } from "../ui/use-pages.js";
import { FlaggedRecord } from "./flagged-record.js";
import { usePlace } from "./use-place.js";

export function FlaggedQueue() {
  const { labelOf } = useMeanings();
  const { path } = useSession();
  const queue = usePages(["flagged records", path], async (cursor) => {
    const { records, next } = await dataOf(
      api.GET("/v1/collections/{name}/reviews/records", { params: { path, query: { cursor } } }),
    );
    return { items: records, next };
  });
  const { current, open } = usePlace(queue.data ?? [], ({ id }) => id);
  return (
    <Loaded query={queue}>
      {(records) =>
        current ? (
          <div className="with-aside slim">
            <PickList
              label="Flagged records"
              items={records.map(({ id, record, verdict }) => ({
                id,
                label: labelOf(record),
                note: VERDICTS[verdict].label,
              }))}
              picked={current.id}
              onPick={open}
            >
              <More query={queue} />
            </PickList>
            <FlaggedRecord key={`${current.id} ${current.updatedAt}`} flagged={current} />
          </div>
        ) : (
          <Panel>
            <Empty icon={CheckCheck} title="No records are flagged">
              Records come here when they were stored with a fault or a question, and nobody was there to ask.
            </Empty>
          </Panel>
        )
      }
    </Loaded>
  );
}
