import { recordNameOf } from "./field-names.js";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const CONTROLS =
  "select, textarea, input:not([type=checkbox], [type=radio], [type=password], [type=file], [type=submit], [type=button])";
/** Pages often hide these behind a control of their own, and the rest of an address depends on them. */
const COUNTS_WHEN_HIDDEN = /\b(country|region)$/;

export const isVisible = (element: Element) => element.getClientRects().length > 0;

export function nameOf(element: Element): string | undefined {
  if (!element.matches(CONTROLS) || element.matches(":disabled") || element.closest("[data-dq-off]")) return undefined;
  const { name, id, type, dataset } = element as Control;
  const hints = { name: name || id, type, autocomplete: element.getAttribute("autocomplete") ?? "" };
  const found = dataset.dqField ?? recordNameOf(hints);
  return found && (isVisible(element) || COUNTS_WHEN_HIDDEN.test(found)) ? found : undefined;
}

/** Looked up afresh each time, since a page may add, hide or replace its fields. The first of a name counts. */
export function controlsOf(form: HTMLFormElement): Map<string, Control> {
  const controls = new Map<string, Control>();
  for (const element of form.elements) {
    const name = nameOf(element);
    if (name && !controls.has(name)) controls.set(name, element as Control);
  }
  return controls;
}

export function textOf(control: Control): string {
  if (!(control instanceof HTMLSelectElement) || /^[a-z]{0,3}$/i.test(control.value)) return control.value;
  // Any other value may be the shop's own id for a state or country.
  return control.selectedOptions[0]?.text ?? "";
}

function write(control: Control, text: string): void {
  const isWanted = (shown: string) => shown.toLowerCase() === text.toLowerCase();
  const value =
    control instanceof HTMLSelectElement
      ? [...control.options].find((option) => isWanted(option.value) || isWanted(option.text))?.value
      : text;
  if (value === undefined || value === control.value) return;
  // React watches the element's own `value`, and would take an event after setting that for no change.
  Reflect.set(Object.getPrototypeOf(control), "value", value, control);
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Fills in fields as if the customer had typed. */
export function fill(form: HTMLFormElement, values: Record<string, string>): void {
  for (const [name, text] of Object.entries(values)) {
    const control = controlsOf(form).get(name);
    if (!control) continue;
    // "Repeat your email" must go on agreeing.
    const repeats = ([...form.elements] as Control[]).filter(
      (other) => name.endsWith("email") && nameOf(other) === name && other.value === control.value,
    );
    for (const target of [control, ...repeats]) write(target, text);
  }
}
