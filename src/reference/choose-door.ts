import type { DoorKey } from "./door.js";
import type { ListedDoor } from "./listed-text.js";
import type { Listing } from "./set-reader.js";

export type DoorFinding =
  { kind: "found"; listing: Listing } | { kind: "unit_needed" | "unit_unknown" | "other_number"; doors: ListedDoor[] };

/** A building that is also listed whole may have only some of its units listed, such as a shop or a rear flat. */
const FEWEST_UNITS_IN_A_FULL_LIST = 4;

function distinctDoors(listings: Listing[], part: keyof DoorKey): ListedDoor[] {
  const doors = new Map<string, ListedDoor>();
  for (const { door } of listings) if (door && !doors.has(door[part])) doors.set(door[part], door);
  return [...doors.values()];
}

/** One town's 120B is another's 120 Apt B. */
export function listingOfDoor({ mark, unit }: DoorKey, listings: Listing[]): Listing | undefined {
  return listings.find(({ door }) => door && door.mark + door.unit === mark + unit);
}

/** Finds the typed door among a building's listings, or says what is left to ask. */
export function chooseDoor(typed: DoorKey, listings: Listing[]): DoorFinding {
  const exact = listingOfDoor(typed, listings);
  if (exact) return { kind: "found", listing: exact };

  const atNumber = listings.filter(({ door }) => !door || door.mark === typed.mark);
  const [first] = atNumber;
  if (!first) return { kind: "other_number", doors: distinctDoors(listings, "mark") };

  const whole = atNumber.find(({ door }) => door?.unit === "");
  const units = distinctDoors(atNumber, "unit").filter(({ unit }) => unit !== "");
  if (units.length < (whole ? FEWEST_UNITS_IN_A_FULL_LIST : 2)) return { kind: "found", listing: whole ?? first };
  return { kind: typed.unit ? "unit_unknown" : "unit_needed", doors: units };
}
