import { describe, expect, test } from "vitest";
import { standardizeAddress } from "./standardize-address.js";

const outputsOf = ({ fields }) =>
  Object.fromEntries(Object.entries(fields).map(([name, { output }]) => [name, output]));
const codesOf = (outcome) => outcome.reasons.map(({ code }) => code);
const read = (address, country = "US") => standardizeAddress({ address }, country);

/** The parts from house number to box, divided by bars. */
function delivery({ parsed }) {
  const { houseNumber, preDirectional, streetName, streetType, postDirectional, unitType, unitNumber, poBox } = parsed;
  const parts = [houseNumber, preDirectional, streetName, streetType, postDirectional, unitType, unitNumber, poBox];
  return parts.join("|").replace(/\|+$/, "");
}

test.each(["71 <i>Alder</i> St", "<b>71 Alder St</b>", "71 Alder St<br>Apt 9", "71 Alder St < 5", "71 Alder <br/> St"])(
  "the markup in %j stays whole",
  (typed) => {
    const bracketsOf = (text) => text.toUpperCase().match(/<[^<>]*>|[<>]/g);
    expect(bracketsOf(read(typed).fields.address.output)).toEqual(bracketsOf(typed));
  },
);

describe("US delivery lines", () => {
  test.each([
    ["71 south alder street", "71 S ALDER ST", "71|S|ALDER|ST"],
    ["71 West Ave.", "71 WEST AVE", "71||WEST|AVE"],
    ["71 East St N", "71 EAST ST N", "71||EAST|ST|N"],
    ["71 SW North Bluff Ln", "71 SW NORTH BLUFF LN", "71|SW|NORTH BLUFF|LN"],
    ["71 E St., S.E.", "71 E ST SE", "71||E|ST|SE"],
    ["71 Alder Blvd N W", "71 ALDER BLVD NW", "71||ALDER|BLVD|NW"],
    ["71 Alder Ave. S. W.", "71 ALDER AVE SW", "71||ALDER|AVE|SW"],
    ["71 9th Street Ct", "71 9TH STREET CT", "71||9TH STREET|CT"],
    ["2 Orbit Plaza, 71 E Alder St", "2 ORBIT PLAZA, 71 E ALDER ST", "71|E|ALDER|ST"],
    ["71 N Lake", "71 N LAKE", "71|N|LAKE"],
    ["71 East Shore Road", "71 EAST SHORE RD", "71||EAST SHORE|RD"],
    ["71 St. Brendan St.", "71 ST BRENDAN ST", "71||ST BRENDAN|ST"],
    ["71 Dr Ruth Ames Dr", "71 DR RUTH AMES DR", "71||DR RUTH AMES|DR"],
    ["71 Tannery Rd Extension", "71 TANNERY RD EXT", "71||TANNERY RD|EXT"],
    ["71 Alder Aveneu", "71 ALDER AVE", "71||ALDER|AVE"],
    ["71 Coopers Wk", "71 COOPERS WALK", "71||COOPERS|WALK"],
    ["71 W 35 TH St", "71 W 35TH ST", "71|W|35TH|ST"],
    ["71 Box Elder Ln", "71 BOX ELDER LN", "71||BOX ELDER|LN"],
    ["71 Front St", "71 FRONT ST", "71||FRONT|ST"],
    ["71 Avenida de Portugal", "71 AVENIDA DE PORTUGAL", "71||AVENIDA DE PORTUGAL"],
    ["71 Peña Blvd", "71 PEÑA BLVD", "71||PEÑA|BLVD"],
    ["71½ Alder St Rear", "71 1/2 ALDER ST REAR", "71 1/2||ALDER|ST||REAR"],
    ["71 B Alder St", "71B ALDER ST", "71B||ALDER|ST"],
    ["71-09 44th Ave", "71-09 44TH AVE", "71-09||44TH|AVE"],
    ["W204 N1180 Alder Rd", "W204N1180 ALDER RD", "W204N1180||ALDER|RD"],
    ["710 South 900 West", "710 S 900 W", "710|S|900||W"],
    ["Two hundred thirty-one Alder St", "231 ALDER ST", "231||ALDER|ST"],
    ["nine twelve Alder St", "912 ALDER ST", "912||ALDER|ST"],
    ["Three Oaks Rd", "THREE OAKS RD", "||THREE OAKS|RD"],
    ["71 Co Rd 305", "71 COUNTY ROAD 305", "71||COUNTY ROAD 305"],
    ["71 N U.S. Hwy 281", "71 N US HIGHWAY 281", "71|N|US HIGHWAY 281"],
    ["71 I-45 South", "71 INTERSTATE 45 S", "71||INTERSTATE 45||S"],
    ["71 County Hwy E", "71 COUNTY HIGHWAY E", "71||COUNTY HIGHWAY E"],
    ["71 Ave N", "71 AVENUE N", "71||AVENUE N"],
    ["71 Alder St.,Apt#9c", "71 ALDER ST APT 9C", "71||ALDER|ST||APT|9C"],
    ["71 Alder St 904", "71 ALDER ST # 904", "71||ALDER|ST||#|904"],
    ["71 W Nevada #904", "71 W NEVADA # 904", "71|W|NEVADA|||#|904"],
    ["71 Alder St Third Floor", "71 ALDER ST FL 3", "71||ALDER|ST||FL|3"],
    ["Suite 30, 71 Alder St", "71 ALDER ST STE 30", "71||ALDER|ST||STE|30"],
    ["71 Alder St Building C Unit 8", "71 ALDER ST BLDG C UNIT 8", "71||ALDER|ST||UNIT|8"],
    ["Dept. of Parks 71 Alder St", "DEPT. OF PARKS, 71 ALDER ST", "71||ALDER|ST"],
    ["71 Alder St Account #5521", "71 ALDER ST, ACCOUNT #5521", "71||ALDER|ST"],
    ["c/o Ines Varga 71 Alder St", "C/O INES VARGA, 71 ALDER ST", "71||ALDER|ST"],
    ["p. o. box #88", "PO BOX 88", "|||||||88"],
    ["Orbit, PO Box 88", "ORBIT, PO BOX 88", "|||||||88"],
    ["Lockbox 7 PO Box 88", "LOCKBOX 7, PO BOX 88", "|||||LOCKBOX|7|88"],
    ["Rural Route #03 Box 9A", "RR 3 BOX 9A", "||RR 3|||||9A"],
  ])("%s", (typed, output, parts) => {
    const address = read(typed);
    expect([address.fields.address.output, delivery(address)]).toEqual([output, parts]);
    expect(read(output).fields.address).toMatchObject({ output, status: "correct" });
  });
});

describe("whole addresses", () => {
  test.each([
    ["71 alder st new bern nc 285601234", "71 ALDER ST, NEW BERN NC 28560-1234", "US"],
    ["71 Alder Ct Bristol CT", "71 ALDER CT, BRISTOL CT", "US"],
    ["71 Alder Ave West Des Moines Iowa", "71 ALDER AVE, WEST DES MOINES IA", "US"],
    ["71 Alder Ave N St. Paul, Minn. 55101", "71 ALDER AVE N, SAINT PAUL MN 55101", "US"],
    ["71 Alder Rd East Hanover Twp PA", "71 ALDER RD, EAST HANOVER TWP PA", "US"],
    ["71 Alder Ave North Seattle WA", "71 ALDER AVE N, SEATTLE WA", "US"],
    ["71 Alder Acres Quillfield Twp PA", "71 ALDER ACRES, QUILLFIELD TWP PA", "US"],
    ["71 9th Street West Havre MT", "71 9TH ST W, HAVRE MT", "US"],
    ["71 Alder St Bangor 4401", "71 ALDER ST, BANGOR 04401", "US"],
    ["71 Alder, Bristol CT 6010", "71 ALDER, BRISTOL CT 06010", "US"],
    ["71 Alder St, 2nd Fl, Tampa 33602", "71 ALDER ST FL 2, TAMPA 33602", "US"],
    ["71 Alder Kansas City Kans", "71 ALDER, KANSAS CITY KS", "US"],
    ["71 Alder St Dayton-OH-45402", "71 ALDER ST, DAYTON OH 45402", "US"],
    ["71 Alder St Tacoma Washingtn 98402", "71 ALDER ST, TACOMA WA 98402", "US"],
    ["71 Alder St, Bangor, ME 4401", "71 ALDER ST, BANGOR ME 04401", "US"],
    ["71 Alder St, Lebanon", "71 ALDER ST, LEBANON", "US"],
    ["71 Alder St Dayton 45402 OH", "71 ALDER ST, DAYTON OH 45402", "US"],
    ["71 Alder St OH Dayton 45402", "71 ALDER ST, DAYTON OH 45402", "US"],
    ["71 Alder St Dayton OH 45402 Apt 3", "71 ALDER ST APT 3, DAYTON OH 45402", "US"],
    ["Attn: Jo\n71 Alder St\nDayton, OH 45402\nU.S.A.", "ATTN: JO\n71 ALDER ST\nDAYTON OH 45402\nUSA", "US"],
    ["PSC 41 Box 220 APO AE 09464", "PSC 41 BOX 220, APO AE 09464", "US"],
    ["Urb El Coral 18 Calle B, Ponce, Puerto Rico 00716", "URB EL CORAL, 18 CALLE B, PONCE PR 00716", "US"],
    ["4-880 Birch Court, Regina Sask s4p3y2", "4-880 BIRCH CRT, REGINA SK S4P 3Y2", "CA"],
    ["880 Birch St, Guelph, ON, Canada N1H 3A4", "880 BIRCH ST, GUELPH ON N1H 3A4, CANADA", "CA"],
    ["Apt 2, 9 West End Rd, Romford, Essex rm77aa", "APARTMENT 2, 9 WEST END ROAD, ROMFORD, ESSEX, RM7 7AA", "GB"],
    ["9 Larch Close York England", "9 LARCH CLOSE, YORK, UNITED KINGDOM", "GB"],
    ["6/40 Wattle Parade, Carlton Victoria 3053", "6/40 WATTLE PDE, CARLTON VIC 3053", "AU"],
    ["Unit 6/40 Wattle St Perth WA 6000", "UNIT 6, 40 WATTLE ST, PERTH WA 6000", "AU"],
    ["Lindenweg 8, 50667 Köln, Deutschland", "Lindenweg 8, 50667 Köln, Deutschland", "DE"],
  ])("%s", (typed, output, country) => {
    const { fields, parsed, questions } = read(typed);
    expect([fields.address.output, parsed.country, questions]).toEqual([output, country, []]);
    expect(read(output).fields.address).toMatchObject({ output, status: "correct" });
  });

  test("labels every word as it was typed", () => {
    expect(
      read("71 no. Alder Str., #4, Dayton Ohio").parsed.tokens.map(({ text, label }) => `${text}=${label}`),
    ).toEqual([
      "71=houseNumber",
      "no.=preDirectional",
      "Alder=streetName",
      "Str.=streetType",
      "#=unitNumber",
      "4=unitNumber",
      "Dayton=city",
      "Ohio=region",
    ]);
  });

  test("parts a unit from the house number in Canada, but not a range", () => {
    expect(read("4-880 Birch St", "CA").parsed).toMatchObject({ unitNumber: "4", houseNumber: "880" });
    expect(read("880-884 Birch St", "CA").parsed.houseNumber).toBe("880-884");
  });

  test("offers a spelt-out direction as part of the name", () => {
    expect(read("71 North Haven Rd").alternatives).toContainEqual({
      country: "US",
      houseNumber: "71",
      streetName: "NORTH HAVEN",
      streetType: "RD",
    });
  });
});

describe("the caller's layout", () => {
  const dayton = { address: "71 ALDER ST", city: "DAYTON", region: "OH", postalCode: "45402" };

  test.each([
    ["a last line in the city field", { address: "71 Alder St", city: "Dayton, OH 45402", region: "", postalCode: "" }],
    ["city and state swapped", { address: "71 Alder St", city: "OH", region: "Dayton", postalCode: "45402" }],
    ["state and ZIP code swapped", { address: "71 Alder St", city: "Dayton", region: "45402", postalCode: "OH" }],
    ["a city after the street", { address: "71 Alder St Dayton", city: "Dayton", region: "OH", postalCode: "45402" }],
    ["a street in the city field", { address: "", city: "71 Alder St", region: "OH", postalCode: "45402" }],
    ["only a ZIP code", { address: "71 Alder St", city: "", region: "", postalCode: "45402" }],
    ["a misspelt city", { address: "71 Alder St", city: "Daytno", region: "Ohio", postalCode: "45402.0" }],
  ])("puts right %s", (_why, input) => {
    expect(outputsOf(standardizeAddress(input, "US"))).toEqual(dayton);
  });

  test.each([
    [
      { address: "", address2: "71 Alder St" },
      { address: "71 ALDER ST", address2: "" },
    ],
    [
      { address: "71 Alder St", address2: "9c" },
      { address: "71 ALDER ST", address2: "# 9C" },
    ],
    [
      { address: "71 Alder St", address2: "Dayton, Ohio" },
      { address: "71 ALDER ST", address2: "DAYTON OH" },
    ],
    [
      { address2: "Quillfield", address: "71 Alder St", city: "" },
      { address: "71 ALDER ST", address2: "QUILLFIELD", city: "" },
    ],
    [
      { address: "71 Alder St Dayton OH", city: "" },
      { address: "71 ALDER ST, DAYTON OH", city: "DAYTON" },
    ],
    [
      { address: "71 Coopers Al", region: "VA" },
      { address: "71 COOPERS ALY", region: "VA" },
    ],
    [
      { city: "Philly", region: "Penna." },
      { city: "PHILADELPHIA", region: "PA" },
    ],
    [
      { city: "Cañon City", region: "CO" },
      { city: "CAÑON CITY", region: "CO" },
    ],
    [
      { postalCode: "ls14ab", country: "" },
      { postalCode: "LS1 4AB", country: "United Kingdom" },
    ],
    [
      { address: "71 Alder St", address2: "Malta", city: "Dayton", country: "" },
      { address: "71 ALDER ST", address2: "MALTA", city: "DAYTON", country: "" },
    ],
    [
      { city: "Cedar Rapids Rd", postalCode: "52401" },
      { city: "CEDAR RAPIDS RD", postalCode: "52401" },
    ],
    [{ country: "holland" }, { country: "Netherlands" }],
    [{ country: "deu" }, { country: "DEU" }],
    [
      { address: " ", city: "" },
      { address: "", city: "" },
    ],
    [
      { address: "Rua das Flores 8", city: "Niterói", postalCode: "24020005", country: "Brasil" },
      { address: "Rua das Flores 8", city: "Niterói", postalCode: "24020-005", country: "Brazil" },
    ],
  ])("%j", (input, outputs) => {
    expect(outputsOf(standardizeAddress(input, "US"))).toEqual(outputs);
  });

  test("keeps both versions of a part that is given twice", () => {
    const { fields, parsed } = standardizeAddress({ address: "71 Alder St, Akron, OH", city: "Dayton" }, "US");
    expect([fields.address.output, parsed.city]).toEqual(["71 ALDER ST, AKRON, OH", "DAYTON"]);
    expect(codesOf(fields.address)).toContain("address.parts_conflict");
  });
});

describe("checks across city, region and postal code", () => {
  test("asks about a ZIP code of another state, and each option settles it", () => {
    const input = { city: "Bath", region: "ME", postalCode: "98402" };
    const [question] = standardizeAddress(input, "US").questions;
    expect(question.options.map(({ values }) => values)).toEqual([
      { postalCode: "04530" },
      { city: "TACOMA", region: "WA" },
    ]);
    for (const { values } of question.options) {
      expect(standardizeAddress({ ...input, ...values }, "US").questions).toEqual([]);
    }
  });

  test.each([
    [{ city: "Houston", region: "TX", postalCode: "79901" }, "postal_code.city_conflict"],
    [{ city: "Seattle", postalCode: "45402" }, "postal_code.city_conflict"],
    [{ region: "BC", postalCode: "S4P 3Y2" }, "postal_code.region_conflict"],
  ])("questions %j", (input, code) => {
    const { questions, fields, parsed } = standardizeAddress(input, "US");
    expect([questions.length, codesOf(fields.postalCode), parsed.region]).toEqual([1, [code], input.region]);
  });

  test("accepts another name for the ZIP code's city", () => {
    const { questions, fields } = standardizeAddress({ city: "Ballard", region: "WA", postalCode: "98107" }, "US");
    expect([questions, fields.city.output]).toEqual([[], "BALLARD"]);
  });

  test.each([
    [{ region: "OH", postalCode: "4540" }, "US", "postalCode", "postal_code.malformed", "4540"],
    [{ postalCode: "ls1 4a" }, "GB", "postalCode", "postal_code.malformed", "LS1 4A"],
    [{ region: "Narnia" }, "US", "region", "region.unknown", "NARNIA"],
    [{ country: "Narnia" }, "US", "country", "country.unknown", "US"],
  ])("refuses %j and still gives its parts", (input, country, field, code, part) => {
    const { fields, parsed } = standardizeAddress(input, country);
    expect(fields[field]).toMatchObject({ status: "invalid", output: input[field], reasons: [{ code }] });
    expect(parsed[field]).toBe(part);
  });
});
