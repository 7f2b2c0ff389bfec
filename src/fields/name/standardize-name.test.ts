import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { standardizeName } from "./standardize-name.js";

function partsOf(input) {
  const { tokens: _tokens, ...parts } = standardizeName(input).parsed;
  return parts;
}

function outputsOf(input) {
  return Object.fromEntries(
    Object.entries(standardizeName(input).fields).map(([field, { output }]) => [field, output]),
  );
}

describe("a whole name", () => {
  test.each([
    ["Prof. Ida M. Strand III", { title: "Prof.", given: "Ida", middle: "M.", family: "Strand", suffix: "III" }],
    ["Akker, Joost van den", { given: "Joost", family: "van den Akker" }],
    ["SOTO, PILAR DE LA", { given: "Pilar", family: "de la Soto" }],
    ["Pell, Amos Van", { given: "Amos", middle: "Van", family: "Pell" }],
    ["Pell, Jr., Amos", { given: "Amos", family: "Pell", suffix: "Jr." }],
    ["Pell Jr.", { family: "Pell", suffix: "Jr." }],
    ["Joost van 't Hof", { given: "Joost", family: "van 't Hof" }],
    ["Ida von und zu Strand", { given: "Ida", family: "von und zu Strand" }],
    ["Amos Pell, M. D.", { given: "Amos", family: "Pell", suffix: "M. D." }],
    ["Amos Pell JD/MBA", { given: "Amos", family: "Pell", suffix: "JD/MBA" }],
    ["Dr. Ida V.", { title: "Dr.", given: "Ida", family: "V." }],
    ["Judge Pell", { title: "Judge", family: "Pell" }],
    ["Father Amos", { title: "Father", given: "Amos" }],
    ["Private First Class Amos Pell", { title: "Private First Class", given: "Amos", family: "Pell" }],
    ["Dr.-Ing. Ida Strand", { title: "Dr.-Ing.", given: "Ida", family: "Strand" }],
    ["Ida Strand and", { given: "Ida", family: "Strand" }],
    ["Ms Quayle", { title: "Ms", family: "Quayle" }],
    ["Sister Agnes", { title: "Sister", given: "Agnes" }],
    ["Deputy District Attorney Lena Voss", { title: "Deputy District Attorney", given: "Lena", family: "Voss" }],
    ["Nora Bishop", { given: "Nora", family: "Bishop" }],
    ["Pell Sr., Amos", { given: "Amos", family: "Pell", suffix: "Sr." }],
    ["Pell, Amos Lee V", { given: "Amos", middle: "Lee V", family: "Pell" }],
    ["Amos T. Pell, V", { given: "Amos", middle: "T.", family: "Pell", suffix: "V" }],
    ["Pell, M.D.", { given: "M.D.", family: "Pell" }],
    ["Ida Strand, DO", { given: "Ida", family: "Strand", suffix: "DO" }],
    ["Linh Kim Do", { given: "Linh", middle: "Kim", family: "Do" }],
    ["Hua Meng", { given: "Hua", family: "Meng" }],
    ["Joost van den Akker", { given: "Joost", family: "van den Akker" }],
    ["Pilar Soto y Marin", { given: "Pilar", family: "Soto y Marin" }],
    ['Amos "Big Red" Pell', { given: "Amos", family: "Pell", nickname: "Big Red" }],
    ["Strandberg Cynthia", { given: "Cynthia", family: "Strandberg" }],
    ["Keisha Stewart", { given: "Keisha", family: "Stewart" }],
    ["Biju John", { given: "Biju", family: "John" }],
    ["Maria Lima Sa", { given: "Maria", middle: "Lima", family: "Sa" }],
    ["Thanh Van Tran", { given: "Thanh", middle: "Van", family: "Tran" }],
    ["Amos Pell 2", { given: "Amos", family: "Pell" }],
    ["King Leo VII", { title: "King", given: "Leo", suffix: "VII" }],
    ["Ida Strand, Dr.", { title: "Dr.", given: "Ida", family: "Strand" }],
    ["Ida Strand C.H.T.P.", { given: "Ida", family: "Strand", suffix: "C.H.T.P." }],
    ["Rui Lobo e Cunha", { given: "Rui", family: "Lobo e Cunha" }],
    ["Pham Thi Lan", { given: "Lan", middle: "Thi", family: "Pham" }],
    ["佐藤 健", { given: "健", family: "佐藤" }],
    ["Ida Strand d/b/a Strand Catering", { given: "Ida", family: "Strand" }],
    ["Ida Strand c/o Pell Freight Ltd", { given: "Ida", family: "Strand" }],
  ])("%s", (name, parts) => {
    expect(partsOf({ name })).toEqual({ kind: "person", ...parts });
  });

  test.each([
    ["Ida & Amos Pell", "household"],
    ["Mr. and Mrs. Pell", "household"],
    ["The Pell Family", "household"],
    ["Pell & Strand", "organization"],
    ["Voss Antriebe GmbH", "organization"],
    ["Friends of Ida Strand", "organization"],
    ["Amos Pell Roofing", "organization"],
    ["Zion Church", "organization"],
    ["Nora Church", "person"],
    ["Zubin Merchant", "person"],
    ["Charity Pell", "person"],
    ["Keiko Honda", "person"],
  ])("%s: %s", (name, kind) => {
    expect(partsOf({ name }).kind).toBe(kind);
  });

  test.each([
    ["SEAN O'DWYER-MCCANN", "Sean O'Dwyer-McCann"],
    ["joost van den akker", "Joost van den Akker"],
    ["ANA DE LA TORRE, PH.D.", "Ana de la Torre, Ph.D."],
    ["ÉLODIE MACHADO", "Élodie Machado"],
    ["TJ NG III", "TJ Ng III"],
    ["ben Pell", "Ben Pell"],
    ["LaToya Van Dyke", "LaToya Van Dyke"],
    ["Rose ffrench", "Rose ffrench"],
    ["ИВАН ПЕТРОВ", "ИВАН ПЕТРОВ"],
    [" Pell ,Amos\u00a0 T ", "Pell, Amos T"],
    ["j. UY", "J. Uy"],
    ["Dr.Strand", "Dr. Strand"],
  ])("writes %s as %s", (name, output) => {
    expect(outputsOf({ name })).toEqual({ name: output });
  });
});

describe("split fields", () => {
  test.each([
    [
      { firstName: "Zion", lastName: "Church" },
      { given: "Zion", family: "Church" },
    ],
    [
      { firstName: "Princess", lastName: "Bank" },
      { given: "Princess", family: "Bank" },
    ],
    [
      { firstName: "Dr Ida May", lastName: "Strand" },
      { title: "Dr", given: "Ida", middle: "May", family: "Strand" },
    ],
    [{ lastName: "Soto Marin" }, { family: "Soto Marin" }],
    [
      { firstName: "", lastName: "Strand, Ida" },
      { given: "Ida", family: "Strand" },
    ],
    [
      { firstName: "Ida & Amos", lastName: "Pell" },
      { kind: "household", given: "Ida", family: "Pell" },
    ],
    [{ firstName: "Voss", lastName: "Freight LLC" }, { kind: "organization" }],
    [
      { name: "Amos T Pell Jr", firstName: "Amos", lastName: "Pell" },
      { given: "Amos", middle: "T", family: "Pell", suffix: "Jr" },
    ],
    [
      { name: "Ana Soto Marin", firstName: "Ana", lastName: "Soto Marin" },
      { given: "Ana", family: "Soto Marin" },
    ],
    [
      { name: "Ida Strand", firstName: "Ida", lastName: "" },
      { given: "Ida", family: "Strand" },
    ],
    [{ name: "Mrk", firstName: "Mrk" }, { given: "Mrk" }],
    [{ name: "Strand", lastName: "Strand" }, { family: "Strand" }],
  ])("%j", (input, parts) => {
    expect(partsOf(input)).toEqual({ kind: "person", ...parts });
  });

  test("moves a title and a suffix only to fields that are there and empty", () => {
    const typed = { firstName: "dr. amos", lastName: "pell, jr" };
    expect(outputsOf(typed)).toEqual({ firstName: "Dr. Amos", lastName: "Pell, Jr" });
    expect(outputsOf({ ...typed, title: "", suffix: "" })).toEqual({
      title: "Dr.",
      firstName: "Amos",
      lastName: "Pell",
      suffix: "Jr",
    });
  });

  test("suggests the halves of a whole name, and moves neither", () => {
    expect(standardizeName({ firstName: "Ida Strand", lastName: "" }).fields).toMatchObject({
      firstName: { output: "Ida Strand", status: "suggested", suggestions: ["Ida"] },
      lastName: { output: "", status: "suggested", suggestions: ["Strand"] },
    });
  });

  test("notes a whole name that is someone else's", () => {
    const { parsed, fields } = standardizeName({ name: "Amos Pell", firstName: "Ida", lastName: "Strand" });
    expect(parsed).toMatchObject({ given: "Ida", family: "Strand" });
    expect(fields.name.reasons.map(({ code }) => code)).toEqual(["name.fields_disagree"]);
  });
});

describe("any text", () => {
  const piece = fc.constantFrom(
    ...`Dr. MRS ida AMOS Pell o'dwyer MCCANN van DE la y jr III V DO ma ph.d. & and of the (Bo) "Red" j.t. AJ , - c/o dba
    inc Church family İPEK 佐藤 constructor __proto__`.split(/\s+/),
  );
  const nameLike = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(" "));
  const text = fc.oneof(
    nameLike,
    nameLike.map((name) => name.toUpperCase()),
    nameLike.map((name) => name.toLowerCase()),
    fc.string(),
    fc.string({ unit: "grapheme" }),
  );
  const input = fc.record({ name: text, firstName: text, lastName: text }, { requiredKeys: [] });
  const settings = { seed: 7, numRuns: 2000 };
  const visible = (typed) => typed.replace(/[\s\p{Cc}\u200B]/gu, "");

  test("keeps every character in its tokens", () => {
    const property = fc.property(input, (fields) => {
      const { tokens } = standardizeName(fields).parsed;
      const typed = [fields.name, fields.firstName, fields.lastName].join("");
      expect(tokens.map((token) => token.text).join("")).toBe(visible(typed));
    });
    fc.assert(property, settings);
  });

  test("is not changed by a second cleaning", () => {
    const property = fc.property(input, (fields) => {
      const once = outputsOf(fields);
      expect(outputsOf(once)).toEqual(once);
    });
    fc.assert(property, settings);
  });

  test.each(["LA ii MA", "tj md DO", "DO de y", "MR le md MA"])("the jumble %j keeps its capitals", (name) => {
    expect(outputsOf({ name })).toEqual({ name });
  });

  test.each(["a", "a ", "Dr ", "jr, ", "( ", "a.", "& ", "van ", "king of ", " ", ", ", "V "])(
    "reads 64 KB of %j",
    (unit) => {
      const name = unit.repeat(65_536 / unit.length);
      for (const field of ["name", "firstName", "lastName"]) {
        expect(visible(outputsOf({ [field]: name })[field]).toLowerCase()).toBe(visible(name).toLowerCase());
      }
    },
  );
});
