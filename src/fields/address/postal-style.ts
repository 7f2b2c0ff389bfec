import { forms } from "./words/tables.js";

/** How one postal service writes an address. */
export type PostalStyle = {
  /** The country whose postal codes and regions apply. */
  system: string;
  /** Street types by their USPS abbreviation. Absent where the USPS forms are used. */
  streetTypes?: ReadonlyMap<string, string>;
  /** Unit designators that differ from the USPS abbreviation. */
  unitTypes?: ReadonlyMap<string, string>;
  /** Whether a compass word is a part of its own, and abbreviated. */
  hasDirectionals: boolean;
  /** What joins a bare unit to the house number after it: `4-880` in Canada, `4/880` in Australia. */
  unitJoiner?: string;
};

const SPELT_UNITS = forms("APARTMENT APT, BUILDING BLDG, FLOOR FL, ROOM RM, SUITE STE, BASEMENT BSMT, OFFICE OFC");

const CANADA: PostalStyle = {
  system: "CA",
  streetTypes: forms(`
    ALLEY ALY, AVE, BLVD, CIR, CRT CT, CRES, DR, EXPY, FWY, GDNS, HTS, HWY, LANE LN, PK PARK, PKY PKWY, PL, PT, RD, SQ, ST
    TERR TER, TRAIL TRL`),
  unitTypes: forms("SUITE STE, FLOOR FL"),
  hasDirectionals: true,
  unitJoiner: "-",
};

const SPELT_TYPES = forms(`
  ALLEY ALY, AVENUE AVE, BOULEVARD BLVD, CIRCLE CIR, CLOSE CL, COURT CT, CRESCENT CRES, DRIVE DR, GARDENS GDNS, GROVE GRV GR
  HIGHWAY HWY, LANE LN, PARADE PDE, PARK PK, PLACE PL, ROAD RD, SQUARE SQ, STREET ST, TERRACE TER TCE`);

/** Royal Mail and New Zealand Post spell street types out. */
const spelt = (system: string): PostalStyle => ({
  system,
  streetTypes: SPELT_TYPES,
  unitTypes: SPELT_UNITS,
  hasDirectionals: false,
});

const AUSTRALIA: PostalStyle = {
  system: "AU",
  streetTypes: forms(`
    AVE, BVD BLVD, CCT CIRCUIT, CL CLOSE, CRES, CT, DR, ESP ESPLANADE, GR GRV, HWY, LANE LN, PDE PARADE, PL, RD, SQ, ST
    TCE TER`),
  unitTypes: forms("SUITE STE, FLOOR FL"),
  hasDirectionals: false,
  unitJoiner: "/",
};

export const USPS: PostalStyle = { system: "US", hasDirectionals: true };

const STYLES = new Map<string, PostalStyle>([
  ...["US", "PR", "GU", "VI", "AS", "MP"].map((country) => [country, USPS] as const),
  ...["GB", "IM", "JE", "GG"].map((country) => [country, spelt("GB")] as const),
  ["CA", CANADA],
  ["AU", AUSTRALIA],
  ["NZ", { ...spelt("NZ"), unitJoiner: "/" }],
]);

/** A country's style, if its street lines are understood. Those of other countries are left whole. */
export function postalStyleOf(country: string): PostalStyle | undefined {
  return STYLES.get(country);
}
