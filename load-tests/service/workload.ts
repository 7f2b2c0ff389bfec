import { homesIn, People, type Place } from "../../src/demo/people.js";
import { townOfZip } from "../../src/fields/address/places/zip-directory.js";

const DENSE_CITY = "CHICAGO";

function placesFor(isOneCity: boolean): Place[] {
  const all = Array.from({ length: 100_000 }, (_, code) => String(code).padStart(5, "0")).flatMap((zip) => {
    const town = townOfZip(zip);
    return town ? [{ city: town.name, state: town.region, zip }] : [];
  });
  const dense = all.filter(({ city }) => city === DENSE_CITY);
  if (isOneCity) return dense;
  // A tenth of the country lives in the dense city.
  return all.concat(...Array.from({ length: Math.round(all.length / 9 / dense.length) }, () => dense));
}

/** A seeded master of full records, and an endless run of arrivals of which none repeats. */
export class Workload {
  private readonly people: People;
  private arrivals = 0;

  constructor(
    readonly records: number,
    isOneCity: boolean,
    seed: number,
  ) {
    this.people = new People(seed, homesIn(placesFor(isOneCity)));
  }

  masterAsCsv(): Buffer {
    return csvOf(this.records, (row) => ({ id: `m${row}`, ...this.people.listed(row) }));
  }

  /** Half are customers of the master typed again, with slips; half are new. */
  arrival(): Record<string, string> {
    const number = ++this.arrivals;
    const customer =
      number % 2 ? this.people.listedCustomer(this.records, this.records + number) : this.records + number;
    return this.people.retyped(customer, number);
  }

  /** Somebody who is not in the master. */
  stranger(): Record<string, string> {
    return this.people.customer(this.records + ++this.arrivals);
  }

  arrivalsAsCsv(rows: number): Buffer {
    return csvOf(rows, () => ({ id: `a${this.arrivals}`, ...this.arrival() }));
  }

  /** Request bodies, made ahead of time so that making them is not timed. More are made if they run out. */
  bodies(count: number, more: object = {}): Iterator<string> {
    const next = () => JSON.stringify({ record: this.arrival(), ...more });
    const ready = Array.from({ length: count }, next);
    return { next: () => ({ value: ready.pop() ?? next() }) };
  }
}

/** No generated value holds a comma or a quote. */
function csvOf(rows: number, recordAt: (row: number) => object): Buffer {
  const chunks: Buffer[] = [];
  for (let row = 0; row < rows; row++) {
    const record = recordAt(row);
    chunks.push(Buffer.from(`${row === 0 ? `${Object.keys(record).join()}\n` : ""}${Object.values(record).join()}\n`));
  }
  return Buffer.concat(chunks);
}
