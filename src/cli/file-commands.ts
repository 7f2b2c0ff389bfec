import { type Command, Option } from "commander";
import {
  addPair,
  collectionOption,
  define,
  outputOptions,
  readingOptions,
  reportOptions,
  ruleOptions,
  serviceOptions,
  viewOptions,
} from "./options.js";
import { STANDARD_STREAM } from "./terminal/input.js";

const fileOptions = () => [...ruleOptions(), ...readingOptions(), ...outputOptions(), ...reportOptions()];
const reviewOption = () => new Option("--review", "add possibleEntityId: a like entity that was too doubtful to join");

export function addFileCommands(program: Command): void {
  program.commandsGroup("With no server:");

  define(program, "check", {
    description: "check one record, given as fields or as JSON on standard input",
    options: [
      new Option("--answer <prompt=option>", "answer a prompt; repeatable").argParser(addPair),
      new Option("--json", "print the whole result"),
      ...ruleOptions(),
      collectionOption().conflicts(["country", "kind", "map", "reference", "kb"]),
      ...serviceOptions(),
    ],
    examples: [
      'check name="ANA RUIZ" phone=2175550143 email=ana@gmial.com',
      'check address="12 Orchard St" zip=62701 --reference town.csv --answer address.street=keep',
      "check --collection contacts --json < record.json    # on the running service, with duplicates",
    ],
  })
    .argument("[field=value...]", "the record", addPair)
    .action(async (fields, options, command: Command) => {
      const isRemote = options.collection !== undefined || command.getOptionValueSource("url") === "cli";
      await (await import("./check.js")).check(fields, options, isRemote);
    });

  define(program, "clean [file]", {
    description: "standardize every row of a CSV, TSV, xlsx, NDJSON or JSON file",
    options: [...viewOptions("summary"), ...fileOptions()],
    examples: [
      "clean customers.csv > clean.csv",
      "clean customers.xlsx --detail full --filter invalid -o to-mend.xlsx",
      "clean --country GB --map cust_nm=name --json < export.csv.gz",
    ],
  }).action(async (file = STANDARD_STREAM, options) => (await import("./local/clean.js")).clean(file, options));

  define(program, "dedupe [file]", {
    description: "add a column entityId, which rows about the same person or organization share",
    options: [reviewOption(), ...fileOptions()],
    examples: ["dedupe customers.csv > entities.csv", "dedupe suppliers.xlsx --kind organization --review -o out.xlsx"],
  }).action(async (file = STANDARD_STREAM, options) =>
    (await import("./local/resolve.js")).resolveFiles([file], options),
  );

  define(program, "link <a> <b>", {
    description: "write the rows of two files, with their sourceFile and a shared entityId",
    options: [
      new Option("--distinct", "neither file holds duplicates within itself"),
      reviewOption(),
      ...fileOptions(),
    ],
    examples: ["link crm.csv shop.xlsx > linked.csv", "link census.csv register.csv --distinct --country GB"],
  }).action(async (a, b, options) => (await import("./local/resolve.js")).resolveFiles([a, b], options));

  define(program, "profile [file]", {
    description: "describe each column: completeness, type, validity, common values and shapes",
    options: fileOptions(),
    examples: ["profile customers.csv", "profile customers.csv --json > profile.json"],
  }).action(async (file = STANDARD_STREAM, options) => (await import("./local/profile.js")).profile(file, options));
}
