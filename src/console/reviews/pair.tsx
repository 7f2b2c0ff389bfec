import { EntityLink } from "../master/entity-link.js";
import { SideBySide } from "../records/side-by-side.js";
import { Waterfall } from "../records/waterfall.js";
import type { Comparison, FlatRecord } from "../session/client.js";

type Member = { id: string; entityId: string; record: FlatRecord };

const sideOf = ({ id, entityId, record }: Member) => ({ title: <EntityLink id={entityId}>{id}</EntityLink>, record });

/** Two stored records, and the evidence that they are one. */
export function Pair({ pair }: { pair: Comparison & { records: Member[] } }) {
  const [left, right] = pair.records.map(sideOf);
  return (
    <div className="comparison">
      {left && right && <SideBySide left={left} right={right} />}
      <Waterfall comparison={pair} />
    </div>
  );
}
