import type { Actor } from "../access/grant.js";
import { storeRecord } from "../master/records.js";
import type { Services } from "../services.js";
import { type Customer, People } from "./people.js";
import { homeInTown, KNOWN_CUSTOMER, townAsCsv } from "./town.js";

const CUSTOMERS = 400;
const SEED = 7;
/** Every so often a row has little but a name and a street, which gives the review queue something to hold. */
const SPARSE_EVERY = 25;
/** Every so often a customer comes back after a change, with too little left the same to be merged unasked. */
const CHANGED_EVERY = 40;
const SEEDER: Actor = { id: "demo", role: "admin" };

/** Loads a generated town and its customers. */
export async function seedDemo({ reference, collections }: Services): Promise<void> {
  await reference.load("demo-town", [Buffer.from(townAsCsv())]);
  const contacts = await collections.get("contacts", SEEDER);
  const people = new People(SEED, homeInTown);
  const records = Array.from({ length: CUSTOMERS }, (_, row) => {
    if (row % CHANGED_EVERY === CHANGED_EVERY - 1) return changed(people, people.listedCustomer(row, row), row);
    if (row % SPARSE_EVERY !== SPARSE_EVERY - 1) return people.listed(row);
    const { name, address, city, state } = people.customer(people.listedCustomer(row, row));
    return { name: name.replace(/^(.)\S*/, "$1."), address: address.replace(/ [NS] /, " "), city, state };
  });
  await Promise.all(
    [KNOWN_CUSTOMER, ...records].map((record, row) =>
      storeRecord(contacts, SEEDER, {
        id: String(1001 + row),
        system: row % 3 ? "web" : "crm",
        record,
        unattended: true,
      }),
    ),
  );
}

/** By turns, a customer who has moved house and one who has a new family name. */
function changed(people: People, number: number, row: number): Partial<Customer> {
  const { name, address, city, state, zip, dob } = people.retyped(number, 1);
  const other = people.customer(CUSTOMERS + row);
  const hasMoved = Math.floor(row / CHANGED_EVERY) % 2 === 0;
  if (hasMoved) return { name, address: other.address, city, state, zip, phone: other.phone, dob };
  return { name: `${name.split(" ")[0]} ${other.name.split(" ")[1]}`, address, city, state, zip, phone: other.phone };
}
