import { type Random, seeded, shuffled } from "../match/training/random.js";
import type { Sketch } from "./identities.js";

const GIVEN =
  `James Mary Robert Linda Michael Susan David Karen Joseph Nancy Thomas Donna Daniel Emily Mark Laura Paul Sharon
  Steven Amy Kevin Angela Brian Ruth George Brenda Jason Mason Mario Maria Eric Nicole Scott Helen Gregory Rachel Samuel Janet
  Tyler Diane Aaron Joyce Adam Olivia Nathan Kelly Kyle Megan Ethan Gloria Keith Teresa Priya Anjali Kenji Amara Tariq Ingrid`.split(
    /\s+/,
  );
const SYLLABLES =
  "al bar ben cor dal den fair gar hal kel lan lor mar mor nor pen ral ros sel tan tor val wen wick yar".split(" ");

/** How often a duplicate differs from its original. */
export const ERROR_RATES = { familyTypo: 0.2, birthTypo: 0.15, newPhone: 0.4, newEmail: 0.1 } as const;

export type Row = { person: number; sketch: Sketch };

/** Invents households and their members. The same seed gives the same people. */
export class Population {
  private readonly random: Random;
  private people = 0;

  constructor(seed: number) {
    this.random = seeded(seed);
  }

  /** Spouses and children who share a surname, address and phone, with some twins and some sons named for their father. */
  household(): Row[] {
    const shared = { family: this.word(), phone: this.phone(), address: this.address() };
    const names = new Set<string>();
    for (const size = 1 + this.random(5); names.size < size; ) names.add(this.pick(GIVEN));
    const year = 1940 + this.random(35);
    const members: Sketch[] = [...names].map((given, i) => ({
      ...shared,
      given,
      birthDate: this.date(year + (i < 2 ? 0 : 22) + 2 * i),
    }));
    const [parent, , child, sibling] = members;
    if (child && sibling && this.chance(0.3)) sibling.birthDate = child.birthDate;
    else if (parent && child && this.chance(0.2)) child.given = parent.given;
    return members.map((sketch) => ({ person: ++this.people, sketch: { ...sketch, email: this.email() } }));
  }

  duplicate({ person, sketch }: Row): Row {
    const copy = { ...sketch };
    if (this.chance(ERROR_RATES.familyTypo)) copy.family = `${copy.family?.slice(0, -1)}x`;
    if (this.chance(ERROR_RATES.birthTypo)) copy.birthDate = `${copy.birthDate?.slice(0, -1)}0`;
    if (this.chance(ERROR_RATES.newPhone)) copy.phone = this.phone();
    if (this.chance(ERROR_RATES.newEmail)) copy.email = this.email();
    return { person, sketch: copy };
  }

  /** The members of that many households, of whom a share appear twice. */
  rows(households: number, duplicated: number): Row[] {
    const people = Array.from({ length: households }, () => this.household()).flat();
    return this.shuffle([...people, ...people.filter(() => this.chance(duplicated)).map((row) => this.duplicate(row))]);
  }

  shuffle<Item>(items: Item[]): Item[] {
    return shuffled(items, this.random);
  }

  private chance(share: number): boolean {
    return this.random(1000) < share * 1000;
  }

  /** The first items are the common ones. */
  private pick(items: readonly string[]): string {
    return items[Math.min(this.random(items.length), this.random(items.length))] ?? "";
  }

  private word(): string {
    return Array.from({ length: 2 + this.random(2) }, () => this.pick(SYLLABLES)).join("");
  }

  private date(year: number): string {
    return `${year}-${String(1 + this.random(12)).padStart(2, "0")}-${this.random(3)}${1 + this.random(8)}`;
  }

  private phone(): string {
    return `+1${200 + this.random(700)}${2_000_000 + this.random(7_000_000)}`;
  }

  private email(): string {
    return `${this.word()}${this.random(100_000)}@example.org`;
  }

  private address(): Sketch["address"] {
    return {
      houseNumber: String(1 + this.random(3000)),
      streetName: this.word(),
      postalCode: String(40_000 + this.random(300)),
    };
  }
}
