import { Ajv2020 } from "ajv/dist/2020.js";
import type { Role } from "../access/grant.js";
import { openApiDocument } from "../http/app.js";
import type { Reply } from "./api.js";

/** The part of JSON Schema that the document uses. */
export type Schema = {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  example?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  pattern?: string;
  format?: string;
};

type Content = { content?: Record<string, { schema: Schema }> };

export type Operation = {
  operationId: string;
  method: string;
  path: string;
  "x-role"?: Role;
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Content;
  responses: Record<string, Content>;
};

const { paths, components } = openApiDocument() as unknown as {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
};

export const OPERATIONS: Operation[] = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
);

export const schemaAt = (reference: string): Schema => components.schemas[reference.split("/").at(-1) ?? ""] ?? {};

const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false });
ajv.addSchema({ components }, "document");
const validators = new Map<Schema, ReturnType<typeof ajv.compile>>();

function misfitOf(schema: Schema, value: unknown): string | undefined {
  const validate =
    validators.get(schema) ?? ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"document#/')));
  validators.set(schema, validate);
  return validate(value) ? undefined : ajv.errorsText(validate.errors);
}

/** How a reply departs from what the document promises, if it does. */
export function departureOf({ responses }: Operation, { status, headers, text, json }: Reply): string | undefined {
  const promised = responses[status];
  if (!promised) return `the status ${status} is not documented`;
  if (!promised.content) return text === "" ? undefined : "no body is documented";
  const [type = ""] = (headers.get("content-type") ?? "").split(";");
  const schema = promised.content[type]?.schema;
  if (!schema) return `the type ${type} is not documented`;
  if (json !== undefined) return misfitOf(schema, json);
  if (type !== "application/x-ndjson") return undefined;
  return text
    .split("\n")
    .map((line) => line && misfitOf(schema, JSON.parse(line)))
    .find(Boolean);
}
