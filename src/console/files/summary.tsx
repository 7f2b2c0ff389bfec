import { VERDICTS } from "../records/badges.js";
import type { Summary as Counts } from "../session/client.js";
import { reasonInWords } from "../ui/format.js";
import { Panel } from "../ui/panel.js";
import { Ranking } from "../ui/ranking.js";
import { Shares } from "./shares.js";

const TOP_REASONS = 4;

const STANDINGS = {
  new: { label: "New", color: "blue" },
  matched: { label: "Already known", color: "green" },
  possible: { label: "Perhaps known", color: "yellow" },
};

export function Summary({ verdicts, matches, reasons }: Counts) {
  const ranked = Object.entries(reasons).map(([code, count]) => ({ value: reasonInWords(code), count }));
  return (
    <div className="columns summary">
      <Panel title="Verdicts">
        <Shares looks={VERDICTS} counts={verdicts} />
      </Panel>
      <Panel
        title="Against the master"
        about={matches.inFile ? `${matches.inFile} rows resemble another row of the file.` : undefined}
      >
        <Shares looks={STANDINGS} counts={matches} />
      </Panel>
      <Panel title="Top reasons">
        <Ranking
          items={ranked.sort((a, b) => b.count - a.count).slice(0, TOP_REASONS)}
          whenEmpty="Nothing needed correcting."
        />
      </Panel>
    </div>
  );
}
