import type { Random } from "../match/training/random.js";
import type { Customer, Home } from "./people.js";

const PLACE = { city: "Granville", state: "OH", zip: "43023" };
const STREETS = [
  "N Main St",
  "S Main St",
  "E Orchard Ave",
  "W Orchard Ave",
  "Chestnut Ln",
  "Millbrook Rd",
  "Sycamore Dr",
  "Lantern Ct",
];
const NUMBERS = Array.from({ length: 60 }, (_, i) => 100 + 2 * i);
const FLATS = { line: "12 Depot Sq", units: ["Apt 1", "Apt 2", "Apt 3", "Apt 4", "Apt 5", "Apt 6"] };

/** An invented street plan, under a real town's name so that its ZIP code checks out. As OpenAddresses CSV. */
export function townAsCsv(): string {
  const row = (number: number | string, street: string, unit = "") =>
    [number, street, unit, PLACE.city, PLACE.state, PLACE.zip].join();
  const houses = STREETS.flatMap((street) => NUMBERS.map((number) => row(number, street)));
  const [number = "", ...street] = FLATS.line.split(" ");
  const flats = FLATS.units.map((unit) => row(number, street.join(" "), unit));
  return ["NUMBER,STREET,UNIT,CITY,REGION,POSTCODE", ...houses, ...flats, ""].join("\n");
}

export const homeInTown = (random: Random): Home => ({
  address: `${NUMBERS[random(NUMBERS.length)]} ${STREETS[random(STREETS.length)]}`,
  ...PLACE,
});

/** The customer whom the demo's sample call finds. */
export const KNOWN_CUSTOMER: Customer = {
  name: "Margaret Lindholm",
  address: "100 S Main St",
  ...PLACE,
  phone: "740-555-0142",
  email: "m.lindholm@example.org",
  dob: "1971-05-09",
};

/** The same customer at a till: a nickname, a misspelling, and no word of which Main Street. */
export const SAMPLE_RECORD = {
  name: "PEGGY LINDHOLME",
  address: "100 main street",
  city: "granville",
  state: "Ohio",
  phone: "(740) 555 0142",
  dob: "May 9 1971",
};
