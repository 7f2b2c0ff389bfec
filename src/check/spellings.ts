import { ADDRESS_FIELDS, STANDARD_FIELDS, type StandardField } from "../fields/standard-fields.js";

export type Spelling = { field: StandardField; group?: string };

/** Each field's usual names besides its own, as keys. Where a record has two of them, the earlier one leads. */
const USUAL_NAMES: Record<StandardField, string> = {
  name: "fullname personname completename nameinfull",
  title: "salutation honorific nameprefix honorificprefix nametitle",
  firstName: "givenname forename fname first given firstnames givennames forenames christianname namefirst",
  middleName: "middle mname middleinitial middlenames additionalname namemiddle",
  lastName: "surname familyname lname last namelast",
  suffix: "namesuffix honorificsuffix generationalsuffix",
  organization: `organisation company companyname organizationname organisationname org orgname businessname firm
    firmname employer employername`,
  address: `address1 addressline1 addressline streetaddress streetaddress1 street street1 streetline1 addr addr1 line1
    fulladdress postaladdress addressstreet`,
  address2: "addressline2 streetaddress2 street2 streetline2 addr2 line2 apartment apt suite aptsuite",
  address3: "addressline3 streetaddress3 street3 streetline3 addr3 line3",
  city: "town suburb locality cityname towncity citytown posttown addresscity addresslevel2",
  region: `state province stateprovince stateorprovince stateregion statecode provincecode regioncode statename
    addressstate addresslevel1`,
  postalCode:
    "zip zipcode postcode postal zip5 zippostalcode zippostal zippostcode pincode addresszip addresspostalcode",
  country: "countrycode countryname countryregion addresscountry",
  email: "emailaddress emailaddr mail email1 emailaddress1 emailid",
  phone: "phonenumber telephone telephonenumber tel phoneno phonenum telno telephoneno phone1 telephone1 contactnumber",
  birthDate: "dob dateofbirth birthday bday birthdt born",
  taxId: `ssn socialsecuritynumber socialsecurityno ein fein itin tin taxnumber taxidnumber taxpayerid vatnumber vatno
    vatid sin nino nationalinsurancenumber abn tfn nationalid nationalidnumber`,
};

const CONTACT_FIELDS: readonly StandardField[] = [...ADDRESS_FIELDS, "email", "phone"];
const PARTY_FIELDS = STANDARD_FIELDS.filter((field) => field !== "birthDate");

/** The words that put a field in a group, and the fields that they go with: `work_title` is nobody's honorific. */
const GROUPS: [group: string, words: string, fields: readonly StandardField[]][] = [
  ["billing", "billing bill billto invoice", PARTY_FIELDS],
  ["shipping", "shipping ship shipto delivery recipient", PARTY_FIELDS],
  ["mailing", "mailing", ADDRESS_FIELDS],
  ["home", "home residential personal", CONTACT_FIELDS],
  ["work", "work business office company", CONTACT_FIELDS],
  ["other", "other alt alternate alternative secondary", CONTACT_FIELDS],
  ["previous", "previous prev former", CONTACT_FIELDS],
  ["mobile", "mobile cell cellular", ["phone"]],
  ["day", "day daytime", ["phone"]],
  ["evening", "evening", ["phone"]],
];

const GROUPED_NAMES: [keys: string, Spelling][] = [
  ["mobile mobilenumber mobileno cell cellnumber", { field: "phone", group: "mobile" }],
  ["fax faxnumber faxno", { field: "phone", group: "fax" }],
  ["phone2 telephone2 phonenumber2", { field: "phone", group: "other" }],
  ["email2 emailaddress2", { field: "email", group: "other" }],
  ["recipient shipto", { field: "name", group: "shipping" }],
];

/** Words for the record's own subject, which add nothing to a field's name. */
const OWN_PREFIXES = ["customer", "cust", "client", "contact", "member", "patient", "primary", "main"];
/** Too vague to follow a prefix: `customer_title` may be a job, and `ship_last` a date. */
const ONLY_ALONE = new Set(["title", "first", "last", "middle", "given", "born", "mail"]);

const wordsOf = (text: string) => text.split(/\s+/);

const GROUP_WORDS = GROUPS.flatMap(([group, words, fields]) => wordsOf(words).map((word) => ({ word, group, fields })));

const SPELLINGS = new Map<string, Spelling>();
const add = (key: string, spelling: Spelling) => SPELLINGS.has(key) || SPELLINGS.set(key, spelling);
const keysOf = (field: StandardField) => [field.toLowerCase(), ...wordsOf(USUAL_NAMES[field])];
const prefixableKeysOf = (field: StandardField) => keysOf(field).filter((key) => !ONLY_ALONE.has(key));

for (const field of STANDARD_FIELDS) {
  const spelling = { field };
  for (const key of keysOf(field)) add(key, spelling);
}
for (const [keys, spelling] of GROUPED_NAMES) {
  for (const key of wordsOf(keys)) add(key, spelling);
}
const RANKS = new Map([...SPELLINGS.keys()].map((key, rank) => [key, rank]));
const PREFIXABLE = new Set([
  ...STANDARD_FIELDS.flatMap(prefixableKeysOf),
  ...GROUPED_NAMES.flatMap(([keys]) => wordsOf(keys)),
]);

/** A field's name in lower-case letters and digits, so that case, spacing and punctuation do not count. */
export function keyOf(fieldName: string): string {
  return fieldName.toLowerCase().replace(/[^\p{Letter}\p{Number}]/gu, "");
}

/** The standard field, and the group if any, that a key usually means. */
export function spellingOf(key: string): Spelling | undefined {
  const exact = SPELLINGS.get(key);
  if (exact) return exact;
  for (const prefix of OWN_PREFIXES) {
    const own = key.startsWith(prefix) ? prefixable(key.slice(prefix.length)) : undefined;
    if (own) return own;
  }
  for (const { word, group, fields } of GROUP_WORDS) {
    const rest = withoutWord(key, word);
    if (rest && fields.includes(rest.field) && rest.group === undefined) return { field: rest.field, group };
  }
  return undefined;
}

/** Lower for the likelier name of a field. */
export function rankOf(key: string): number {
  return RANKS.get(key) ?? RANKS.size;
}

function prefixable(key: string): Spelling | undefined {
  return PREFIXABLE.has(key) ? SPELLINGS.get(key) : undefined;
}

/** Reads `workphone` and `phonework` alike. */
function withoutWord(key: string, word: string): Spelling | undefined {
  if (key.startsWith(word)) return prefixable(key.slice(word.length));
  return key.endsWith(word) ? prefixable(key.slice(0, -word.length)) : undefined;
}
