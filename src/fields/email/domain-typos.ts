import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** RFC 2606 sets these aside for examples and tests, where they must pass as ordinary values. */
const RESERVED_ENDINGS = ["example", "test"];
const ENDINGS: ReadonlySet<string> = new Set([...(require("tlds") as string[]), ...RESERVED_ENDINGS]);
const COMMON_ENDINGS = ["com", "net", "org", "edu", "gov", "info"];

/** Providers whose mailboxes all lie under one ending. */
const SOLE_ENDINGS = new Map([
  ["gmail", "com"],
  ["googlemail", "com"],
  ["icloud", "com"],
  ["btinternet", "com"],
  ["rocketmail", "com"],
  ["sbcglobal", "net"],
  ["bellsouth", "net"],
  ["earthlink", "net"],
]);
/** Names long and odd enough that a near miss is a slip rather than somebody's own domain. */
const DISTINCTIVE = [...SOLE_ENDINGS.keys(), "hotmail", "yahoo", "outlook", "comcast", "verizon", "protonmail"];
const DOT_COM_PROVIDERS = new Set(["hotmail", "yahoo", "outlook", "aol", "msn", "ymail", "protonmail"]);
/** Real names that are one slip away from a provider's. */
const LOOK_ALIKES = new Set([
  "gail",
  "email",
  "ymail",
  "mail",
  "cloud",
  "yahoos",
  "outlooks",
  "compcast",
  "comcat",
  "verison",
]);
/** Countries' endings that are ".com" with a letter missing. */
const CLIPPED_COM = new Set(["co", "cm", "om"]);

const KEY_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS = new Map(KEY_ROWS.flatMap((keys, row) => [...keys].map((key, column) => [key, { row, column }])));
const EASILY_CONFUSED = ["aeiou", "il1", "o0", "sz"];

export function isKnownEnding(ending: string): boolean {
  return ENDINGS.has(ending);
}

/** The domain that was almost surely meant, or undefined. A private domain with a real ending is never doubted. */
export function intendedDomain(domain: string): string | undefined {
  const dot = domain.indexOf(".");
  if (dot < 0) return withMissingDot(domain);
  const name = domain.slice(0, dot);
  const typedEnding = domain.slice(dot + 1);
  const ending = providersEnding(name, typedEnding) ?? mendedEnding(typedEnding);
  if (ending === undefined) return undefined;

  const provider = providerFor(name, ending);
  const intended = provider ? `${provider}.${endingAt(provider, ending)}` : `${name}.${ending}`;
  return intended === domain ? undefined : intended;
}

function isProvider(name: string): boolean {
  return DISTINCTIVE.includes(name) || DOT_COM_PROVIDERS.has(name);
}

function usualEnding(provider: string): string {
  return SOLE_ENDINGS.get(provider) ?? (DOT_COM_PROVIDERS.has(provider) ? "com" : "net");
}

/** After a provider's name, an ending that begins like the usual one needs no closer likeness. */
function providersEnding(name: string, typed: string): string | undefined {
  if (!isProvider(name)) return undefined;
  const usual = usualEnding(name);
  if (typed === `${usual}.${usual}` || (usual === "net" && typed === "ne")) return usual;
  // Two letters, or "couk", may be a slip from one of the provider's national endings.
  const mayBeNational = typed.length === 2 || typed === "couk" || typed.includes(".");
  return typed[0] === usual[0] && !mayBeNational && !ENDINGS.has(typed) ? usual : undefined;
}

function providerFor(name: string, ending: string): string | undefined {
  if (isProvider(name)) return name;
  if (LOOK_ALIKES.has(name)) return undefined;
  // A slip in the first letter is rare, and names such as "fmail" and "wahoo" are in use.
  const provider = DISTINCTIVE.find((known) => known[0] === name[0] && isOneSlipFrom(name, known));
  if (!provider) return undefined;
  const usual = usualEnding(provider);
  // Under any other ending the name is likelier somebody's own than a second slip.
  const isUsualEnding = ending === usual || (usual === "com" && (ending === "co.uk" || CLIPPED_COM.has(ending)));
  return isUsualEnding ? provider : undefined;
}

function endingAt(provider: string, ending: string): string {
  const sole = SOLE_ENDINGS.get(provider);
  // In "gmail.acme.com" the name is only a host of another domain.
  const isPublicSuffix = /^(?:com?\.)?[a-z]{2,3}$/.test(ending) && !/^com?\.[a-z]{3}/.test(ending);
  if (sole && isPublicSuffix) return sole;
  return DOT_COM_PROVIDERS.has(provider) && CLIPPED_COM.has(ending) ? "com" : ending;
}

/** What follows the domain's first label, with its last label mended if no such ending exists. */
function mendedEnding(labels: string): string | undefined {
  const head = labels.slice(0, labels.lastIndexOf(".") + 1);
  const last = labels.slice(head.length);
  if (ENDINGS.has(last)) return labels;
  if (last === "couk") return `${head}co.uk`;
  const likely = head === "co." ? ["uk"] : COMMON_ENDINGS;
  const meant = likely.filter((ending) => isOneSlipFrom(last, ending));
  return meant.length === 1 ? head + meant[0] : undefined;
}

/** "gmail" or "gmailcom". */
function withMissingDot(domain: string): string | undefined {
  const sole = SOLE_ENDINGS.get(domain);
  if (sole) return `${domain}.${sole}`;
  const [, name = "", ending] = /^(.+)(com|net)$/.exec(domain) ?? [];
  return isProvider(name) ? `${name}.${ending}` : undefined;
}

/** One letter dropped, added, swapped with the next, or replaced by one that is easily hit instead. */
function isOneSlipFrom(typed: string, meant: string): boolean {
  const surplus = typed.length - meant.length;
  if (Math.abs(surplus) > 1 || typed === meant) return false;
  let at = 0;
  while (typed[at] === meant[at]) at += 1;
  if (surplus > 0) return typed.slice(at + 1) === meant.slice(at);
  if (surplus < 0) return typed.slice(at) === meant.slice(at + 1);
  if (typed.slice(at + 1) === meant.slice(at + 1)) return areConfusable(typed.charAt(at), meant.charAt(at));
  return typed[at] === meant[at + 1] && typed[at + 1] === meant[at] && typed.slice(at + 2) === meant.slice(at + 2);
}

function areConfusable(a: string, b: string): boolean {
  if (EASILY_CONFUSED.some((letters) => letters.includes(a) && letters.includes(b))) return true;
  const [keyA, keyB] = [KEYS.get(a), KEYS.get(b)];
  if (!keyA || !keyB) return false;
  return Math.abs(keyA.row - keyB.row) <= 1 && Math.abs(keyA.column - keyB.column) <= 1;
}
