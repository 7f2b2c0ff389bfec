import { Argument, type Command, Option } from "commander";
import {
  addText,
  collectionOption,
  define,
  layoutOptions,
  outputOptions,
  positiveInteger,
  readingOptions,
  reportOptions,
  serviceOptions,
  viewOptions,
} from "./options.js";
import { STANDARD_STREAM } from "./terminal/input.js";

const ROLES = ["public", "till", "agent", "steward", "admin"];

const jsonOption = () => new Option("--json", "print the service's reply");

/** Adds a subcommand that prints a short reply. */
const action = (parent: Command, usage: string, description: string, options: Option[] = []) =>
  define(parent, usage, { description, options: [...options, jsonOption(), ...serviceOptions()] });

function addTransfers(program: Command): void {
  define(program, "import [file]", {
    description: "store a file's rows in the master data, as a job",
    options: [
      collectionOption().default("contacts"),
      new Option("--system <name>", "the source system; ids are stored as system:id"),
      new Option("--distinct", "the file holds no duplicates within itself"),
      new Option("--dry-run", "check and match the rows, and store nothing"),
      new Option("--no-wait", "print the job's id once the file is uploaded").conflicts(["output", "strict"]),
      ...readingOptions(),
      new Option("-o, --output <file>", "write each row's result, in the format of the ending; - is standard output"),
      ...viewOptions("full"),
      new Option("--json", "print the job; with -o -, the rows' results"),
      ...reportOptions(),
      ...serviceOptions(),
    ],
    examples: ["import customers.csv --system crm", "import leads.xlsx --dry-run --filter matched -o known.csv"],
  }).action(async (file = STANDARD_STREAM, options) => (await import("./remote/import.js")).importFile(file, options));

  define(program, "export", {
    description: "write every stored record with its entity id",
    options: [
      collectionOption().default("contacts"),
      new Option("--golden", "write one golden record for each entity instead"),
      ...outputOptions(),
      ...serviceOptions(),
    ],
    examples: ["export > contacts.csv", "export --collection suppliers --golden -o suppliers.xlsx"],
  }).action(async (options) => (await import("./remote/export.js")).exportRecords(options));
}

function addReference(program: Command): void {
  const load = () => import("./remote/reference.js");
  const reference = define(program, "reference", {
    description: "load, list and delete reference addresses",
    examples: ["reference load millbrook millbrook.csv --region IL", "reference list", "reference delete millbrook"],
  });
  action(reference, "load <name> [file]", "load address points or ranges, replacing that name's", [
    new Option("--country <code>", "where the addresses are; US unless given"),
    new Option("--city <name>", "for rows that have none"),
    new Option("--region <name>", "for rows that have none"),
    new Option("--postal-code <code>", "for rows that have none"),
    ...layoutOptions(),
  ]).action(async (name, file = STANDARD_STREAM, options) => (await load()).loadSet(name, file, options));
  action(reference, "list", "list the sets").action(async (options) => (await load()).listSets(options));
  action(reference, "delete <name>", "delete a set").action(async (name, options) =>
    (await load()).deleteSet(name, options),
  );
}

function addKnowledgeBases(program: Command): void {
  const load = () => import("./remote/knowledge-bases.js");
  const kb = define(program, "kb", {
    description: "read, edit and publish knowledge bases",
    examples: ["kb get contacts > rules.json", "kb put contacts rules.json", "kb diff contacts", "kb publish contacts"],
  });
  action(kb, "list", "list the knowledge bases").action(async (options) => (await load()).list(options));
  action(kb, "get <name>", "print the draft, or a version, as JSON")
    .addArgument(new Argument("[version]").argParser(positiveInteger))
    .action(async (name, version, options) => (await load()).get(name, version, options));
  action(kb, "put <name> [file]", "save a JSON document as the draft").action(
    async (name, file = STANDARD_STREAM, options) => (await load()).put(name, file, options),
  );
  action(kb, "diff <name>", "list what publishing the draft would change").action(async (name, options) =>
    (await load()).diff(name, options),
  );
  action(kb, "publish <name>", "put the draft in use", [new Option("--note <text>", "kept with the version")]).action(
    async (name, options) => (await load()).publish(name, options),
  );
  action(kb, "versions <name>", "list the published versions").action(async (name, options) =>
    (await load()).versions(name, options),
  );
  action(kb, "rollback <name>", "publish an earlier version again")
    .addArgument(new Argument("<version>").argParser(positiveInteger))
    .action(async (name, version, options) => (await load()).rollBack(name, version, options));
  action(kb, "delete <name>", "delete a knowledge base that nothing uses").action(async (name, options) =>
    (await load()).remove(name, options),
  );
}

function addKeys(program: Command): void {
  const load = () => import("./remote/keys.js");
  const keys = define(program, "keys", {
    description: "create, list and revoke API keys",
    examples: [
      "keys create public --origin https://shop.example.org",
      'keys create till --name "Store 12" --system pos --only contacts',
      "keys revoke key_3f9a61c07be2d845",
    ],
  });
  action(keys, "create", "create a key, and print it this once", [
    new Option("--name <text>", "what the key is for"),
    new Option("--only <collection>", "confine it to a collection; repeatable").argParser(addText),
    new Option("--origin <origin>", "confine it to a web origin; repeatable").argParser(addText),
    new Option("--system <name>", "the source system of all that it stores"),
  ])
    .addArgument(new Argument("<role>", "what it may do").choices(ROLES))
    .action(async (role, options) => (await load()).createKey(role, options));
  action(keys, "list", "list the keys").action(async (options) => (await load()).listKeys(options));
  action(keys, "revoke <id>", "revoke a key").action(async (id, options) => (await load()).revokeKey(id, options));
}

export function addServiceCommands(program: Command): void {
  program.commandsGroup("With a running service (DQ_FIREWALL_URL, DQ_FIREWALL_KEY):");
  for (const add of [addTransfers, addReference, addKnowledgeBases, addKeys]) add(program);
}
