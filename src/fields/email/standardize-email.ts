import { disposableEmailBlocklistSet } from "disposable-email-domains-js";
import { z } from "zod";
import { type FieldOutcome, invalid, type Question, type Reason, settled, suggested } from "../outcome.js";
import { visibleText } from "../visible-text.js";
import { intendedDomain, isKnownEnding } from "./domain-typos.js";
import { endingOf, type Mailbox, mailboxOf } from "./email-syntax.js";

export const ParsedEmail = z.object({
  address: z.string(),
  domain: z.string(),
  disposable: z.boolean().optional().meta({ description: "The domain hands out throw-away mailboxes." }),
  role: z.boolean().optional().meta({ description: "The mailbox is a department's, such as sales@." }),
});
export type ParsedEmail = z.infer<typeof ParsedEmail>;

export type StandardEmail = {
  outcome: FieldOutcome;
  parsed?: ParsedEmail;
  /** In lower case, valid or not. */
  evidence?: string;
  question?: Question;
};

const REASONS = {
  trimmed: { code: "email.trimmed", message: "What stood around the address was removed." },
  cased: { code: "email.cased", message: "Capitals were put in lower case." },
  mistyped: { code: "email.domain_mistyped", message: "The part after the @ looks mistyped." },
  disposable: { code: "email.disposable", message: "This is a throw-away address." },
  role: { code: "email.role", message: "This address is a department's rather than a person's." },
  malformed: { code: "email.malformed", message: "An email address looks like name@example.org." },
  ending: { code: "email.unknown_ending", message: "No email address has this ending." },
  several: { code: "email.several", message: "Give one email address here." },
} satisfies Record<string, Reason>;

const ROLES = new Set(
  `abuse accounting accounts admin administrator billing careers contact customerservice enquiries help helpdesk
  hostmaster hr info inquiries invoices jobs marketing no-reply noreply office orders postmaster press privacy reception
  sales security service support team webmaster`.split(/\s+/),
);

const LONGEST_TEXT = 400;
const SHORTEST_EVIDENCE = 6;
const MISTYPED_CONFIDENCE = 0.3;
const DISPLAY_NAME = /^[^<>@]*<([^<>]+)>[.,;]?$/;
const WRAPPING = /^mailto:|[.,; ]+$/gi;
const QUOTED = /^(["'])(.+)\1$/;

let disposableDomains: ReadonlySet<string> | undefined;

export function standardizeEmail(source: string): StandardEmail {
  if (source.length > LONGEST_TEXT) return { outcome: invalid(source, REASONS.malformed) };
  const text = unwrapped(visibleText(source));
  const mailbox = mailboxOf(text);
  if (!mailbox?.domain.includes(".")) return refused(source, text, REASONS.malformed);
  if (!isKnownEnding(endingOf(mailbox.domain))) return refused(source, text, REASONS.ending);

  const parsed = parsedEmailOf(mailbox, text);
  const reasons: Reason[] = [];
  if (text !== source) reasons.push(REASONS.trimmed);
  if (parsed.address !== text) reasons.push(REASONS.cased);
  if (parsed.disposable) reasons.push(REASONS.disposable);
  if (parsed.role) reasons.push(REASONS.role);

  const evidence = parsed.address.toLowerCase();
  const domain = intendedDomain(mailbox.domain);
  if (!domain) return { outcome: settled(source, parsed.address, reasons), parsed, evidence };

  const suggestions = [parsed.address.slice(0, -mailbox.domain.length) + domain];
  const outcome = suggested(parsed.address, suggestions, [...reasons, REASONS.mistyped], MISTYPED_CONFIDENCE);
  return { outcome, parsed, evidence, question: questionAbout(suggestions) };
}

/** Takes the address out of `Ada <ada@example.org>`, a link, quotes or the end of a sentence. */
function unwrapped(text: string): string {
  const address = (DISPLAY_NAME.exec(text)?.[1] ?? text).replace(WRAPPING, "").trim();
  return QUOTED.exec(address)?.[2] ?? address;
}

function parsedEmailOf({ localPart, domain }: Mailbox, text: string): ParsedEmail {
  const lowerCase = localPart.toLowerCase();
  // The name before the @ is the receiving server's to interpret, so only caps lock is undone there.
  const isCapsLock = lowerCase !== localPart && text === text.toUpperCase();
  const parsed: ParsedEmail = { address: `${isCapsLock ? lowerCase : localPart}@${domain}`, domain };
  disposableDomains ??= disposableEmailBlocklistSet();
  if (disposableDomains.has(domain)) parsed.disposable = true;
  if (ROLES.has(lowerCase)) parsed.role = true;
  return parsed;
}

function refused(source: string, text: string, reason: Reason): StandardEmail {
  const listed = text.split(/[,;/ ]+/).filter(isUsable);
  const areSeveral = listed.length > 1;
  const suggestions = areSeveral ? [...new Set(listed)] : repairsOf(text);
  const evidence = (areSeveral ? (listed[0] ?? "") : text.replaceAll(" ", "")).toLowerCase();
  return {
    outcome: invalid(source, areSeveral ? REASONS.several : reason, suggestions),
    // A remark or a bare domain is shared by strangers; an address with a slip in it is not.
    evidence: evidence.length >= SHORTEST_EVIDENCE && /\w.?@.*\w/.test(evidence) ? evidence : undefined,
    question: suggestions.length > 0 ? questionAbout(suggestions) : undefined,
  };
}

function isUsable(text: string): boolean {
  const domain = mailboxOf(text)?.domain ?? "";
  return domain.includes(".") && isKnownEnding(endingOf(domain));
}

/** Mends stray spaces, a comma for a dot, doubled marks and the domain. Words apart are not run together. */
function repairsOf(text: string): string[] {
  const mended = text
    .replace(/ *([@.,]) */g, "$1")
    .replace(/[.,]+/g, ".")
    .replace(/\.?@+\.?/, "@");
  const mailbox = mailboxOf(mended);
  if (!mailbox) return [];
  const repair = `${mailbox.localPart}@${intendedDomain(mailbox.domain) ?? mailbox.domain}`;
  return isUsable(repair) ? [repair] : [];
}

function questionAbout(suggestions: string[]): Question {
  const options = suggestions.map((email) => ({ id: email.toLowerCase(), label: email, values: { email } }));
  if (options.length > 1) {
    return { id: "email.address", field: "email", kind: "choose", question: "Which address shall we use?", options };
  }
  return { id: "email.address", field: "email", kind: "confirm", question: `Did you mean ${suggestions[0]}?`, options };
}
