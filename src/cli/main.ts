#!/usr/bin/env node
import { Command } from "commander";
import { VERSION } from "../version.js";
import { addBackupCommands } from "./backup-commands.js";
import { EXIT, EXIT_CODES_HELP, exitWith } from "./exit.js";
import { addFileCommands } from "./file-commands.js";
import { addServiceCommands } from "./service-commands.js";
import { showStatus } from "./terminal/messages.js";

// Each action imports what it needs, so that no command waits for another's modules.
const program = new Command("dq-firewall")
  .description("A real-time data-quality firewall. Each command's --help has examples.")
  .version(VERSION)
  .helpCommand(false)
  .addHelpText("after", EXIT_CODES_HELP)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.usage));

program.commandsGroup("The service:");

program
  .command("serve")
  .description("serve the API, with settings from the environment")
  .action(async () => {
    const [{ serve }, { configFrom }] = await Promise.all([import("./serve.js"), import("../config.js")]);
    await serve(configFrom(process.env));
  });

program
  .command("demo")
  .description("serve a generated town and customer list, and print a call to try")
  .action(async () => (await import("./demo.js")).demo(process.env));

addBackupCommands(program);
addFileCommands(program);
addServiceCommands(program);

process.stdout.on("error", exitWith);
await program.parseAsync().catch(exitWith);
showStatus("");
