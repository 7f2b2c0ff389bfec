import { StagedFile } from "../../batch/staged-file.js";
import type { Engine } from "../../check/engine.js";
import { Problem } from "../../problem.js";
import { Pool, type Task } from "../../threads/pool.js";
import { CommandError, EXIT } from "../exit.js";
import type { FileOptions } from "../options.js";
import { formatOfInput, nameOfInput, openInput } from "../terminal/input.js";
import { counted, say } from "../terminal/messages.js";
import { type Output, openOutput } from "../terminal/output.js";
import { progressOf } from "../terminal/progress.js";
import { engineOf } from "./engine-of.js";

/** Fewer rows are done before a worker thread has loaded its lexicons. */
const LEAST_ROWS_FOR_THREADS = 10_000;

export type Paths = [string, ...string[]];
export type InputFile = { name: string; staged: StagedFile };
export type Workspace = { engine: Engine; pool: Pool; files: [InputFile, ...InputFile[]]; output: Output };

class ThisThread extends Pool {
  override async run<Context extends object, Input, Result>(
    task: Task<Context, Input, Result>,
    context: Context,
    input: Input,
  ): Promise<Result> {
    return task.run(context, input);
  }
}

export const rowsIn = (files: InputFile[]) => files.reduce((rows, { staged }) => rows + staged.facts.rows, 0);

/** A file's slices as the tasks take them, with a progress bar. */
export async function* batchesOf({ staged }: InputFile, step: string) {
  const { rows, dateOrder } = staged.facts;
  const show = progressOf(step);
  for await (const { firstRow, bytes } of staged.slices()) {
    show(firstRow / rows);
    yield { bytes, dateOrder };
  }
}

async function stage(path: string, { cleaner }: Engine, options: FileOptions): Promise<InputFile> {
  const name = nameOfInput(path);
  const { charset, delimiter, sheet, headerRow, idColumn, dateOrder } = options;
  const { bindingOf, derivedFields } = cleaner;
  const reading = { charset, delimiter, sheet, headerRow, idColumn, dateOrder, bindingOf, derivedFields };
  const staged = await StagedFile.of(await openInput(path), { ...reading, format: formatOfInput(path) }).catch(
    (error) => {
      throw error instanceof Problem ? new CommandError(`${name}: ${error.message}`) : error;
    },
  );
  const { notes, unreadable, columns } = staged.facts;
  for (const note of notes) say(`${name}: ${note}`);
  if (options.kind !== "generic" && columns.length > 0 && columns.every(({ role }) => role !== "checked")) {
    say(`${name}: No column has a name that is known. Say what they hold with --map COLUMN=FIELD.`);
  }
  if (unreadable > 0) say(`${name}: ${counted(unreadable, "row")} had an error, which the result gives in place.`);
  if (unreadable > 0 && options.strict) process.exitCode = EXIT.notAccepted;
  return { name, staged };
}

/** Reads the files to their ends, and lends `work` all that it needs. Nothing on disk outlives it. */
export async function inWorkspace(
  [first, ...more]: Paths,
  options: FileOptions,
  work: (workspace: Workspace) => Promise<void>,
): Promise<void> {
  const output = await openOutput(options);
  const engine = await engineOf(options);
  const files: Workspace["files"] = [await stage(first, engine, options)];
  for (const path of more) files.push(await stage(path, engine, options));
  const pool = rowsIn(files) < LEAST_ROWS_FOR_THREADS ? new ThisThread() : new Pool();
  try {
    await work({ engine, pool, files, output });
  } finally {
    await Promise.all([pool.close(), ...files.map(({ staged }) => staged.close())]);
  }
}
