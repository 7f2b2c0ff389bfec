import { compile, type JSONSchema } from "json-schema-to-typescript";

type Content = Record<string, { schema?: JSONSchema }>;
type Parameter = { name: string; in: string; required?: boolean; schema: JSONSchema };
type Operation = {
  summary?: string;
  parameters?: Parameter[];
  requestBody?: { required?: boolean; content: Content };
  responses: Record<string, { content?: Content }>;
};
type Document = {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, JSONSchema> };
};

const BANNER = "// Generated from openapi.json by `npm run openapi`.";
const PROBLEM_TYPE = "application/problem+json";
/** TypeScript's own `Record` must stay in reach. */
const RENAMED = new Map([["Record", "FlatRecord"]]);

const mapValues = <From, To>(members: Record<string, From>, change: (value: From, name: string) => To) =>
  Object.fromEntries(Object.entries(members).map(([name, value]) => [name, change(value, name)]));

const typeNameOf = (schemaName: string) => RENAMED.get(schemaName) ?? schemaName;

function objectOf(properties: Record<string, JSONSchema>, required = Object.keys(properties)): JSONSchema {
  return { type: "object", properties, required };
}

const contentOf = (content: Content) => objectOf(mapValues(content, ({ schema = {} }) => schema));

function parametersOf(parameters: Parameter[]): JSONSchema {
  const isRequired = (parameter: Parameter) => parameter.required ?? false;
  const places = [...new Set(parameters.map((parameter) => parameter.in))].map((place) => {
    const here = parameters.filter((parameter) => parameter.in === place);
    const properties = Object.fromEntries(here.map(({ name, schema }) => [name, schema]));
    const required = here.filter(isRequired).map(({ name }) => name);
    return [place, objectOf(properties, required)];
  });
  const requiredPlaces = parameters.filter(isRequired).map((parameter) => parameter.in);
  return objectOf(Object.fromEntries(places), requiredPlaces);
}

function responseOf({ content }: Operation["responses"][string]): JSONSchema {
  if (content?.[PROBLEM_TYPE]) return { tsType: "Refusal" };
  return objectOf(content ? { content: contentOf(content) } : {});
}

function operationOf({ summary, parameters = [], requestBody, responses }: Operation): JSONSchema {
  const members = {
    ...(parameters.length > 0 && { parameters: parametersOf(parameters) }),
    ...(requestBody && { requestBody: objectOf({ content: contentOf(requestBody.content) }) }),
    responses: objectOf(mapValues(responses, responseOf)),
  };
  const required = Object.keys(members).filter((name) => name !== "requestBody" || requestBody?.required);
  return { ...objectOf(members, required), description: summary };
}

/** Names references and files, which the compiler would otherwise inline or take for strings. */
function withTypeNames(_key: string, value: JSONSchema | null): unknown {
  if (typeof value?.$ref === "string") return { tsType: typeNameOf(value.$ref.replace(/.*\//, "")) };
  return value?.format === "binary" ? { tsType: "Blob" } : value;
}

/** The document's schemas as types, and its routes as `Paths`, in the shape that openapi-fetch reads. */
export async function apiTypesOf(openApiJson: string): Promise<string> {
  const { paths, components }: Document = JSON.parse(openApiJson, withTypeNames);
  const schemas = {
    ...components.schemas,
    Refusal: objectOf({ content: objectOf({ [PROBLEM_TYPE]: { tsType: "Problem" } }) }),
    Paths: objectOf(mapValues(paths, (path) => objectOf(mapValues(path, operationOf)))),
  };
  const options = { bannerComment: "", additionalProperties: false, ignoreMinAndMaxItems: true };
  const declarations = await Promise.all(
    Object.entries(schemas).map(([name, schema]) => compile(schema, typeNameOf(name), options)),
  );
  // A status is a number to openapi-fetch.
  return [BANNER, ...declarations].join("\n").replace(/^( +)"(\d{3})":/gm, "$1$2:");
}
