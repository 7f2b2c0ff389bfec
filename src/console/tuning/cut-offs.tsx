import { Alert, Anchor, Button } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { useDraft } from "../knowledge/draft.js";
import { COSTLY } from "../knowledge/queries.js";
import { api, dataOf, type MatchPolicy, type PolicyPreview } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Empty } from "../ui/empty.js";
import { Figure } from "../ui/figure.js";
import { counted, formatChance, formatCount } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Panel } from "../ui/panel.js";
import { useAction } from "../ui/use-action.js";
import { type CutOffs, Histogram } from "./histogram.js";
import { policyOf, probabilityOf } from "./policy.js";
import { SamplePairs } from "./sample-pairs.js";

const DRAGGING_PAUSE_MS = 300;
/** Enough to tell the slider's highest steps apart. */
const DECIMALS = 8;

const chanceAt = (weight: number) => Number(probabilityOf(weight).toFixed(DECIMALS));

const withCutOffs = (policy: MatchPolicy, moved: CutOffs | undefined) =>
  moved ? { ...policy, possible: chanceAt(moved[0]), match: chanceAt(moved[1]) } : policy;

function Outcomes({ preview: { decisions, decisionsNow }, cutOffs }: { preview: PolicyPreview; cutOffs: CutOffs }) {
  const [possible, match] = cutOffs.map((weight) => formatChance(probabilityOf(weight)));
  const figure = (decision: keyof typeof decisions, label: string) => (
    <Figure
      label={label}
      value={counted(decisions[decision], "pair")}
      note={`${formatCount(decisionsNow[decision])} under the cut-offs in use`}
    />
  );
  return (
    <div className="columns narrow">
      {figure("different", "Kept apart")}
      {figure("possible", `Reviewed, from ${possible}`)}
      {figure("match", `Merged, from ${match}`)}
    </div>
  );
}

export function CutOffEditor() {
  const { path, collection } = useSession();
  const { draft, etag, hasChanges, save } = useDraft();
  const [moved, setMoved] = useState<CutOffs>();
  const [settled] = useDebouncedValue(moved, DRAGGING_PAUSE_MS);
  const tried = useQuery({
    queryKey: ["policy preview", path, etag, collection.modelVersion, settled],
    async queryFn() {
      const policy = withCutOffs(await policyOf(draft), settled);
      return dataOf(api.POST("/v1/collections/{name}/matching/preview", { params: { path }, body: { policy } }));
    },
    placeholderData: keepPreviousData,
    ...COSTLY,
  });
  const keep = useAction(async () => save({ ...draft, matching: withCutOffs(await policyOf(draft), moved) }), {
    done: "The cut-offs are in the draft.",
  });
  const actions = (
    <>
      <Button variant="default" size="xs" disabled={!moved} onClick={() => setMoved(undefined)}>
        Reset
      </Button>
      <Button size="xs" disabled={!moved} loading={keep.isPending} onClick={() => keep.mutate()}>
        Save to the draft
      </Button>
    </>
  );
  return (
    <Loaded query={tried}>
      {(preview) => {
        const { bins, sampled } = preview;
        const cutOffs = moved ?? [preview.cutOffs.possible, preview.cutOffs.match];
        if (bins.every(({ count }) => count === 0)) {
          return (
            <Panel>
              <Empty icon={SlidersHorizontal} title="No similar records to show">
                Once this collection holds records that resemble each other, you can move the cut-offs here.
              </Empty>
            </Panel>
          );
        }
        return (
          <>
            {hasChanges && (
              <Alert color="yellow" role="status">
                The knowledge base's draft has changes that are not in use yet.{" "}
                <Anchor component={Link} href="/knowledge/publish" inherit underline="always">
                  Preview and publish
                </Anchor>
              </Alert>
            )}
            <Panel
              title="Pairs by weight of evidence"
              about={`${counted(sampled, "record")}, each held against its closest. Drag the two handles.`}
              actions={actions}
            >
              <Histogram bins={bins} cutOffs={cutOffs} onChange={setMoved} />
              <Outcomes preview={preview} cutOffs={cutOffs} />
            </Panel>
            <div className="columns pair">
              <SamplePairs title="At the review cut-off" bins={bins} cutOff={cutOffs[0]} />
              <SamplePairs title="At the merge cut-off" bins={bins} cutOff={cutOffs[1]} />
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
