import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CompiledDomain } from "./domain.js";

const listing = (...values) => ({ values: values.map((value) => ({ value })) });
const closed = (...values) => ({ ...listing(...values), closed: true });
const apply = (definition, value) => new CompiledDomain("test", definition).apply(value);

const DEPOTS = {
  nulls: ["n/a"],
  terms: { "St.": "Street" },
  values: [
    { value: "St. Paul", synonyms: ["Saint Paul", "STP"] },
    { value: "Minneapolis" },
    { value: "Mpls", type: "error", correctTo: "Minneapolis" },
    { value: "Atlantis", type: "invalid" },
  ],
};

describe("values", () => {
  test.each([
    ["St. Paul", "correct", "St. Paul", []],
    ["  st.  paul ", "corrected", "St. Paul", ["value.tidied", "value.formatted"]],
    ["stp", "corrected", "St. Paul", ["value.synonym"]],
    ["MPLS", "corrected", "Minneapolis", ["value.known_error"]],
    ["Atlantis ", "invalid", "Atlantis ", ["value.invalid"]],
    ["N/A", "corrected", "", ["value.null"]],
    ["", "correct", "", []],
    ["Dock St.", "new", "Dock Street", ["value.term", "value.new"]],
    ["constructor", "new", "constructor", ["value.new"]],
  ])("%j is %s", (value, status, output, codes) => {
    const outcome = apply(DEPOTS, value);
    expect([outcome.status, outcome.output, outcome.reasons.map(({ code }) => code)]).toEqual([status, output, codes]);
  });

  test("a list of mistakes alone makes no other value new", () => {
    expect(apply({ values: [{ value: "TBC", type: "invalid" }] }, "Oslo").status).toBe("correct");
  });

  test("a value that a later entry makes a synonym takes its own synonyms along", () => {
    const values = [
      { value: "Bombay", synonyms: ["BOM"] },
      { value: "Mumbai", synonyms: ["Bombay"] },
    ];
    expect(apply({ values }, "bom").output).toBe("Mumbai");
  });

  test.each([
    ["ibm", "corrected", "I.B.M."],
    ["C#", "invalid", "C#"],
    ["15", "invalid", "15"],
    ["2 3/8", "corrected", "2-3/8"],
    ["23/8", "invalid", "23/8"],
    ["AB-", "invalid", "AB-"],
  ])("ignoring punctuation, %s is %s", (value, status, output) => {
    const domain = { ...closed("I.B.M.", "C", "1.5", "AB", "2-3/8"), ignorePunctuation: true };
    expect(apply(domain, value)).toMatchObject({ status, output });
  });
});

describe("spelling", () => {
  test.each([
    ["a slip in a long word", listing("Albuquerque"), "Albuqerque", "corrected", "Albuquerque", []],
    ["a swap is one edit", listing("Sacramento"), "Sacramneto", "corrected", "Sacramento", []],
    ["a missing accent", listing("Málaga"), "malaga", "corrected", "Málaga", []],
    ["an open domain is slow to correct", listing("Daytona"), "Dayton", "suggested", "Dayton", ["Daytona"]],
    ["a closed one is quicker", closed("Daytona"), "Dayton", "corrected", "Daytona", []],
    ["a closed one rejects a doubtful value", closed("Iran"), "Iraq", "invalid", "Iraq", ["Iran"]],
    ["two close candidates", closed("Gambia", "Zambia"), "Xambia", "invalid", "Xambia", ["Gambia", "Zambia"]],
    ["another word", closed("South Dakota"), "North Dakota", "invalid", "North Dakota", ["South Dakota"]],
    ["another start", closed("Southampton"), "Northampton", "invalid", "Northampton", ["Southampton"]],
    ["another letter", listing("Multivitamin A"), "Multivitamin D", "suggested", "Multivitamin D", ["Multivitamin A"]],
    ["another digit", listing("BRACKET-100245"), "BRACKET-100246", "new", "BRACKET-100246", []],
    ["a letter in a code", closed("7K2210-A"), "7K2210-B", "invalid", "7K2210-B", ["7K2210-A"]],
    ["digits grouped otherwise", listing("11/4 inch"), "1 1/4 inch", "suggested", "1 1/4 inch", ["11/4 inch"]],
    ["a code's last part", closed("ABX-RED-L"), "ABX-RED-M", "invalid", "ABX-RED-M", ["ABX-RED-L"]],
    ["a code's letters", closed("BRKT-100245"), "BRKS-100245", "invalid", "BRKS-100245", ["BRKT-100245"]],
    ["a prefix", listing("Asymptomatic"), "Symptomatic", "suggested", "Symptomatic", ["Asymptomatic"]],
    ["a slip beside a code", listing("Compressor 220"), "Compresor 220", "corrected", "Compressor 220", []],
    [
      "switched off",
      { ...listing("Albuquerque"), spelling: { enabled: false } },
      "Albuqerque",
      "new",
      "Albuqerque",
      [],
    ],
    ["a slip in a synonym", DEPOTS, "Saint Paull", "corrected", "St. Paul", []],
    ["a slip in an invalid value", { ...DEPOTS, closed: true }, "Atlantiss", "invalid", "Atlantiss", []],
  ])("%s", (_why, domain, value, status, output, suggestions) => {
    const outcome = apply(domain, value);
    expect([outcome.status, outcome.output, outcome.suggestions.toSorted()]).toEqual([status, output, suggestions]);
  });
});

describe("terms", () => {
  const terms = {
    ASSY: "ASSEMBLY",
    "&": "AND",
    BOLT: "HEX BOLT",
    '.25"': "1/4 IN",
    ST: "STEEL",
    THE: "",
    "No.": "NUMBER",
  };

  test.each([
    ["pump assy, rear", "pump ASSEMBLY, rear"],
    ["CHASSY", "CHASSY"],
    ["NUT&BOLT", "NUT AND HEX BOLT"],
    ["HEX BOLT", "HEX BOLT"],
    ['ROD .25"', "ROD 1/4 IN"],
    ['ROD 1.25"', 'ROD 1.25"'],
    ["ST-200 ST", "ST-200 STEEL"],
    ["PIN THE TAIL", "PIN TAIL"],
    ["No.5", "NUMBER 5"],
  ])("%s", (value, output) => {
    expect(apply({ terms }, value).output).toBe(output);
    expect(apply({ terms }, output).status).toBe("correct");
  });
});

describe("types and formats", () => {
  test.each([
    [{ type: "integer" }, "1,200", "1200"],
    [{ type: "integer" }, "+007.0", "7"],
    [{ type: "integer" }, "90071992547409931", "90071992547409931"],
    [{ type: "decimal", decimals: 2 }, "-.5", "-0.50"],
    [{ type: "decimal", decimals: 2 }, "1.2345", "1.2345"],
    [{ type: "decimal", decimalMark: "," }, "1.234,50", "1234,5"],
    [{ type: "date" }, "May 3rd, 2021", "2021-05-03"],
    [{ type: "date" }, "25/12/2021", "2021-12-25"],
    [{ type: "date", dateOrder: "dmy" }, "3/4/2021", "2021-04-03"],
    [{ type: "date", dateFormat: "dd.mm.yyyy" }, "2021-04-03", "03.04.2021"],
    [{ type: "integer", ...closed("7") }, "007", "7"],
    [{ casing: "title" }, "o'neil's McDonald 4X4 SAINT-ÉTIENNE", "O'Neil's McDonald 4X4 Saint-Étienne"],
    [{ casing: "title", ...listing("USA") }, "usa", "USA"],
    [{ casing: "upper", ...listing("Oslo") }, "oslo", "OSLO"],
  ])("%j writes %s as %s", (domain, value, output) => {
    expect(apply(domain, value).output).toBe(output);
    expect(apply(domain, output).status).toBe("correct");
  });

  test.each([
    ["integer", "2.5", "value.not_integer"],
    ["decimal", "1,5", "value.not_decimal"],
    ["decimal", "0,125", "value.not_decimal"],
    ["decimal", "-", "value.not_decimal"],
    ["date", "2021-02-30", "value.not_date"],
    ["date", "3/4/2021", "value.ambiguous_date"],
  ])("%s refuses %s", (type, value, code) => {
    expect(apply({ type }, value)).toMatchObject({ status: "invalid", output: value, reasons: [{ code }] });
  });
});

describe("rules", () => {
  test.each([
    [{ required: true }, "x", " "],
    [{ length: 2 }, "😀é", "abc"],
    [{ minLength: 2, maxLength: 3 }, "", "abcd"],
    [{ equals: "Yes" }, "yes", "yes!"],
    [{ contains: "-" }, "a-b", "ab"],
    [{ in: ["S", "M"] }, "m", "L"],
    [{ begins: "ab", ends: "z" }, "ABZ", "abc"],
    [{ numeric: true }, "-1,000.5", "1e"],
    [{ date: true }, "2 June 2020", "44000"],
    [{ min: 1, below: 10 }, "9.5", "10"],
    [{ above: "2020-01-01", max: "2020-12-31" }, "Dec 31 2020", "2020-01-01"],
    [{ mask: "aa-nn\\a*" }, "ÉX-12a7", "EX-12b7"],
    [{ matches: "\\d+|x" }, "12", "12x"],
    [{ not: { contains: "test" } }, "real", "a TEST"],
    [{ any: [{ length: 1 }, { all: [{ not: { begins: "a" } }, { not: { ends: "z" } }] }] }, "a", "ab"],
  ])("%j passes %j and fails %j", (condition, good, bad) => {
    const domain = { rules: [{ name: "rule", ...condition }] };
    expect(apply(domain, good).status).toBe("correct");
    expect(apply(domain, bad)).toMatchObject({ status: "invalid", output: bad, reasons: [{ code: "rule.failed" }] });
  });

  test("a warning adds its message, and a rule that is off does nothing", () => {
    const rules = [
      { name: "short", maxLength: 2, severity: "warning", message: "That is long." },
      { name: "numeric", numeric: true, enabled: false },
    ];
    const reasons = [{ code: "rule.warning", message: "That is long." }];
    expect(apply({ rules }, "abc")).toMatchObject({ status: "correct", reasons });
  });

  test("a rule judges the cleaned value", () => {
    expect(apply({ casing: "upper", rules: [{ name: "code", matches: "[A-Z]+" }] }, "abc").output).toBe("ABC");
  });

  test("nested repetition does not backtrack", () => {
    expect(apply({ rules: [{ name: "xs", matches: "(x*)*y" }] }, "x".repeat(65_000)).status).toBe("invalid");
  });
});

test("a second pass changes nothing, whatever the text", () => {
  const domain = new CompiledDomain("depot", DEPOTS);
  const piece = fc.oneof(fc.string({ unit: "binary", maxLength: 4 }), fc.constantFrom("St.", " ", "Paul", "n/a"));
  const property = fc.property(fc.array(piece), (pieces) => {
    const { output } = domain.apply(pieces.join(""));
    expect(domain.apply(output).output).toBe(output);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
