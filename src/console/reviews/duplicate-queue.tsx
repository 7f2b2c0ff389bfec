import { Badge, Box, Divider, Group, Switch, Text } from "@mantine/core";
import { type HotkeyItem, useHotkeys, useLocalStorage } from "@mantine/hooks";
import { CheckCheck } from "lucide-react";
import { useMeanings } from "../records/use-meanings.js";
import { api, dataOf, type PossibleDuplicate } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Empty } from "../ui/empty.js";
import { formatChance } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { More } from "../ui/more.js";
import { Panel } from "../ui/panel.js";
import { PickList } from "../ui/pick-list.js";
import { usePages } from "../ui/use-pages.js";
import { KeyButton } from "./key-button.js";
import { Pair } from "./pair.js";
import { useDecisions } from "./use-decisions.js";
import { usePlace } from "./use-place.js";

const idOf = ({ records }: PossibleDuplicate) => JSON.stringify(records.map(({ id }) => id));

/** A key that is held down decides one pair, not the whole queue. */
const once = (key: string, act: () => void): HotkeyItem => [key, ({ repeat }) => repeat || act()];

function LastDecision({ last, isBusy, undo }: ReturnType<typeof useDecisions>) {
  const { namesOf } = useMeanings();
  return (
    <Group gap="sm" role="status" className="last-decision" aria-busy={isBusy}>
      {last && (
        <>
          <Text size="sm" className="record-value">
            {namesOf(last.pair)} were {last.decision === "same" ? "merged" : "kept apart"}.
          </Text>
          <KeyButton shortcut="U" size="xs" onClick={undo}>
            Undo
          </KeyButton>
        </>
      )}
    </Group>
  );
}

export function DuplicateQueue() {
  const { namesOf } = useMeanings();
  const { path } = useSession();
  const queue = usePages(["possible duplicates", path], async (cursor) => {
    const { duplicates, next } = await dataOf(
      api.GET("/v1/collections/{name}/reviews/duplicates", { params: { path, query: { cursor } } }),
    );
    return { items: duplicates, next };
  });
  const { current, open, move } = usePlace(queue.data ?? [], idOf);
  const decisions = useDecisions((pair) => open(idOf(pair)));
  const [hasKeys, setHasKeys] = useLocalStorage({ key: "dq-firewall.shortcuts", defaultValue: true });
  const itemOf = (pair: PossibleDuplicate) => ({
    id: idOf(pair),
    label: namesOf(pair),
    note: `${formatChance(pair.probability)} likely`,
  });
  const same = () => decisions.decide(current, "same");
  const different = () => decisions.decide(current, "different");
  const keys: HotkeyItem[] = [
    once("S", same),
    once("D", different),
    once("U", decisions.undo),
    ["J", () => move(1)],
    ["K", () => move(-1)],
  ];
  useHotkeys(hasKeys ? keys : []);

  return (
    <>
      <Loaded query={queue}>
        {(pairs) =>
          current ? (
            <div className="with-aside slim">
              <PickList label="Possible duplicates" items={pairs.map(itemOf)} picked={idOf(current)} onPick={open}>
                <More query={queue} />
                <Switch
                  label="Keyboard shortcuts"
                  size="xs"
                  p="xs"
                  checked={hasKeys}
                  onChange={({ target }) => setHasKeys(target.checked)}
                />
              </PickList>
              <Panel
                title="Are these the same?"
                about="Words that differ are marked. Your decision outranks the model."
                actions={<Badge color="yellow">{formatChance(current.probability)} likely</Badge>}
              >
                <Group gap="xs">
                  <KeyButton shortcut="S" variant="filled" onClick={same}>
                    Same: merge
                  </KeyButton>
                  <KeyButton shortcut="D" onClick={different}>
                    Different: keep apart
                  </KeyButton>
                  <Box flex={1} />
                  <KeyButton shortcut="K" variant="subtle" px="xs" onClick={() => move(-1)}>
                    Back
                  </KeyButton>
                  <KeyButton shortcut="J" variant="subtle" px="xs" onClick={() => move(1)}>
                    Skip
                  </KeyButton>
                </Group>
                <Divider />
                <Pair pair={current} />
              </Panel>
            </div>
          ) : (
            <Panel>
              <Empty icon={CheckCheck} title="No possible duplicates are waiting">
                Pairs come here when they look alike, but not alike enough to be merged unasked.
              </Empty>
            </Panel>
          )
        }
      </Loaded>
      <LastDecision {...decisions} />
    </>
  );
}
