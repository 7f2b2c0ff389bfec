#!/usr/bin/env node
import { Command } from "commander";
import { configFrom } from "../config.js";
import { Problem } from "../problem.js";
import { VERSION } from "../version.js";

const program = new Command("dq-firewall").description("A real-time data-quality firewall.").version(VERSION);

program
  .command("serve")
  .description("serve the API, with settings from the environment")
  .action(async () => (await import("./serve.js")).serve(configFrom(process.env)));

program
  .command("demo")
  .description("serve a generated town and customer list, and print a call to try")
  .action(async () => (await import("./demo.js")).demo(process.env));

await program.parseAsync().catch((error) => {
  console.error(error instanceof Problem ? `dq-firewall: ${error.message}` : error);
  process.exit(1);
});
