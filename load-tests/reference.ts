// Loads a generated state's address points, then times look-ups: npx tsx load-tests/reference.ts [POINTS]
import { standardizeAddress } from "../src/fields/address/standardize-address.js";
import { seeded } from "../src/match/training/random.js";
import { readReferenceFile } from "../src/reference/file/read-reference-file.js";
import { ReferenceIndex } from "../src/reference/reference-index.js";
import { suggestAddresses } from "../src/reference/suggest-addresses.js";
import { verifyAddress } from "../src/reference/verify-address.js";

type Point = { number: number; street: string; name: string; city: string; zip: string };

const POINTS = Number(process.argv[2] ?? 1_000_000);
const PROBES = 20_000;
const POINTS_PER_ZIP = 8000;
const CITY_SHARE = 0.2;
const MEGABYTE = 1024 ** 2;

const COMMON_NAMES = "MAIN OAK PARK MAPLE CEDAR PINE ELM LAKE HILL WASHINGTON CHURCH MILL 1ST 2ND 3RD RIVER".split(" ");
const SYLLABLES = "AL BER CAM DEN FAIR GLEN HAR KING LIN MAR NOR OS PEN RO SAN TON VAL WOOD WICK BURY".split(" ");
const TYPES = "ST ST ST AVE AVE RD RD DR DR LN CT PL WAY BLVD".split(" ");

const random = seeded(3);
const pick = (items: string[]) => items[random(items.length)] ?? "";
const oneIn = (chances: number) => random(chances) === 0;
const invented = () => Array.from({ length: 2 + random(3) }, () => pick(SYLLABLES)).join("");

const probes: Point[] = [];

/** A street's rows. One building in 400 has up to 300 units. */
function streetRows({ street, name, city, zip }: Omit<Point, "number">, firstNumber: number): string[] {
  const rows: string[] = [];
  const [longitude, latitude] = [-90 + random(4e6) / 1e6, 38 + random(4e6) / 1e6];
  for (let number = firstNumber, left = 1 + random(30); left > 0; left -= 1, number += 1 + random(4)) {
    const units = oneIn(400) ? Array.from({ length: 2 + random(300) }, (_, at) => `APT ${at + 101}`) : [""];
    for (const unit of units) rows.push(`${longitude},${latitude},${number},${street},${unit},${city},,IL,${zip}\n`);
    if (oneIn(Math.ceil(POINTS / PROBES / 2))) probes.push({ number, street, name, city, zip });
  }
  return rows;
}

/** One dense city with a fifth of the points, then towns of one ZIP code each. */
async function* generatedCsv(): AsyncGenerator<Uint8Array> {
  yield Buffer.from("LON,LAT,NUMBER,STREET,UNIT,CITY,DISTRICT,REGION,POSTCODE\n");
  for (let written = 0, zip = 60_001; written < POINTS; zip += 1) {
    const city = written < POINTS * CITY_SHARE ? "GRAND HARBOR" : `${invented()}VILLE`;
    const rows: string[] = [];
    while (rows.length < POINTS_PER_ZIP) {
      const name = oneIn(10) ? pick(COMMON_NAMES) : invented();
      const [type, firstNumber] = [pick(TYPES), 1 + 100 * random(oneIn(2) ? 3 : 90)];
      for (const direction of oneIn(8) ? ["N ", "S "] : [""]) {
        rows.push(...streetRows({ street: `${direction}${name} ${type}`, name, city, zip: String(zip) }, firstNumber));
      }
    }
    yield Buffer.from(rows.slice(0, POINTS - written).join(""));
    written += rows.length;
  }
}

function timed<Input>(inputs: Input[], work: (input: Input) => unknown) {
  for (const input of inputs.slice(0, inputs.length / 10)) work(input);
  const cpuBefore = process.cpuUsage();
  const micros = Float64Array.from(inputs, (input) => {
    const start = performance.now();
    work(input);
    return (performance.now() - start) * 1000;
  }).sort();
  const { user, system } = process.cpuUsage(cpuBefore);
  const at = (share: number) => Number(micros[Math.floor(micros.length * share)]?.toFixed(1));
  return { "p50 µs": at(0.5), "p99 µs": at(0.99), "mean CPU µs": Number(((user + system) / inputs.length).toFixed(1)) };
}

const loadStart = performance.now();
const { set, report } = await readReferenceFile("generated", generatedCsv());
const loadSeconds = (performance.now() - loadStart) / 1000;
const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
const openStart = performance.now();
const reference = new ReferenceIndex([set]);
console.table({
  points: report.count,
  streets: reference.readers[0]?.counts.streets,
  "generate and load, s": Math.round(loadSeconds),
  "the same in CPU time, s": Math.round((userCPUTime + systemCPUTime) / 1e6),
  "peak resident memory, MB": Math.round(maxRSS / 1024),
  "image, MB": Math.round(set.image.byteLength / MEGABYTE),
  "open in a thread, ms": Math.round(performance.now() - openStart),
});

const sample = Array.from({ length: PROBES }, () => probes.splice(random(probes.length), 1)).flat();
const inCity = sample.filter(({ city }) => city === "GRAND HARBOR");
const swapped = (name: string) => `${name.slice(0, 1)}${name.charAt(2)}${name.charAt(1)}${name.slice(3)}`;
const misspelt = (point: Point) => ({ ...point, street: point.street.replace(point.name, swapped(point.name)) });
const wholeText = ({ number, street, city, zip }: Point) => `${number} ${street}, ${city} IL ${zip}`.toLowerCase();

function verifying(points: Point[]) {
  const addresses = points.map(({ number, street, city, zip }) =>
    standardizeAddress({ address: `${number} ${street}`, city, region: "IL", postalCode: zip }, "US"),
  );
  return timed(addresses, (address) => verifyAddress(address, reference));
}

function suggesting(textOf: (point: Point) => string) {
  const keystrokes = sample.map(textOf).map((text) => text.slice(0, 1 + random(text.length)));
  return timed(keystrokes, (text) => suggestAddresses(text, reference));
}

console.table({
  "verify: area not covered": verifying(sample.map((point) => ({ ...point, city: "ELSEWHERE", zip: "62999" }))),
  "verify: as listed": verifying(sample),
  "verify: direction and type left out": verifying(sample.map((point) => ({ ...point, street: point.name }))),
  "verify: misspelt": verifying(sample.map(misspelt)),
  "verify: number not there": verifying(sample.map((point) => ({ ...point, number: 99_999 }))),
  "verify: dense city, no ZIP code": verifying(inCity.map((point) => ({ ...point, zip: "" }))),
  "verify: dense city, no ZIP code, misspelt": verifying(inCity.map((point) => ({ ...misspelt(point), zip: "" }))),
  "suggest: any keystroke": suggesting(wholeText),
  "suggest: number not there": suggesting((point) => wholeText({ ...point, number: 99_999 })),
});
