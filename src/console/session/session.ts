import { createContext, use } from "react";
import type { Collection, Grant } from "./client.js";

export type Role = Grant["role"];
export const ROLES: Role[] = ["public", "till", "agent", "steward", "admin"];

export const hasRole = (grant: Grant, least: Role) => ROLES.indexOf(grant.role) >= ROLES.indexOf(least);

/** Who is signed in, and the collection that they are working on. */
export type Session = { grant: Grant & { id: string }; collections: Collection[]; collection: Collection };

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession() {
  const session = use(SessionContext);
  if (!session) throw new Error("Nobody is signed in.");
  return {
    ...session,
    /** The path parameters of the collection's routes. */
    path: { name: session.collection.name },
    may: (least: Role) => hasRole(session.grant, least),
  };
}
