import { regionsOfPostalCode } from "../../country/postal-code.js";
import { townOfZip } from "./zip-directory.js";

/** The regions that a well-formed postal code can be in. Empty where that is not known. */
export function regionsServedBy(postalCode: string, country: string): string[] {
  const town = country === "US" ? townOfZip(postalCode) : undefined;
  return town ? [town.region] : regionsOfPostalCode(postalCode, country);
}
