import { alike, endsAlike, same, sharedPrefix, withinEdits } from "../text/similarity.js";
import type { Span, SpanList } from "../text/span.js";
import { different, type Field } from "./field.js";

const AT = "@".charCodeAt(0);
const LOCAL_PHONE_DIGITS = 7;
const LEAST_MAILBOX = 5;
const LAST_FOUR = 4;

/** The hash of the item that two lists share, or of the first where they share none. */
function sharedItem(list: SpanList, other: SpanList): number {
  for (let i = 0; i < list.count && list.count > 1; i += 1) {
    for (let j = 0; j < other.count; j += 1) if (list.item(i).equals(other.item(j))) return list.item(i).hash();
  }
  return list.item(0).hash();
}

const oneSlip = (a: Span, b: Span) => withinEdits(a, b, 1);
const sameLocalNumber = (a: Span, b: Span) => endsAlike(a, b, LOCAL_PHONE_DIGITS);

function sameMailbox(a: Span, b: Span): boolean {
  const length = a.find(AT);
  return length >= LEAST_MAILBOX && sharedPrefix(a, b) > length;
}

export const EMAIL: Field = {
  name: "email",
  traits: [],
  ask: "email",
  has: (record) => record.emails.length > 0,
  levels: [
    {
      id: "same",
      m: 0.7,
      u: 0.000002,
      agreement: "exact",
      value: (record, other) => sharedItem(record.emailList, other.emailList),
      holds: (a, b) => a.emailList.someWith(b.emailList, same),
    },
    {
      id: "typo",
      m: 0.04,
      u: 0.00005,
      agreement: "similar",
      holds: (a, b) => a.emailList.someWith(b.emailList, alike),
    },
    { id: "same_mailbox", m: 0.04, u: 0.0005, holds: (a, b) => a.emailList.someWith(b.emailList, sameMailbox) },
    different(0.22, 0.999),
  ],
};

export const PHONE: Field = {
  name: "phone",
  traits: ["household"],
  ask: "phone",
  has: (record) => record.phones.length > 0,
  levels: [
    {
      id: "same",
      m: 0.7,
      u: 0.00001,
      agreement: "exact",
      value: (record, other) => sharedItem(record.phoneList, other.phoneList),
      holds: (a, b) => a.phoneList.someWith(b.phoneList, same),
    },
    {
      id: "same_local_number",
      m: 0.02,
      u: 0.000002,
      agreement: "similar",
      holds: (a, b) => a.phoneList.someWith(b.phoneList, sameLocalNumber),
    },
    {
      id: "typo",
      m: 0.03,
      u: 0.0002,
      agreement: "similar",
      holds: (a, b) => a.phoneList.someWith(b.phoneList, oneSlip),
    },
    different(0.25, 0.999),
  ],
};

/** Twins are often given consecutive numbers. */
const consecutive = (a: Span, b: Span) => a.length === b.length && sharedPrefix(a, b) === a.length - 1;

export const TAX_ID: Field = {
  name: "taxId",
  traits: [],
  ask: "taxId",
  has: (record) => record.taxId.length > 0,
  levels: [
    {
      id: "same",
      m: 0.92,
      u: 0.0000002,
      agreement: "exact",
      value: (record) => record.taxId.hash(),
      holds: (a, b) => same(a.taxId, b.taxId),
    },
    { id: "last_digit", m: 0.005, u: 0.00005, agreement: "similar", holds: (a, b) => consecutive(a.taxId, b.taxId) },
    { id: "typo", m: 0.04, u: 0.00002, agreement: "similar", holds: (a, b) => oneSlip(a.taxId, b.taxId) },
    {
      id: "resembles",
      m: 0.015,
      u: 0.0005,
      holds: (a, b) => withinEdits(a.taxId, b.taxId, 2) || endsAlike(a.taxId, b.taxId, LAST_FOUR),
    },
    different(0.02, 0.999),
  ],
};
