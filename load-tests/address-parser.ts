// Addresses standardized per second on one core: npx tsx load-tests/address-parser.ts
import fc from "fast-check";
import { standardizeAddress } from "../src/fields/address/standardize-address.js";
import type { AddressField, FieldValues } from "../src/fields/standard-fields.js";

const ADDRESSES = 20_000;
const ROUNDS = 7;
const SEED = 28;
const TARGET_PER_SECOND = 70_000;

const oneOf = (list: string) => fc.constantFrom(...list.split("|"));

const places = fc.constantFrom(
  ["Dayton", "Ohio", "45402"],
  ["Fort Worth", "TX", "76102-4711"],
  ["St. Paul", "Minn.", "55101"],
  ["Bangor", "ME", "04401"],
  ["West Des Moines", "IA", "50265"],
  ["Tacoma", "WA", "98402"],
  ["San Luis Obispo", "California", "93401"],
  ["Savannah", "GA", "31401"],
);

const streetLines = fc
  .tuple(
    fc.integer({ min: 1, max: 19_999 }),
    oneOf("||||N|S.|East|SW"),
    oneOf("Main|Alder|Harbor View|42nd|Lincoln|Old Mill|Cedar Ridge|Jefferson|Willow|Van Ness|Sycamore|Prospect"),
    oneOf("St|Street|Ave.|Avenue|Rd|Road|Blvd|Drive|Ln|Court|Crossing|"),
    oneOf("||||||Apt 4B|Suite 210|#12|3rd Floor"),
  )
  .map((parts) => parts.filter(Boolean).join(" "));

const layouts: Record<string, fc.Arbitrary<FieldValues<AddressField>>> = {
  "one line": fc
    .tuple(streetLines, places, oneOf(", | "))
    .map(([line, [city, region, zip], comma]) => ({ address: `${line}${comma}${city}${comma}${region} ${zip}` })),
  "own fields": fc
    .tuple(streetLines, places)
    .map(([address, [city, region, postalCode]]) => ({ address, city, region, postalCode })),
};

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function perSecond(addresses: FieldValues<AddressField>[]): number {
  const before = process.cpuUsage();
  for (const address of addresses) standardizeAddress(address, "US");
  const { user, system } = process.cpuUsage(before);
  return Math.round((addresses.length * 1e6) / (user + system));
}

for (const [name, layout] of Object.entries(layouts)) {
  const addresses = fc.sample(fc.noBias(layout), { numRuns: ADDRESSES, seed: SEED });
  const rates = Array.from({ length: ROUNDS }, () => perSecond(addresses)).sort((a, b) => a - b);
  const median = rates[Math.floor(ROUNDS / 2)] ?? 0;
  console.log(`${name}: ${median.toLocaleString("en")} a second (median of ${ROUNDS} rounds)`);
  if (median < TARGET_PER_SECOND) process.exitCode = 1;
}
