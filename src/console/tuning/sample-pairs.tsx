import { Accordion, Group, Text } from "@mantine/core";
import { DECISIONS, Tag } from "../records/badges.js";
import { useMeanings } from "../records/use-meanings.js";
import { Pair } from "../reviews/pair.js";
import type { PolicyPreview } from "../session/client.js";
import { formatChance } from "../ui/format.js";
import { Panel } from "../ui/panel.js";

const PAIRS_EACH_SIDE = 2;

type Props = { title: string; bins: PolicyPreview["bins"]; cutOff: number };

/** The examples nearest to a cut-off, on both sides of it. */
export function SamplePairs({ title, bins, cutOff }: Props) {
  const { namesOf } = useMeanings();
  const pairs = bins.flatMap(({ examples }) => examples).sort((a, b) => b.weight - a.weight);
  const above = pairs.filter(({ weight }) => weight >= cutOff).slice(-PAIRS_EACH_SIDE);
  const below = pairs.filter(({ weight }) => weight < cutOff).slice(0, PAIRS_EACH_SIDE);
  return (
    <Panel title={title} about="Sample pairs on either side. Open one to judge it.">
      <Accordion variant="contained">
        {[...above, ...below].map((pair) => {
          const id = encodeURIComponent(pair.records.map((record) => record.id).join());
          return (
            <Accordion.Item key={id} value={id}>
              <Accordion.Control>
                <Group gap="xs" wrap="nowrap" pr="xs">
                  <Text size="sm" flex={1} lineClamp={1}>
                    {namesOf(pair)}
                  </Text>
                  <Text size="xs" c="dimmed">
                    {formatChance(pair.probability)}
                  </Text>
                  <Tag {...DECISIONS[pair.decision]} />
                </Group>
              </Accordion.Control>
              <Accordion.Panel>
                <Pair pair={pair} />
              </Accordion.Panel>
            </Accordion.Item>
          );
        })}
      </Accordion>
    </Panel>
  );
}
