import { defineTask } from "../../threads/pool.js";
import { type ReferenceFileOptions, readReferenceFile } from "./read-reference-file.js";

export default defineTask(
  "reference/file/compile-task",
  (options: ReferenceFileOptions, file: { name: string; path: string }) =>
    readReferenceFile(file.name, file.path, options),
);
