import { type Random, seeded } from "../match/training/random.js";
import type { Api } from "./api.js";
import { type Operation, type Schema, schemaAt } from "./openapi.js";

/** What exists in the service, so that requests get past "not found". */
export type World = {
  records: object[];
  /** Values for a parameter or member, by its name; for `{id}` and `{name}`, by the path segment before them. */
  known: Map<string, unknown[]>;
};

const ODD_TEXTS = [
  ...[
    "",
    " ",
    "0",
    "-1",
    "1e400",
    "2147483648",
    "99999999999999999999",
    "9999999999.9999999999",
    "a.b",
    "%",
    "a/b",
    "\\",
  ],
  ...[
    "__proto__",
    "constructor",
    "toString",
    "a\0b",
    "\ud800",
    "\n",
    "'; --",
    '"',
    "=1+1",
    "{a,b}",
    "(a+)+$",
    "[",
    "*",
  ],
  ...["Zoë 田中 😀", "\u202e", "x".repeat(300), "1 a ".repeat(500), "name", "email", "taxId", "shipping.city", "tier"],
  ...["E2147483647", "D9999999999", "new", "keep", "US", "utf-16", ";"],
];
const ODD_TIMES = [
  "2024-02-29T12:00:00Z",
  "1900-01-01T00:00:00+23:59",
  "0000-01-01T00:00:00+23:59",
  "9999-12-31T23:59:59.999999-23:59",
];
const ODD_NUMBERS = [0, 1, 1, 2, 3, 10, -1, 2 ** 31, Number.MAX_SAFE_INTEGER];
const WRONG_VALUES = [null, true, 1.5, 1e308, [], {}, [[]], { a: { b: null } }, "text"];
const MOST_LEVELS = 8;
/** One in so many. */
const ODDS = { wrongValue: 60, unknownValue: 5, optionalMember: 3, tornFile: 5 };

const csvCell = (value: unknown) => `"${String(value ?? "").replaceAll('"', '""')}"`;

/** Makes requests from the OpenAPI document: mostly valid, with awkward values, and now and then of the wrong shape. */
export class RequestGenerator {
  private readonly random: Random;

  constructor(
    seed: number,
    private readonly world: World,
  ) {
    this.random = seeded(seed);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.random(items.length)] as Item;
  }

  request({ method, path, parameters = [], requestBody, responses }: Operation): Parameters<Api["send"]> {
    let filled = path;
    const query = new URLSearchParams();
    const headers: Record<string, string> = { accept: this.pick(Object.keys(responses[200]?.content ?? { "*/*": 0 })) };
    for (const { name, in: place, required, schema } of parameters) {
      if (!required && !this.oneIn(ODDS.optionalMember + 2)) continue;
      const [, owner = name] = new RegExp(`([\\w-]+)/\\{${name}\\}`).exec(path) ?? [];
      const value = this.value(schema, place === "path" ? owner : name);
      const text = (typeof value === "string" ? value : JSON.stringify(value)).toWellFormed();
      if (place === "path") filled = filled.replace(`{${name}}`, encodeURIComponent(text) || "-");
      else if (place === "query") query.set(name, text);
      else headers[name] = encodeURIComponent(text);
    }
    const [type, content] = this.pick(Object.entries(requestBody?.content ?? {})) ?? [];
    if (!type || !content) return [method, `${filled}?${query}`, undefined, headers];
    const isFile = content.schema.type === "string";
    const body = isFile ? this.file(type) : JSON.stringify(this.value(content.schema, "body"));
    return [method, `${filled}?${query}`, body, { ...headers, "content-type": type }];
  }

  private oneIn(chances: number): boolean {
    return this.random(chances) === 0;
  }

  private some<Item>(make: () => Item, fewest = 0, most = 3): Item[] {
    return Array.from({ length: Math.min(most, fewest + this.random(3)) }, make);
  }

  private record(): Record<string, unknown> {
    const fields = Object.entries(this.pick(this.world.records)).filter(() => !this.oneIn(ODDS.unknownValue));
    const odd = () => this.pick([...ODD_TEXTS, null, 5401, true]);
    return Object.fromEntries([...fields, ...this.some(() => [this.pick(ODD_TEXTS), odd()])]);
  }

  private file(type: string): string {
    const rows = this.some(() => ({ id: this.value({ type: "string" }, "records"), ...this.record() }), 1);
    const table = [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)];
    const whole = type.endsWith("/json")
      ? JSON.stringify(rows)
      : (type.includes("json") ? rows.map((row) => JSON.stringify(row)) : table.map((row) => row.map(csvCell))).join(
          "\n",
        );
    return this.oneIn(ODDS.tornFile) ? whole.slice(0, this.random(whole.length)) : whole;
  }

  private value(schema: Schema, name: string, level = 0): unknown {
    if (level > MOST_LEVELS || this.oneIn(ODDS.wrongValue)) return this.pick(WRONG_VALUES);
    if (schema.$ref?.endsWith("/Record")) return this.record();
    const choices = schema.$ref ? [schemaAt(schema.$ref)] : (schema.anyOf ?? schema.oneOf ?? schema.allOf?.slice(0, 1));
    if (choices) return this.value(this.pick(choices), name, level);
    if (schema.enum) return this.pick(schema.enum);
    const type = this.pick([schema.type].flat());
    if (type === "object") return this.object(schema, name, level + 1);
    if (type === "array")
      return this.some(() => this.value(schema.items ?? {}, name, level + 1), schema.minItems, schema.maxItems);
    if (type === "null") return null;
    if (type === "boolean") return this.oneIn(2);
    if (type !== "integer" && type !== "number") return this.text(schema, name);
    const { minimum = -Infinity, maximum = Infinity } = schema;
    return Math.min(
      maximum,
      Math.max(minimum, this.pick(type === "number" ? [0.5, 0.99, ...ODD_NUMBERS] : ODD_NUMBERS)),
    );
  }

  private object({ properties = {}, required = [], additionalProperties }: Schema, name: string, level: number) {
    const members = Object.entries(properties).filter(
      ([key]) => required.includes(key) || this.oneIn(ODDS.optionalMember),
    );
    if (typeof additionalProperties === "object")
      members.push(...this.some((): [string, Schema] => [String(this.text({}, name)), additionalProperties]));
    return Object.fromEntries(members.map(([key, member]) => [key, this.value(member, key, level)]));
  }

  private text({ pattern = "", format, example }: Schema, name: string): unknown {
    const known = this.world.known.get(name) ?? (example === undefined ? undefined : [example]);
    if (known && !this.oneIn(ODDS.unknownValue)) return this.pick(known);
    if (format === "date-time") return this.pick(ODD_TIMES);
    if (format === "date") return this.pick(ODD_TIMES).slice(0, "yyyy-mm-dd".length);
    const fitting = ODD_TEXTS.filter((text) => new RegExp(pattern, "u").test(text));
    return this.pick(fitting.length > 0 ? fitting : ODD_TEXTS);
  }
}
