import { Alert } from "@mantine/core";
import { formatCount, inWords } from "../ui/format.js";

/** The report of a job that works on stored records: a few counts, and perhaps a note. */
export type Outcome = Record<string, unknown>;

export function Outcomes({ outcome }: { outcome: Outcome }) {
  const said = Object.entries(outcome).flatMap(([name, value]) => {
    if (typeof value === "number") return `${inWords(name)}: ${formatCount(value)}.`;
    return typeof value === "string" ? value : [];
  });
  return (
    <Alert color="green" title="Finished" role="status">
      {said.join(" ")}
    </Alert>
  );
}
