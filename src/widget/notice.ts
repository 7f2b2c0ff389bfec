import type { Control } from "./controls.js";
import { create, newId, placeAfter, setAttributes } from "./dom.js";
import { type Finding, KEEP, type Option } from "./findings.js";

export type Notice = { finding: Finding; element: HTMLElement; remove(): void };

function describe(control: Control, change: (ids: string[]) => string[]): void {
  const ids = change(control.getAttribute("aria-describedby")?.split(" ") ?? []);
  setAttributes(control, { "aria-describedby": ids.join(" ") || null });
}

/** Shows a finding beside its control, or in the place that the page has marked with `data-dq-for`. */
export function showNotice(control: Control, finding: Finding, choose: (option: Option) => void): Notice {
  const id = newId();
  const buttons = finding.options.map((option) => {
    const button = create(
      "button",
      { type: "button", class: option.id === KEEP ? "dq-keep" : "dq-option" },
      option.label,
    );
    button.addEventListener("click", () => choose(option));
    return button;
  });
  const element = create(
    "div",
    {
      class: `dq-notice${finding.isInvalid ? " dq-invalid" : ""}`,
      role: "group",
      "aria-labelledby": id,
      tabindex: "-1",
    },
    create("p", { id, class: "dq-text" }, finding.text),
    create("div", { class: "dq-options" }, ...buttons),
  );
  const place = control.form?.querySelector(`[data-dq-for~="${CSS.escape(control.name)}"]`);
  if (place) place.append(element);
  else placeAfter(control, element);

  const wasInvalid = control.getAttribute("aria-invalid");
  describe(control, (ids) => [...ids, id]);
  if (finding.isInvalid) setAttributes(control, { "aria-invalid": "true" });
  return {
    finding,
    element,
    remove() {
      element.remove();
      describe(control, (ids) => ids.filter((other) => other !== id));
      if (finding.isInvalid) setAttributes(control, { "aria-invalid": wasInvalid });
    },
  };
}
