import { useState } from "react";
import { api, dataOf, type PossibleDuplicate } from "../session/client.js";
import { useSession } from "../session/session.js";
import { useAction } from "../ui/use-action.js";

export type Finding = "same" | "different";
type Decided = { id: string; pair: PossibleDuplicate; decision: Finding };

export const undoDecision = (name: string, id: string) =>
  dataOf(api.POST("/v1/collections/{name}/decisions/{id}/undo", { params: { path: { name, id } } }));

/** Decides pairs, and takes this visit's decisions back, last first. */
export function useDecisions(onUndone: (pair: PossibleDuplicate) => void) {
  const { path } = useSession();
  const [made, setMade] = useState<Decided[]>([]);
  const last = made.at(-1);
  const decide = useAction(
    ({ pair, decision }: Omit<Decided, "id">) => {
      const body = { recordIds: pair.records.map(({ id }) => id), decision };
      return dataOf(api.POST("/v1/collections/{name}/decisions", { params: { path }, body }));
    },
    { onDone: ({ id }, decided) => setMade([...made, { id, ...decided }]) },
  );
  const undo = useAction(({ id }: Decided) => undoDecision(path.name, id), {
    onDone(_, { pair }) {
      setMade(made.slice(0, -1));
      onUndone(pair);
    },
  });
  // Lasts until the queue has been read again, so a quick second key cannot decide a pair that was never shown.
  const isBusy = decide.isPending || undo.isPending;
  return {
    last,
    isBusy,
    decide: (pair: PossibleDuplicate | undefined, decision: Finding) =>
      pair && !isBusy && decide.mutate({ pair, decision }),
    undo: () => last && !isBusy && undo.mutate(last),
  };
}
