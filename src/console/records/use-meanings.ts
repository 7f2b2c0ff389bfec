import { useMemo } from "react";
import { useSession } from "../session/session.js";
import { meaningsIn } from "./meanings.js";

export function useMeanings() {
  const { collection } = useSession();
  return useMemo(() => meaningsIn(collection), [collection]);
}
