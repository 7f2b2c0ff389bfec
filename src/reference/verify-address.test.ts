import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { standardizeAddress } from "../fields/address/standardize-address.js";
import { referenceOf } from "../testing/reference-of.js";
import { ReferenceIndex } from "./reference-index.js";
import { verifyAddress } from "./verify-address.js";

const towerUnits = Array.from(
  { length: 20 },
  (_, at) => `-89.5,39.5,900,TOWER RD,APT ${at + 1},MILLBROOK,ASH,IL,62704`,
);
const POINTS = `LON,LAT,NUMBER,STREET,UNIT,CITY,DISTRICT,REGION,POSTCODE
-89.61,39.81,12,N ORCHARD ST,,MILLBROOK,ASH,IL,62701
-89.61,39.71,12,S ORCHARD ST,,MILLBROOK,ASH,IL,62701
-89.62,39.82,48,N ORCHARD ST,,MILLBROOK,ASH,IL,62701
-89.60,39.80,7,Kestrel Avenue,,MILLBROOK,ASH,IL,62701
-89.60,39.70,7,Kestrel Court,,MILLBROOK,ASH,IL,62701
-89.60,39.70,9,Kestrel Court,,MILLBROOK,ASH,IL,62701
-89.60,39.70,30,CANAL ST,,MILLBROOK,ASH,IL,62701
-89.60,39.70,30,E CANAL ST,,MILLBROOK,ASH,IL,62701
-89.60,39.70,32,E CANAL ST,,MILLBROOK,ASH,IL,62701
-89.60,39.70,5,LANTERN TR,,MILLBROOK,ASH,IL,62701
-89.60,39.70,5,FOUNDRY BV,,MILLBROOK,ASH,IL,62701
-89.60,39.70,5,TANNER'S LA,,MILLBROOK,ASH,IL,62701
-89.60,39.70,5,OTTER CREEK RD,,MILLBROOK,ASH,IL,62701
-89.60,39.70,5,West Street,,MILLBROOK,ASH,IL,62701
-89.60,39.70,5,MT HOLLY DR,,MILLBROOK,ASH,IL,62701
-89.60,39.70,5,THIRD AVE,,MILLBROOK,ASH,IL,62701
-89.60,39.70,5,121ST PL,,MILLBROOK,ASH,IL,62701
-89.60,39.70,5,AVENUE B,,MILLBROOK,ASH,IL,62701
-89.60,39.70,5,MARPLE WAY,,MILLBROOK,ASH,IL,62701
-89.60,39.70,60 A,QUARRY RD,,MILLBROOK,ASH,IL,62701
-89.60,39.70,60 B,QUARRY RD,,MILLBROOK,ASH,IL,62701
-89.60,39.70,62 1/2,QUARRY RD,,MILLBROOK,ASH,IL,62701
-89.60,39.70,70,QUARRY RD,APT 1,MILLBROOK,ASH,IL,62701
-89.60,39.70,70,QUARRY RD,APT 2,MILLBROOK,ASH,IL,62701
-89.60,39.70,15,DEPOT ST,,MILLBROOK,ASH,IL,62701
-89.40,39.50,15,DEPOT ST,,MILLBROOK,ASH,IL,62704
-89.40,39.50,81,HERON DR,,MILLBROOK,ASH,IL,62704
-89.20,39.30,400,MAPLE WAY,,FENN TWP,ASH,IL,
-89.10,39.30,410,REED RD,,WEST FENN TWP,ASH,IL,
-89.60,39.70,6,INTERSTATE 55 NB,,MILLBROOK,ASH,IL,62701
-89.60,39.70,72,QUARRY RD,LEFT,MILLBROOK,ASH,IL,62701
-89.60,39.70,72,QUARRY RD,W,MILLBROOK,ASH,IL,62701
-89.60,39.70,800,STATE ROUTE 97,,MILLBROOK,ASH,IL,62701
-89.60,39.70,20,BELLFLOWER DR,,MILLBROOK,ASH,IL,62701
-89.60,39.70,20,E BELLFLOWER DR,,MILLBROOK,ASH,IL,62701
${towerUnits.join("\n")}`;
const RANGES = `street,from,to,city,state,zip
Sawmill Road,101,199,Millbrook,IL,62701
Sawmill Road,200,205,Millbrook,IL,62701`;

const reference = await referenceOf(POINTS, RANGES);
const at = (address, place = {}) => ({ address, city: "Millbrook", region: "IL", postalCode: "62701", ...place });
const verify = (input, index = reference) => verifyAddress(standardizeAddress(input, "US"), index);
const labels = ({ questions }) => questions.flatMap(({ options }) => options.map(({ label }) => label));

describe("confirms with no question", () => {
  test.each([
    ["as listed", "12 n orchard st", "12 N ORCHARD ST"],
    ["spelt out", "12 South Orchard Street", "12 S ORCHARD ST"],
    ["an exact listing over its directional sibling", "30 Canal St", "30 CANAL ST"],
    ["a town's own abbreviation", "5 Foundry Boulevard", "5 FOUNDRY BLVD"],
    ["either meaning of an abbreviation", "5 Lantern Trail", "5 LANTERN TRL"],
    ["without the apostrophe", "5 Tanners Lane", "5 TANNERS LN"],
    ["a street named for a direction", "5 West St", "5 WEST ST"],
    ["an ordinal in digits", "5 3rd Ave", "5 3RD AVE"],
    ["a word that the parser set aside", "6 Interstate 55 NB", "6 INTERSTATE 55 NB"],
    ["a lettered number", "60B Quarry Rd", "60B QUARRY RD"],
    ["a number's letter typed as a unit", "60 Quarry Rd Apt B", "60 QUARRY RD APT B"],
    ["a fraction", "62 1/2 Quarry Rd", "62 1/2 QUARRY RD"],
    ["a unit under another designator", "70 Quarry Rd Unit 2", "70 QUARRY RD UNIT 2"],
    ["a unit where none is listed", "9 Kestrel Ct Apt 4", "9 KESTREL CT APT 4"],
    ["a number in a range", "151 Sawmill Rd", "151 SAWMILL RD"],
    ["either side of a range with mixed ends", "203 Sawmill Rd", "203 SAWMILL RD"],
    ["the only direction with that number", "48 Orchard St", "48 N ORCHARD ST"],
    ["the only type with that number", "9 Kestrel", "9 KESTREL CT"],
    ["a name that ends like a street type", "5 Otter Creek", "5 OTTER CREEK RD"],
    ["a direction on the wrong side", "48 Orchard St N", "48 N ORCHARD ST"],
    ["a route without its owner", "800 Route 97", "800 STATE ROUTE 97"],
    ["a slip in a street that has a directional sibling", "20 Belflower Dr", "20 BELLFLOWER DR"],
    ["a slip in the direction", "12 Suoth Orchard St", "12 S ORCHARD ST"],
    ["a unit that is a plain word", "72 Quarry Rd Left", "72 QUARRY RD # LEFT"],
    ["a unit that looks like a direction", "72 Quarry Rd W", "72 QUARRY RD # W"],
    ["swapped letters", "48 N Orhcard St", "48 N ORCHARD ST"],
    ["a slip in an abbreviated name", "5 Mount Hollly Dr", "5 MT HOLLY DR"],
    ["a slip in a street with a local type", "5 Fuondry Blvd", "5 FOUNDRY BLVD"],
  ])("%s", (_why, typed, line) => {
    const { parsed, fields, questions } = verify(at(typed));
    expect([parsed.verification, fields.address.output, questions]).toEqual(["confirmed", line, []]);
    expect(verify(at(line)).fields.address.status).toBe("correct");
  });
});

describe("asks, and changes nothing", () => {
  test.each([
    ["12 ORCHARD ST", "ambiguous", "Is that North or South Orchard Street?", ["12 N ORCHARD ST", "12 S ORCHARD ST"]],
    ["7 KESTREL", "ambiguous", "Is that Kestrel Avenue or Kestrel Court?", ["7 KESTREL AVE", "7 KESTREL CT"]],
    ["48 S ORCHARD ST", "unconfirmed", "Did you mean 48 N ORCHARD ST?", ["48 N ORCHARD ST"]],
    ["9 KESTREL AVE", "unconfirmed", "Did you mean 9 KESTREL CT?", ["9 KESTREL CT"]],
    ["32 CANAL ST", "unconfirmed", "Did you mean 32 E CANAL ST?", ["32 E CANAL ST"]],
    ["5 MAPLE WAY", "unconfirmed", "Did you mean 5 MARPLE WAY?", ["5 MARPLE WAY"]],
    ["800 COUNTY ROAD 97", "unconfirmed", "Did you mean 800 STATE ROUTE 97?", ["800 STATE ROUTE 97"]],
    ["5 OTTER CRICK RD", "unconfirmed", "Did you mean 5 OTTER CREEK RD?", ["5 OTTER CREEK RD"]],
    ["9 KESTREL CT W", "unconfirmed", "Did you mean 9 KESTREL CT?", ["9 KESTREL CT"]],
    ["5 AVENUE C", "unconfirmed", "Did you mean 5 AVENUE B?", ["5 AVENUE B"]],
    ["5 122ND PL", "unconfirmed", "We could not find 122nd Place in Millbrook. Is the street right?", []],
    ["14 N ORCHARD ST", "unconfirmed", "We could not find number 14 on North Orchard Street. Is the number right?", []],
    ["150 SAWMILL RD", "unconfirmed", "We could not find number 150 on Sawmill Road. Is the number right?", []],
    [
      "70 QUARRY RD",
      "ambiguous",
      "Which apartment or unit at 70 Quarry Road?",
      ["70 QUARRY RD APT 1", "70 QUARRY RD APT 2"],
    ],
    [
      "60 QUARRY RD",
      "ambiguous",
      "We could not find number 60 on Quarry Road. Is it one of these?",
      ["60A QUARRY RD", "60B QUARRY RD"],
    ],
    ["400 MAPLE WAY", "unconfirmed", "Did you mean 400 MAPLE WAY, FENN TWP?", ["400 MAPLE WAY, FENN TWP"]],
  ])("%s", (typed, verification, question, offered) => {
    const result = verify(at(typed));
    expect([result.parsed.verification, result.fields.address.output]).toEqual([verification, typed]);
    expect(result.questions.map((asked) => asked.question)).toEqual([question]);
    expect(labels(result)).toEqual(offered);
    for (const { values } of result.questions[0].options) {
      expect(verify({ ...at(typed), ...values })).toMatchObject({
        parsed: { verification: "confirmed" },
        questions: [],
      });
    }
  });
});

test("has a large building's unit typed, and doubts one that it lacks", () => {
  const tower = (address2) => verify(at("900 Tower Rd", { address2, postalCode: "62704" }));
  expect(tower("").questions).toMatchObject([{ id: "address.unit", field: "address2", kind: "provide", options: [] }]);
  expect(tower("#07").parsed.verification).toBe("confirmed");
  expect(tower("Apt 77")).toMatchObject({ parsed: { verification: "unconfirmed" }, questions: [{ kind: "confirm" }] });
});

test("adds the county, coordinates and ZIP code", () => {
  const { parsed, fields } = verify(at("48 N Orchard St", { postalCode: "" }));
  expect(parsed).toMatchObject({ county: "ASH", latitude: 39.82, longitude: -89.62, postalCode: "62701" });
  expect(fields.postalCode).toMatchObject({ output: "62701", status: "corrected" });
});

test("writes no ZIP code into a street line when the form has no field for one", () => {
  const { parsed, fields } = verify({ address: "48 Orchard St", city: "Millbrook", region: "IL" });
  expect([fields.address.output, parsed.postalCode]).toEqual(["48 N ORCHARD ST", "62701"]);
});

test("corrects a ZIP code within a covered town, and asks when the typed one is not covered", () => {
  expect(verify(at("81 Heron Dr")).fields.postalCode.output).toBe("62704");
  const outside = verify(at("81 Heron Dr", { postalCode: "62707" }));
  expect([outside.fields.postalCode.output, labels(outside)]).toEqual(["62707", ["81 HERON DR, 62704"]]);
});

test("asks which ZIP code when a town has the address twice", () => {
  const { questions } = verify(at("15 Depot St", { postalCode: "" }));
  expect(questions).toMatchObject([{ id: "address.postalCode", question: "Is that in 62701 or 62704?" }]);
});

test("takes a town's name however it is abbreviated, and demands no ZIP code", () => {
  const { parsed, questions } = verify(at("400 Maple Way", { city: "Fenn Township", postalCode: "" }));
  expect([parsed.verification, questions]).toEqual(["confirmed", []]);
});

test("finds where the street ends and the town begins", () => {
  const { parsed, fields } = verify({ address: "410 reed rd west fenn twp il" });
  expect([parsed.verification, fields.address.output]).toEqual(["confirmed", "410 REED RD, WEST FENN TWP IL"]);
});

test("corrects within a ZIP code when no town was typed", () => {
  const { parsed } = verify({ address: "48 Orchard St", postalCode: "62701" });
  expect(parsed).toMatchObject({ verification: "confirmed", preDirectional: "N" });
});

test("knows a file's town by its ZIP codes", async () => {
  const zipOnly = await referenceOf("NUMBER,STREET,POSTCODE\n3,ELM ST,05602");
  const { parsed } = verify({ address: "3 Elm St", city: "Montpelier", region: "VT" }, zipOnly);
  expect(parsed).toMatchObject({ verification: "confirmed", postalCode: "05602" });
});

test("keeps another name for the town of a ZIP code", () => {
  const { parsed } = verify(at("48 N Orchard St", { city: "Old Millbrook" }));
  expect([parsed.verification, parsed.city]).toEqual(["confirmed", "OLD MILLBROOK"]);
});

test.each([
  ["another town", { city: "Dunmore", postalCode: "62650" }],
  ["a town of that name in another state", { region: "NY", postalCode: "" }],
  ["a ZIP code of the town that is not loaded", { postalCode: "62707" }],
  ["another town that shares the ZIP code", { city: "Dunmore" }],
])("leaves %s uncovered", (_why, place) => {
  const { parsed, fields, questions } = verify(at("48 N ORCHERD ST", place));
  expect([parsed.verification, fields.address.output, questions]).toEqual(["uncovered", "48 N ORCHERD ST", []]);
});

test("asks rather than corrects when the state is unknown", () => {
  const result = verify({ address: "48 ORCHARD ST", city: "Millbrook" });
  expect([result.fields.address.output, labels(result)]).toEqual(["48 ORCHARD ST", ["48 N ORCHARD ST"]]);
});

test("sees one address where two sets list it in their own ways", async () => {
  const other = "NUMBER,STREET,CITY,REGION\n48,North Orchard Street,Millbrook,Illinois\n5,Lantern Terrace,Millbrook,IL";
  const overlapping = await referenceOf(POINTS, POINTS, other);
  for (const typed of ["48 Orchard St", "5 Lantern"]) {
    expect(verify(at(typed), overlapping).parsed.verification).toBe("confirmed");
  }
  expect(labels(verify(at("12 Orchard St"), overlapping))).toHaveLength(2);
});

test("works on sets that were sent to another thread", () => {
  const copy = new ReferenceIndex(structuredClone(reference.sets));
  expect(verify(at("48 Orchard St"), copy)).toEqual(verify(at("48 Orchard St")));
});

test("never throws, and never changes a house number", () => {
  const word = fc.constantFrom(..."12 5 60 B N S ST Orchard Kestrel Apt # 1/2 Creek __proto__ , é West".split(" "));
  const line = fc.oneof(
    fc.array(word, { maxLength: 7 }).map((words) => words.join(" ")),
    fc.string({ unit: "binary" }),
  );
  const digits = ({ parsed }) => /\d+/.exec(parsed.houseNumber ?? "")?.[0];
  fc.assert(
    fc.property(line, (text) => digits(verify(at(text))) === digits(standardizeAddress(at(text), "US"))),
    { seed: 1, numRuns: 1000 },
  );
});
