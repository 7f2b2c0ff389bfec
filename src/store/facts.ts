import { sql } from "drizzle-orm";
import type { Session } from "./session.js";
import { facts } from "./tables.js";

/** A fact about the installation. The first replica to ask sets it to `initial`. */
export async function factOf(session: Session, name: string, initial: string): Promise<string> {
  const [fact] = await session.orm
    .insert(facts)
    .values({ name, value: initial })
    .onConflictDoUpdate({ target: facts.name, set: { value: sql`${facts.value}` } })
    .returning();
  return fact?.value ?? initial;
}
