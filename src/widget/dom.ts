import type { Control } from "./controls.js";

let lastId = 0;

export const newId = () => `dq-${++lastId}`;

export function setAttributes(element: Element, attributes: Record<string, string | null>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** Children that are strings become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** Inside a label, the element would become part of the control's name. */
export const placeAfter = (control: Control, element: Element) => (control.closest("label") ?? control).after(element);

const liveRegion = create("div", { class: "dq-unseen", role: "status" });

/** A screen reader hears only of changes to a region that was already there. Inside the form, a dialog does not mute it. */
export function listenIn(form: HTMLFormElement): void {
  if (liveRegion.parentNode !== form) form.append(liveRegion);
}

export function announce(text: string): void {
  liveRegion.textContent = text;
}

const PRESS_POLL_MS = 30;
/** A menu or a drag may leave a press with no release. */
const MOST_PRESS_POLLS = 30;

/** A page that shifts between press and release loses the click, so changes wait for its end. */
export async function clickEnded(): Promise<void> {
  for (let polls = 0; polls < MOST_PRESS_POLLS && document.documentElement.matches(":active"); polls += 1) {
    await new Promise((resolve) => setTimeout(resolve, PRESS_POLL_MS));
  }
}
