import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { standardizeAddress } from "../../fields/address/standardize-address.js";
import { ReferenceIndex } from "../reference-index.js";
import { verifyAddress } from "../verify-address.js";
import { readReferenceFile } from "./read-reference-file.js";

const HEADER = "LON,LAT,NUMBER,STREET,UNIT,CITY,DISTRICT,REGION,POSTCODE";
const ROW = "-72.5,44.25,1204,Birch Street,,Alder,Pine,VT,05602";
const FEATURE = JSON.stringify({
  type: "Feature",
  properties: {
    number: "1204",
    street: "Birch Street",
    city: "Alder",
    district: "Pine",
    region: "VT",
    postcode: "05602",
  },
  geometry: { type: "Point", coordinates: [-72.5, 44.25] },
});

const read = (content, options?) => readReferenceFile("alder", Buffer.from(content), options);
async function lookUp(content, address, options?) {
  const index = new ReferenceIndex([(await read(content, options)).set]);
  return verifyAddress(standardizeAddress({ address, city: "Alder", region: "VT" }, "US"), index).parsed;
}

test.each([
  ["CSV", `${HEADER}\n${ROW}`],
  ["gzipped CSV", gzipSync(`${HEADER}\n${ROW}`)],
  ["GeoJSON lines", `${FEATURE}\n`],
  ["gzipped GeoJSON lines with a byte-order mark", gzipSync(`\uFEFF${FEATURE}\r\n`)],
  ["a spreadsheet's numbers", `${HEADER.replaceAll(",", ";")}\n-72,5;44,25;1.204;Birch Street;NULL;Alder;Pine;VT;5602`],
  ["exponents and full-width digits", `${HEADER}\n-7.25E+01,44.25,1.204E+03,Birch Street,,Alder.,Pine,VT,０５６０２`],
  ["floating-point columns", `${HEADER}\n-72.5,44.25,1204.0,Birch Street,,Alder,Pine,VT,5602.0`],
  ["other column names", `Longitude,Latitude,House Number,Street,Unit,Town,County,State,Zip Code\n${ROW}`],
])("reads %s", async (_what, content) => {
  const expected = {
    verification: "confirmed",
    county: "PINE",
    postalCode: "05602",
    latitude: 44.25,
    longitude: -72.5,
  };
  expect(await lookUp(content, "1204 Birch St")).toMatchObject(expected);
});

test("reads a fraction written as one character", async () => {
  expect((await lookUp(`${HEADER}\n${ROW.replace("1204", "14½")}`, "14 1/2 Birch St")).verification).toBe("confirmed");
});

test("reads both sides of a TIGER/Line range", async () => {
  const file = "FULLNAME,LFROMHN,LTOHN,RFROMHN,RTOHN,ZIPL,ZIPR\nBirch St,99,1,2,50,05602,05601";
  const zipOf = async (address) => (await lookUp(file, address, { city: "Alder", region: "VT" })).postalCode;
  expect([await zipOf("7 Birch St"), await zipOf("8 Birch St"), await zipOf("52 Birch St")]).toEqual([
    "05602",
    "05601",
    undefined,
  ]);
});

test("follows a range's stated parity", async () => {
  const file = "street,from,to,parity,city,state\nBirch St,1,9,both,Alder,VT\nElm St,1,10,even,Alder,VT";
  const verdicts = await Promise.all(["4 Birch St", "4 Elm St", "5 Elm St"].map((line) => lookUp(file, line)));
  expect(verdicts.map(({ verification }) => verification)).toEqual(["confirmed", "confirmed", "unconfirmed"]);
});

test("counts a point once, and counts the rows that it leaves out", async () => {
  const rows = [ROW, ROW.replace("Birch Street", "BIRCH ST"), ROW.replace("1204", ""), ROW.replace("1204", "none")];
  const { report } = await read([HEADER, ...rows, ROW.replace("Birch Street", " "), "1,2"].join("\n"));
  expect(report.count).toBe(1);
  expect(report.skipped).toMatchObject([
    { code: "row.no_number", count: 2, message: "Line 4 has no house number." },
    { code: "row.no_street", count: 1 },
    { code: "row.cell_count", count: 1 },
  ]);
});

test("keeps a point whose coordinates are not degrees, and says so", async () => {
  const file = `${HEADER}\n${ROW.replace("-72.5,44.25", "1612000,640500")}`;
  expect((await read(file)).report.notes).toEqual([expect.stringContaining("without coordinates: 1")]);
  expect(await lookUp(file, "1204 Birch St")).not.toHaveProperty("latitude");
});

test.each([
  ["no rows", HEADER, /no usable rows/],
  ["no street column", "NUMBER,ROAD\n1,Birch St", /no column STREET\. Its columns are: NUMBER, ROAD/],
  ["no numbers", `${HEADER}\n${ROW.replace("1204", "")}`, /Line 2 has no house number/],
  ["no places", "NUMBER,STREET\n1,Birch St", /set `city` and `region`/],
  ["another country's regions", `${HEADER}\n${ROW.replace("VT", "NSW")}`, /set `country`/],
  ["a feature over several lines", JSON.stringify(JSON.parse(FEATURE), null, 2), /not one whole GeoJSON feature/],
])("refuses a file with %s", async (_what, content, cause) => {
  await expect(read(content)).rejects.toMatchObject({ kind: "unreadable-file", message: expect.stringMatching(cause) });
});
