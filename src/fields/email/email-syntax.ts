import { domainToASCII, domainToUnicode } from "node:url";

/** RFC 5321, section 4.5.3.1. */
const LONGEST = { address: 254, localPart: 64 };

/** RFC 5322's dot-atom, with the letters of other scripts that RFC 6531 adds. */
const ATOM = "[\\w!#$%&'*+/=?^`{|}~\\p{Letter}\\p{Mark}\\p{Number}-]+";
const LOCAL_PART = new RegExp(`^${ATOM}(?:\\.${ATOM})*$`, "u");
const LABEL = "[a-z\\d](?:[a-z\\d-]{0,61}[a-z\\d])?";
const HOST_NAME = new RegExp(`^${LABEL}(?:\\.${LABEL})*$`);
const INTERNATIONAL_HOST_NAME = /^[\p{Letter}\p{Mark}\p{Number}.-]+$/u;

export type Mailbox = {
  localPart: string;
  /** In lower case. */
  domain: string;
};

/** Splits a well-formed address. Like a browser's email field, it refuses quoted names, comments and IP literals. */
export function mailboxOf(text: string): Mailbox | undefined {
  const at = text.indexOf("@");
  if (at < 0 || at > LONGEST.localPart || text.length > LONGEST.address) return undefined;
  const localPart = text.slice(0, at);
  const domain = text.slice(at + 1).toLowerCase();
  return LOCAL_PART.test(localPart) && isHostName(domain) ? { localPart, domain } : undefined;
}

function isHostName(domain: string): boolean {
  return HOST_NAME.test(domain) || (INTERNATIONAL_HOST_NAME.test(domain) && HOST_NAME.test(domainToASCII(domain)));
}

/** The last label, in the form in which the root zone lists it for people. */
export function endingOf(domain: string): string {
  const ending = domain.slice(domain.lastIndexOf(".") + 1);
  return ending.startsWith("xn--") ? domainToUnicode(ending) : ending;
}
