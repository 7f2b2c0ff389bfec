import type { Stats } from "../session/client.js";
import { Figure } from "../ui/figure.js";
import { counted, formatCount, formatShare } from "../ui/format.js";
import { formatLatency } from "./charts.js";

export const checksOf = ({ accept, confirm, reject }: Stats["total"] | Stats["keys"][number]) =>
  accept + confirm + reject;

function lagOf({ lag }: Stats["index"]) {
  if (lag === null) return { value: "Unknown", note: "Meilisearch is not answering" };
  return lag === 0
    ? { value: "None", note: "the index is up to date" }
    : { value: counted(lag, "change"), note: "checks see them already" };
}

export function Figures({ total, duplicates, index }: Stats) {
  const checks = checksOf(total);
  return (
    <div className="columns narrow">
      <Figure label="Records checked" value={formatCount(checks)} note="one at a time, not in files" />
      <Figure
        label="Accepted"
        value={checks ? formatShare(total.accept / checks) : "—"}
        note={`${formatCount(total.confirm)} asked, ${formatCount(total.reject)} rejected`}
      />
      <Figure
        label="Duplicates prevented"
        value={formatCount(duplicates.prevented)}
        note={`${counted(duplicates.possible, "possible one")} flagged`}
      />
      <Figure label="Time to answer" value={formatLatency(total.p50)} note={`99% within ${formatLatency(total.p99)}`} />
      <Figure label="Index lag" {...lagOf(index)} />
    </div>
  );
}
