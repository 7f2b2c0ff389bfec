import { Button, Text } from "@mantine/core";
import { Telescope } from "lucide-react";
import { useState } from "react";
import { Value } from "../records/value.js";
import { api, type DiscoveryReport, dataOf, type Proposal, type ValueDecision } from "../session/client.js";
import { type Column, DataTable } from "../ui/data-table.js";
import { Empty } from "../ui/empty.js";
import { counted, formatCount } from "../ui/format.js";
import { ROW_BUTTON } from "../ui/opener.js";
import { Panel } from "../ui/panel.js";
import { useAction } from "../ui/use-action.js";
import { useDraft } from "./draft.js";

const MOST_SHOWN = 10;

const variantsOf = ({ variants }: Proposal) => variants.map(({ value }) => value);
const approval = (proposal: Proposal, synonymOf?: string): ValueDecision => ({
  decision: "approve",
  value: proposal.value,
  synonyms: variantsOf(proposal),
  synonymOf,
});

const COLUMNS: Column<Proposal>[] = [
  { title: "Value", cell: ({ value }) => <Value>{value}</Value>, width: "28%" },
  { title: "Seen", cell: ({ count }) => formatCount(count), isNumber: true, width: 80 },
  { title: "Also written as", cell: (proposal) => <Value>{variantsOf(proposal).join(" · ")}</Value> },
];

function DomainProposals({ domain, exists, proposals }: DiscoveryReport["domains"][number]) {
  const { path, header } = useDraft();
  const [decided, setDecided] = useState<string[]>([]);
  const open = proposals.filter(({ value }) => !decided.includes(value));
  const shown = open.slice(0, MOST_SHOWN);
  const unknown = shown.filter(({ status }) => status === "new");
  const decide = useAction(
    (decisions: ValueDecision[]) =>
      dataOf(
        api.POST("/v1/knowledge-bases/{name}/domains/{domain}/decisions", {
          params: { path: { ...path, domain }, header },
          body: { decisions },
        }),
      ),
    { onDone: (_, decisions) => setDecided([...decided, ...decisions.map(({ value }) => value)]) },
  );
  const button = (label: string, decisions: ValueDecision[], color?: string) => (
    <Button key={label} {...ROW_BUTTON} color={color} onClick={() => decide.isPending || decide.mutate(decisions)}>
      {label}
    </Button>
  );
  return (
    <Panel
      title={domain}
      about={`${counted(open.length, "value")} to decide.${exists ? "" : " The first decision creates this domain."}`}
      actions={
        unknown.length > 1 &&
        button(
          `Approve these ${unknown.length} new values`,
          unknown.map((proposal) => approval(proposal)),
        )
      }
    >
      {shown.length === 0 ? (
        <Text size="sm">Your decisions are in the draft. Publish it to put them to use.</Text>
      ) : (
        <DataTable
          label={`Values found for ${domain}`}
          rows={shown}
          keyOf={({ value }) => value}
          columns={COLUMNS}
          actions={(proposal) => [
            ...proposal.suggestions.slice(0, 1).map((known) => button(`Means ${known}`, [approval(proposal, known)])),
            button("Approve", [approval(proposal)]),
            button("Reject", [{ decision: "reject", value: proposal.value }], "red"),
          ]}
        />
      )}
    </Panel>
  );
}

/** Values that the knowledge base does not list, to be approved or rejected into its draft. */
export function Proposals({ report }: { report: DiscoveryReport }) {
  const domains = report.domains.filter(({ proposals }) => proposals.length > 0);
  if (domains.length > 0) return domains.map((found) => <DomainProposals key={found.domain} {...found} />);
  return (
    <Panel>
      <Empty icon={Telescope} title="No new values">
        Nothing in these {counted(report.records, "record")} is waiting for a decision.
      </Empty>
    </Panel>
  );
}
