import { Stack } from "@mantine/core";
import { BookOpen } from "lucide-react";
import { useState } from "react";
import type { Domain } from "../session/client.js";
import { Empty } from "../ui/empty.js";
import { counted } from "../ui/format.js";
import { Opener, ROW_BUTTON } from "../ui/opener.js";
import { Panel } from "../ui/panel.js";
import { PickList } from "../ui/pick-list.js";
import { DOMAIN_TYPES, DomainDialog } from "./domain-dialog.js";
import { DomainRules } from "./domain-rules.js";
import { DomainTerms } from "./domain-terms.js";
import { DomainValues } from "./domain-values.js";
import { useDraft } from "./draft.js";
import { Remove } from "./remove.js";
import { TestBox } from "./test-box.js";
import { useDomain } from "./use-domain.js";

const sizeOf = ({ values = [], rules = [] }: Domain) =>
  `${counted(values.length, "value")}, ${counted(rules.length, "rule")}`;

function DomainEditor({ name }: { name: string }) {
  const { domain, remove } = useDomain(name);
  const { description, type = "string", closed } = domain;
  const actions = (
    <>
      <Opener
        label="Settings"
        {...ROW_BUTTON}
        dialog={(close) => <DomainDialog existing={[name, domain]} onClose={close} />}
      />
      <Remove name={name} action={remove} />
    </>
  );
  return (
    <Stack>
      <Panel
        title={name}
        about={
          description ?? `${DOMAIN_TYPES[type]}. ${closed ? "Only the listed values" : "Unlisted values"} are allowed.`
        }
        actions={actions}
      >
        <TestBox domain={name} />
      </Panel>
      <DomainValues name={name} />
      <DomainRules name={name} />
      <DomainTerms name={name} />
    </Stack>
  );
}

export function DomainsTab() {
  const domains = Object.entries(useDraft().draft.domains ?? {});
  const [picked, pick] = useState<string>();
  const [open] = domains.find(([name]) => name === picked) ?? domains[0] ?? [];
  const add = (
    <Opener
      label="New domain"
      variant={open ? "subtle" : "filled"}
      dialog={(close) => <DomainDialog onSaved={pick} onClose={close} />}
    />
  );
  if (open === undefined) {
    return (
      <Panel>
        <Empty icon={BookOpen} title="No domains of your own yet" action={add}>
          Names, addresses, phones and emails are checked already. A domain adds what only you know about a field: its
          values, their other spellings, and its rules.
        </Empty>
      </Panel>
    );
  }
  return (
    <div className="with-aside slim">
      <PickList
        label="Domains"
        items={domains.map(([id, domain]) => ({ id, label: id, note: sizeOf(domain) }))}
        picked={open}
        onPick={pick}
      >
        {add}
      </PickList>
      <DomainEditor key={open} name={open} />
    </div>
  );
}
