import { type Command, Option } from "commander";
import { define, serviceOptions } from "./options.js";

export function addBackupCommands(program: Command): void {
  const load = () => import("./backup.js");
  program.commandsGroup("On the database (DATA_DIR or DATABASE_URL):");

  define(program, "backup <file>", {
    description: "write the whole installation to one file; - is standard output",
    options: [new Option("--live", "ask the running service for it, with an admin key"), ...serviceOptions()],
    examples: ["backup monday.dqbackup", "backup monday.dqbackup --live    # while the service runs"],
  }).action(async (file, options, command: Command) => {
    const isLive = options.live || command.getOptionValueSource("url") === "cli";
    await (await load()).backUpTo(file, isLive ? options : undefined);
  });

  define(program, "restore <file>", {
    description: "fill an empty database from a backup; - is standard input",
    options: [new Option("--check", "only read the file through, to see that it is whole")],
    examples: ["restore monday.dqbackup", "restore monday.dqbackup --check"],
  }).action(async (file, options) => (await load()).restoreFrom(file, options));
}
