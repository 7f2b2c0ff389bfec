import type { Api } from "./api.js";

export const CONTACTS = "/v1/collections/contacts";

export const ODILE = {
  name: "Odile Varnhagen",
  address: "41 Quince St",
  city: "Granville",
  state: "OH",
  zip: "43023",
  phone: "740-555-0177",
  email: "odile.varnhagen@example.org",
  dob: "1968-03-14",
};

/** What a careless format would lose. */
export const AWKWARD_NOTE = 'a NUL \u0000, a tab\t, a line\n, \\N, "quotes" and 𠮷';

const CSV = { "content-type": "text/csv" };

/** Gives a new installation a little of everything, and returns a till's key. Odile has two records, in one entity. */
export async function furnish(api: Api): Promise<string> {
  const points = "NUMBER,STREET,CITY,REGION,POSTCODE\n41,Quince St,Granville,OH,43023\n";
  await api.call("PUT", "/v1/reference/addresses/town", points, CSV);
  await api.call("PUT", "/v1/knowledge-bases/tiers", { domains: { tier: {} } });
  await api.call("POST", "/v1/knowledge-bases/tiers/publish");
  await api.call("PUT", "/v1/collections/suppliers", { kind: "organization" });
  await api.store(CONTACTS, "odile-1", { ...ODILE, note: AWKWARD_NOTE });
  await api.store(CONTACTS, "odile-2", { ...ODILE, name: "VARNHAGEN, ODILE" });
  const file = "id,name,email\ntomas-1,Tomas Brekke,brekke@example.org\nwen-1,Wen Achterberg,wen@example.org\n";
  await api.call("POST", `${CONTACTS}/batch?mode=import`, file, CSV);
  return (await api.call("POST", "/v1/keys", { role: "till", name: "Store 1" })).key;
}
