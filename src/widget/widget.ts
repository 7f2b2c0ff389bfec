import { CheckedForm } from "./checked-form.js";
import { type Control, nameOf } from "./controls.js";
import { listenIn } from "./dom.js";
import { DEFAULTS, type Settings } from "./settings.js";
import { addStyles } from "./styles.js";
import { TypeAhead } from "./type-ahead.js";

declare global {
  var DqFirewall: { start: typeof start };
}

const STREET = /^(\w+\.)?address$/;

const script = document.currentScript as HTMLScriptElement | null;

/** Checks every form that fits the settings, now or later. Returns a function that stops it. */
function start(given: Partial<Settings> & Pick<Settings, "key">): () => void {
  const url = new URL(".", script?.src || location.href).href;
  const settings: Settings = { ...DEFAULTS, url, ...given };
  const forms = new WeakMap<HTMLFormElement, CheckedForm>();
  const stopping = new AbortController();
  const { signal } = stopping;

  // The window hears first, before the page's or a framework's own handlers.
  function on<Type extends keyof WindowEventMap>(
    type: Type,
    handle: (checked: CheckedForm, control: Control, event: WindowEventMap[Type]) => void,
  ): void {
    const listener = (event: WindowEventMap[Type]) => {
      const target = event.target as Control;
      const form = target instanceof HTMLFormElement ? target : target.form;
      if (!form?.matches(settings.form) || form.closest("[data-dq-off]")) return;
      const checked = forms.get(form) ?? new CheckedForm(form, settings);
      forms.set(form, checked);
      handle(checked, target, event);
    };
    addEventListener(type, listener, { capture: true, signal });
  }

  function prepare(control: Control): void {
    const name = nameOf(control);
    if (name && control.form) listenIn(control.form);
    const [isStreet, prefix = ""] = STREET.exec(name ?? "") ?? [];
    // An input with a role has suggestions already: the page's own, or these.
    if (isStreet && control.matches("input:not([list], [role])")) {
      new TypeAhead(control as HTMLInputElement, prefix, settings, signal);
    }
  }

  on("focusin", (_, control) => prepare(control));
  on("focusout", (checked, control) => nameOf(control) && checked.review());
  on("input", (checked, control) => {
    prepare(control);
    checked.edited(control);
  });
  on("submit", (checked, _, event) => checked.submit(event));
  on("reset", (checked) => checked.reset());
  return () => stopping.abort();
}

addStyles();
window.DqFirewall = { start };

if (script?.dataset.key) {
  const { key, timeoutMs, texts = "{}", ...rest } = script.dataset;
  start({ ...rest, key, timeoutMs: Number(timeoutMs) || DEFAULTS.timeoutMs, texts: JSON.parse(texts) });
}
