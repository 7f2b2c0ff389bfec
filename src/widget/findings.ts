import type { CheckResult, FieldResult, Prompt } from "../../openapi/types.js";
import { fillIn, ownText, type Settings } from "./settings.js";

export type Option = Prompt["options"][number];

/** Something to put to the customer beside a field. */
export type Finding = {
  /** A prompt's id. A finding about a field alone has none, and the service takes no answer to it. */
  promptId?: string;
  field: string;
  /** What the field held when it was checked. */
  source: string;
  text: string;
  /** The last is always `keep`. */
  options: Option[];
  isInvalid: boolean;
  /** The form waits until it is answered. */
  isRequired: boolean;
};

type Unsourced = Omit<Finding, "source">;
type Texts = Pick<Settings, "texts">;

export const KEEP = "keep";

const keepOption = (settings: Texts): Option => ({ id: KEEP, label: ownText(settings, "keep"), values: {} });
const worded = (template: string, options: Option[]) =>
  fillIn(template, { options: options.map(({ label }) => label).join(" / ") });

function ofPrompt({ id, field, question, options, optional }: Prompt, settings: Texts): Unsourced {
  const offered = options.filter((option) => option.id !== KEEP);
  // One text serves `address.street`, `shipping.address.street` and the follow-up `address.street.2`.
  const [generalId = id] = /[a-z]\w*\.[a-z]\w*(?=(\.\d+)?$)/i.exec(id) ?? [];
  const template = settings.texts[id] ?? settings.texts[generalId];
  const text = template ? worded(template, offered) : question;
  return {
    promptId: id,
    field,
    text,
    options: [...offered, keepOption(settings)],
    isInvalid: false,
    isRequired: !optional,
  };
}

function ofField(field: string, { status, reasons, suggestions }: FieldResult, settings: Texts): Unsourced[] {
  const isInvalid = status === "invalid";
  if (!isInvalid && suggestions.length === 0) return [];
  const offered = suggestions.map((label) => ({ id: `use ${label}`, label, values: { [field]: label } }));
  const sentences = isInvalid ? reasons.map(({ code, message }) => settings.texts[code] ?? message) : [];
  if (offered.length > 0) sentences.push(worded(ownText(settings, "didYouMean"), offered));
  const options = [...offered, keepOption(settings)];
  return [{ field, text: sentences.join(" "), options, isInvalid, isRequired: isInvalid }];
}

/** A field's prompts come before what else is said of it. Corrections are left for the form's server to make. */
export function findingsOf({ prompts, fields }: Pick<CheckResult, "prompts" | "fields">, settings: Texts): Finding[] {
  const findings = [
    ...prompts.map((prompt) => ofPrompt(prompt, settings)),
    ...Object.entries(fields).flatMap(([field, result]) => ofField(field, result, settings)),
  ];
  return findings.map((finding) => ({ ...finding, source: `${fields[finding.field]?.source ?? ""}` }));
}
