import { Badge, Group } from "@mantine/core";
import { useState } from "react";
import { Dialog } from "../ui/dialog.js";
import { Note } from "../ui/note.js";
import { Opener } from "../ui/opener.js";
import { objectOf, type Pair, PairsInput } from "../ui/pairs-input.js";
import { Panel } from "../ui/panel.js";
import { TestBox } from "./test-box.js";
import { useDomain } from "./use-domain.js";

function TermsDialog({ name, onClose }: { name: string; onClose(): void }) {
  const { domain, draftWith, change } = useDomain(name);
  const [pairs, setPairs] = useState<Pair[]>([...Object.entries(domain.terms ?? {}), ["", ""]]);
  const terms = objectOf(pairs);
  return (
    <Dialog
      title={`Terms of ${name}`}
      verb="Save to the draft"
      size="lg"
      action={() => change({ terms })}
      onClose={onClose}
    >
      <PairsInput pairs={pairs} onChange={setPairs} labels={{ from: "Word", to: "Becomes", add: "Add a term" }} />
      <TestBox domain={name} document={draftWith({ terms })} />
    </Dialog>
  );
}

export function DomainTerms({ name }: { name: string }) {
  const terms = Object.entries(useDomain(name).domain.terms ?? {});
  return (
    <Panel
      title="Terms"
      actions={
        <Opener
          label="Edit terms"
          variant="default"
          size="xs"
          dialog={(close) => <TermsDialog name={name} onClose={close} />}
        />
      }
    >
      {terms.length === 0 ? (
        <Note>None yet. A term is a word that is replaced inside a value, such as ASSY by ASSEMBLY.</Note>
      ) : (
        <Group gap={6}>
          {terms.map(([from, to]) => (
            <Badge key={from} color="gray" size="lg" fw={500}>
              {from} → {to || "nothing"}
            </Badge>
          ))}
        </Group>
      )}
    </Panel>
  );
}
