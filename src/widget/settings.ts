const TEXTS = {
  keep: "Keep what I typed",
  didYouMean: "Did you mean {options}?",
  addresses: "Suggested addresses",
  addressCount: "Suggested addresses: {count}. Use the up and down arrows.",
};

export type Settings = {
  /** A public key. */
  key: string;
  url: string;
  collection: string;
  /** A selector for the forms to check, whenever they appear. */
  form: string;
  /** How long a submit waits for the service. */
  timeoutMs: number;
  /** The widget's own texts by name, and the service's by prompt id or reason code. */
  texts: Record<string, string>;
};

export const DEFAULTS = {
  collection: "contacts",
  form: "form:not([role=search], :has([autocomplete~=current-password]))",
  timeoutMs: 1500,
  texts: {},
};

export function fillIn(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name) => (Object.hasOwn(values, name) ? `${values[name]}` : whole));
}

export const ownText = ({ texts }: Pick<Settings, "texts">, name: keyof typeof TEXTS) => texts[name] ?? TEXTS[name];
