import { type Random, seeded } from "../match/training/random.js";
import {
  AREA_CODES,
  ENDINGS,
  FAMILY_NAMES,
  GIVEN_NAMES,
  LINKS,
  MAIL_DOMAINS,
  STEMS,
  STREET_NAMES,
  STREET_TYPES,
} from "./vocabulary.js";

export type Place = { city: string; state: string; zip: string };
export type Home = Place & { address: string };
export type Customer = Home & { name: string; phone: string; email: string; dob: string };

/** Of every four people in a row, the first three may share a home. */
const HOUSEHOLD_SPAN = 4;
const TOWERS_PER_PLACE = 3;
const SHOP_PHONES = 20;
/** Shares of people, in hundredths. */
const SHARE = { commonSurname: 25, commonStreet: 35, inTower: 8, livesWithFamily: 55, shopPhone: 1, homePhone: 30 };
/** Shares of retyped records with each fault, in hundredths. */
const FAULT = { nickname: 30, typo: 20, shouted: 25, lowerCase: 20, newPhone: 15, noEmail: 20, noBirthDate: 15 };

const chance = (random: Random, hundredths: number) => random(100) < hundredths;
const pick = <Item>(random: Random, items: readonly Item[]) => items[random(items.length)] as Item;
/** The first items are the common ones. */
const pickSkewed = <Item>(random: Random, items: readonly Item[]) =>
  items[Math.floor(items.length * (random(1000) / 1000) ** 1.7)] as Item;
const twoDigits = (number: number) => String(number).padStart(2, "0");
const rareWord = (random: Random) => pick(random, STEMS) + pick(random, LINKS) + pick(random, ENDINGS);
const phoneOf = (random: Random) =>
  `${pick(random, AREA_CODES)}-${2 + random(8)}${20 + random(80)}-${1000 + random(9000)}`;

function withSwappedLetters(text: string, random: Random): string {
  const at = text.length - 2 - random(3);
  return text.slice(0, at) + text.charAt(at + 1) + text.charAt(at) + text.slice(at + 2);
}

/** An address in one of the places: mostly houses, and some flats in a few big buildings. */
export function homesIn(places: readonly Place[]): (random: Random) => Home {
  return (random) => {
    const place = pick(random, places);
    const isInTower = chance(random, SHARE.inTower);
    const site = isInTower ? seeded(Number(place.zip) * TOWERS_PER_PLACE + random(TOWERS_PER_PLACE)) : random;
    const street = chance(site, SHARE.commonStreet)
      ? pickSkewed(site, STREET_NAMES)
      : pick(site, STEMS) + pick(site, ENDINGS);
    const line = `${1 + site(4000)} ${pick(site, ["", "", "", "N ", "S ", "W "])}${street} ${pickSkewed(site, STREET_TYPES)[1]}`;
    return { address: isInTower ? `${line} Apt ${1 + random(30)}${twoDigits(1 + random(20))}` : line, ...place };
  };
}

/** Invented customers with a real population's skew. Each is a function of the seed and its number alone. */
export class People {
  constructor(
    private readonly seed: number,
    private readonly homeOf: (random: Random) => Home,
  ) {}

  /** As first recorded. */
  customer(number: number): Customer {
    const random = this.randomFor(number, 0);
    const first = number - (number % HOUSEHOLD_SPAN);
    const isFamily = number - first < HOUSEHOLD_SPAN - 1 && (number === first || chance(random, SHARE.livesWithFamily));
    const household = this.randomFor(isFamily ? first : number, 1);
    const family = chance(household, SHARE.commonSurname) ? pickSkewed(household, FAMILY_NAMES) : rareWord(household);
    const [home, homePhone] = [this.homeOf(household), phoneOf(household)];
    const [given = ""] = pickSkewed(random, GIVEN_NAMES);
    const ownPhone = chance(random, SHARE.homePhone) ? homePhone : phoneOf(random);
    return {
      name: `${given} ${family}`,
      ...home,
      phone: chance(random, SHARE.shopPhone) ? phoneOf(seeded(random(SHOP_PHONES))) : ownPhone,
      email: `${given}.${family.replace("'", "")}${random(1000)}@${pickSkewed(random, MAIL_DOMAINS)}`.toLowerCase(),
      dob: `${1940 + random(66)}-${twoDigits(1 + random(12))}-${twoDigits(1 + random(28))}`,
    };
  }

  /** The same customer typed again, with the usual slips. Each `visit` from 1 gives other slips. */
  retyped(number: number, visit: number): Customer {
    const customer = this.customer(number);
    const random = this.randomFor(number, 1 + visit);
    const [given = "", family = ""] = customer.name.split(" ");
    const nickname = chance(random, FAULT.nickname) ? GIVEN_NAMES.find(([name]) => name === given)?.[1] : undefined;
    const name = `${nickname ?? given} ${chance(random, FAULT.typo) && family.length > 5 ? withSwappedLetters(family, random) : family}`;
    const address = customer.address.replace(
      /\w+(?= Apt|$)/,
      (type) => STREET_TYPES.find(([, short]) => short === type)?.[0] ?? type,
    );
    const style = chance(random, FAULT.shouted)
      ? "toUpperCase"
      : chance(random, FAULT.lowerCase)
        ? "toLowerCase"
        : "toString";
    const phone = chance(random, FAULT.newPhone) ? phoneOf(random) : customer.phone;
    const [year, month, day] = customer.dob.split("-");
    return {
      ...customer,
      name: name[style](),
      address: address[style](),
      city: customer.city[style](),
      phone: phone.replace(/(\d+)-(\d+)-/, pick(random, ["($1) $2-", "$1.$2.", "$1$2", "+1 $1 $2 "])),
      email: chance(random, FAULT.noEmail) ? "" : customer.email[style](),
      dob: chance(random, FAULT.noBirthDate) ? "" : `${Number(month)}/${Number(day)}/${year}`,
    };
  }

  /** Row `row` of a customer list in which every tenth row is an earlier customer typed again. */
  listed(row: number): Customer {
    return row % 10 === 9 ? this.retyped(this.listedCustomer(row, row), 1) : this.customer(row);
  }

  /** The number of some customer who is among the first `rows` rows of the list. */
  listedCustomer(rows: number, draw: number): number {
    const number = this.randomFor(draw, -1)(rows);
    return number % 10 === 9 ? number - 1 : number;
  }

  private randomFor(number: number, purpose: number): Random {
    return seeded(seeded(seeded(this.seed + purpose)(2 ** 30) ^ number)(2 ** 31));
  }
}
