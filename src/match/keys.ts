import type { AddressParts } from "../fields/address/parsed-address.js";
import { featuresOf } from "./features.js";
import type { Features } from "./master-view.js";
import { Profile } from "./profile.js";
import { both } from "./text/similarity.js";
import { mix, type Span } from "./text/span.js";
import { looksLikeCode, type Words } from "./words.js";

/** Keeps keys of different kinds apart. Those from `Birth` on are weak: unrelated records often share one. */
enum Kind {
  Email = 1,
  Phone,
  TaxId,
  Street,
  StreetOnly,
  NamePair,
  NamePairAndYear,
  NameAndBirth,
  NameAndPlace,
  BirthAndPlace,
  Word,
  WordPair,
  WordAndPlace,
  Whole,
  Sound,
  Ending,
  Identifier,
  Birth,
  Place,
  Name,
  NameAndDetail,
  NameStarts,
  InitialAndArea,
}

const LOCAL_PHONE_DIGITS = 7;
const YEAR_DIGITS = 4;
const STREET_LETTERS = 4;
const START = { given: 2, family: 3, postalCode: 4 };
const ENDING_LETTERS = 6;
const POSTAL_AREA = 3;
const MOST_NAME_WORDS = 6;
const MOST_TEXT_WORDS = 20;
const LEAST_COLUMN_WORDS = 3;
const MOST_CODES = 6;
const MOST_IDENTIFIERS = 3;
const MOST_KEYS = 64;
const IDENTIFIER = { leastDigits: 4, leastLength: 6, mostLength: 40 };

function keyOf(kind: Kind, first: number, second = 0): number {
  const low = ((mix(mix(kind, first), second) << 1) | Number(kind >= Kind.Birth)) >>> 0;
  const high = mix(mix(second, kind), first) >>> 16;
  return high * 2 ** 32 + low || 2;
}

/** Many records under a weak key are many entities, never one customer's many records. */
export const isWeak = (key: number) => (key & 1) === 1;

const prefixHash = (text: Span, length: number) => text.hash(0, Math.min(length, text.length));

let keys: number[] = [];

function add(kind: Kind, first: number, second = 0): void {
  const key = keyOf(kind, first, second);
  if (keys.length < MOST_KEYS && !keys.includes(key)) keys.push(key);
}

function streetKey({ house, street, postalCode, city }: Profile): number | undefined {
  if (house.length === 0 || street.length === 0) return undefined;
  const locality = postalCode.length > 0 ? prefixHash(postalCode, POSTAL_AREA) : city.hash();
  return keyOf(Kind.Street, mix(house.hash(), street.hash()), locality);
}

function addContactKeys(record: Profile): void {
  const { emailList, phoneList, taxId, house, street } = record;
  for (let i = 0; i < emailList.count; i += 1) add(Kind.Email, emailList.item(i).hash(), emailList.item(i).hash(1));
  for (let i = 0; i < phoneList.count; i += 1) {
    const phone = phoneList.item(i);
    add(Kind.Phone, phone.hash(Math.max(0, phone.length - LOCAL_PHONE_DIGITS)));
  }
  if (taxId.length > 0) add(Kind.TaxId, taxId.hash());
  const key = streetKey(record);
  if (key === undefined) return;
  keys.push(key);
  add(Kind.StreetOnly, house.hash(), prefixHash(street, STREET_LETTERS));
}

/** Given and family names make keys of one kind, so that swapping them loses nothing. */
function addPersonKeys(record: Profile): void {
  const { givenSound, familySound, birthDate, postalCode, city } = record;
  const place = postalCode.length > 0 ? postalCode : city;
  const hasDay = birthDate.length > YEAR_DIGITS;
  const isSparse = record.phones.length === 0 && record.street.length === 0;
  for (const sound of [givenSound, familySound]) {
    if (sound.length === 0) continue;
    if (birthDate.length > 0) add(Kind.NameAndBirth, sound.hash(), birthDate.hash());
    if (place.length > 0) add(Kind.NameAndPlace, sound.hash(), place.hash());
  }
  if (hasDay && place.length > 0) add(Kind.BirthAndPlace, birthDate.hash(), place.hash());
  if (givenSound.length > 0 && familySound.length > 0) {
    const pair = (givenSound.hash() + familySound.hash()) | 0;
    add(Kind.NamePair, pair);
    if (birthDate.length > 0) add(Kind.NamePairAndYear, pair, prefixHash(birthDate, YEAR_DIGITS));
  }
  if (isSparse) addSparseKeys(record);
}

/** A record with little in it is found by single values and the starts of values, as long as few others have them. */
function addSparseKeys(record: Profile): void {
  const { given, givenSound, family, familySound, birthDate, postalCode, city } = record;
  if (birthDate.length > YEAR_DIGITS) add(Kind.Birth, birthDate.hash());
  if (postalCode.length > 0) add(Kind.Place, postalCode.hash());
  if (!record.isPerson) return;
  const detail = city.length > 0 || record.columnCount === 0 ? city : record.column(0).value;
  for (const [name, sound] of [
    [given, givenSound],
    [family, familySound],
  ] as const) {
    if (name.length === 0) continue;
    add(Kind.Name, sound.hash());
    if (detail.length > 0) add(Kind.NameAndDetail, prefixHash(name, START.given), detail.hash());
  }
  if (both(given, family)) add(Kind.NameStarts, prefixHash(family, START.family), prefixHash(given, START.given));
  if (postalCode.length > 0)
    add(Kind.InitialAndArea, (family.length > 0 ? family : given).at(0), prefixHash(postalCode, START.postalCode));
}

function addWordKeys(words: Words, most: number): void {
  for (let i = 0; i < Math.min(words.count, most); i += 1) {
    add(Kind.Word, words.item(i).id);
    if (i > 0) add(Kind.WordPair, words.item(i - 1).id + words.item(i).id);
  }
}

function addOrganizationKeys(record: Profile): void {
  const { organization, organizationWords: words, postalCode, city } = record;
  const place = postalCode.length > 0 ? postalCode : city;
  add(Kind.Whole, organization.hash());
  add(Kind.Ending, organization.hash(Math.max(0, organization.length - ENDING_LETTERS)));
  add(Kind.Sound, record.organizationSound.hash());
  if (place.length > 0) add(Kind.WordAndPlace, words.item(0).id, place.hash());
  addWordKeys(words, MOST_NAME_WORDS);
}

const isIdentifier = (text: Span) =>
  text.length >= IDENTIFIER.leastLength &&
  text.length <= IDENTIFIER.mostLength &&
  text.digitCount() >= IDENTIFIER.leastDigits;

function addIdentifierKeys(record: Profile): void {
  const most = keys.length + MOST_IDENTIFIERS;
  for (let i = 0; i < record.columnCount && keys.length < most; i += 1) {
    const { nameHash, value } = record.column(i);
    if (isIdentifier(value)) add(Kind.Identifier, nameHash, value.hash());
  }
}

/** Codes come first, wherever they stand. The columns of text then share the remaining keys. */
function addGenericKeys(record: Profile): void {
  const { allWords } = record;
  for (let i = 0, codes = 0; i < allWords.count && codes < MOST_CODES; i += 1) {
    if (!looksLikeCode(allWords.item(i))) continue;
    add(Kind.Word, allWords.item(i).id);
    codes += 1;
  }
  const columns = Array.from({ length: record.columnCount }, (_, i) => record.column(i));
  const texts = columns.filter(({ words }) => words.count > 1);
  for (const { words } of texts)
    addWordKeys(words, Math.max(LEAST_COLUMN_WORDS, Math.floor(MOST_TEXT_WORDS / texts.length)));
  for (const { value } of columns) add(Kind.Whole, value.hash());
}

const reader = new Profile();

/** A record's blocking keys: distinct 48-bit integers. Only records that share one are ever compared. */
export function keysOf(features: Features): number[] {
  const record = reader.load(features);
  keys = [];
  addContactKeys(record);
  addPersonKeys(record);
  if (!record.isPerson && record.organization.length > 0) addOrganizationKeys(record);
  addIdentifierKeys(record);
  if (record.kind === "generic") addGenericKeys(record);
  return keys;
}

/** The key that every record at a house number on a street holds, whatever its direction or unit. */
export function streetKeyOf(address: AddressParts): number | undefined {
  return streetKey(reader.load(featuresOf({ address, phones: [], emails: [], others: new Map() }, "person")));
}
