import { mappingFault } from "../../check/binding.js";
import { Engine } from "../../check/engine.js";
import { indexingOf } from "../../check/indexing.js";
import { CollectionSettings } from "../../collections/settings.js";
import { PUBLISHED_CONTACTS } from "../../knowledge/built-in.js";
import { compileKnowledge, type PublishedKnowledge } from "../../knowledge/compile.js";
import { parentOf } from "../../knowledge/inherit.js";
import { builtInModel } from "../../match/model.js";
import type { ReferenceSet } from "../../reference/reference-set.js";
import { CommandError, EXIT } from "../exit.js";
import type { RuleOptions } from "../options.js";
import { openInput, readJson } from "../terminal/input.js";
import { say } from "../terminal/messages.js";

async function knowledgeIn(path: string): Promise<PublishedKnowledge> {
  const { parseDocument, resolveDocument } = await import("../../knowledge/validate.js");
  const own = parseDocument(await readJson(path));
  const parent = parentOf(own)?.name ?? PUBLISHED_CONTACTS.name;
  if (parent !== PUBLISHED_CONTACTS.name) {
    throw new CommandError(`${path} extends ${parent}, which only a service holds.`);
  }
  return { name: path, version: 1, document: resolveDocument(own, PUBLISHED_CONTACTS.document) };
}

async function referenceIn(path: string, country: string): Promise<ReferenceSet> {
  const { readReferenceFile } = await import("../../reference/file/read-reference-file.js");
  const { set, report } = await readReferenceFile(path, await openInput(path), { country });
  for (const { count, message } of report.skipped) say(`${path}: ${count} skipped. ${message}`);
  return set;
}

/** The engine of a collection with these settings and no records. */
export async function engineOf({ country, kind, map = [], kb, reference }: RuleOptions): Promise<Engine> {
  const { data: settings, error } = CollectionSettings.safeParse({ country, kind, fields: Object.fromEntries(map) });
  if (error) throw new CommandError(`--country ${error.issues[0]?.message}.`, EXIT.usage);
  const cleaning = { settings, knowledge: kb ? await knowledgeIn(kb) : PUBLISHED_CONTACTS };
  for (const [column, target] of map) {
    const fault = mappingFault(target, compileKnowledge(cleaning.knowledge));
    if (fault) throw new CommandError(`--map ${column}: ${fault}`, EXIT.usage);
  }
  return Engine.of({
    cleaning,
    generation: 0,
    indexing: indexingOf(cleaning),
    model: builtInModel(kind),
    modelVersion: 0,
    reference: reference ? [await referenceIn(reference, settings.country)] : [],
  });
}
