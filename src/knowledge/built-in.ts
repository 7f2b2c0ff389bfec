import { compileKnowledge, type PublishedKnowledge } from "./compile.js";

/** The first version of `contacts`. It adds nothing to the built-in rule sets. */
export const PUBLISHED_CONTACTS: PublishedKnowledge = {
  name: "contacts",
  version: 1,
  document: { description: "The built-in rule sets for names, organizations, addresses, phones, emails and ids." },
};

export const CONTACTS = compileKnowledge(PUBLISHED_CONTACTS);
