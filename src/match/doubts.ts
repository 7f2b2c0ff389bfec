import type { Evidence } from "./comparison.js";
import { sharePersonalDetail } from "./conflicts.js";
import type { Profile } from "./profile.js";

type Doubt = Omit<Evidence, "weight">;

const LEAST_SUPPORT = 2;
const NAME_ALONE: Doubt = { field: "name", level: "nothing_else" };
const COLUMNS_ALONE: Doubt = { field: "columns", level: "nothing_else" };
const ONE_SUFFIX: Doubt = { field: "name.suffix", level: "on_one_side" };

/**
 * Why two people's records are not yet a match, whatever they weigh. Unlike a conflict, a doubt does not stop them from
 * meeting through a third record. The numbers are the bits in their favour besides names, and besides unknown columns.
 */
export function doubtAbout(a: Profile, b: Profile, beyondName: number, beyondColumns: number): Doubt | undefined {
  if (beyondName < LEAST_SUPPORT) return NAME_ALONE;
  if (beyondColumns < LEAST_SUPPORT) return COLUMNS_ALONE;
  // A father often gives no suffix where his son gives Jr.
  const hasOneSuffix = a.generation.length > 0 !== b.generation.length > 0;
  return hasOneSuffix && !sharePersonalDetail(a, b) ? ONE_SUFFIX : undefined;
}
