import { controlsOf, fill } from "./controls.js";
import { announce, create, newId, placeAfter, setAttributes } from "./dom.js";
import { type Suggestion, suggest } from "./service.js";
import { fillIn, ownText, type Settings } from "./settings.js";

const LEAST_CHARACTERS = 3;
const PAUSE_MS = 120;
const NONE = -1;

/** Makes a street input a combobox of reference addresses (WAI-ARIA APG, "Editable Combobox With List Autocomplete"). */
export class TypeAhead {
  private readonly list: HTMLElement;
  private suggestions: Suggestion[] = [];
  private active = NONE;
  private timer: number | undefined;

  /** `prefix` is that of the input's group, such as `shipping.`. */
  constructor(
    private readonly input: HTMLInputElement,
    private readonly prefix: string,
    private readonly settings: Settings,
    signal: AbortSignal,
  ) {
    const id = newId();
    this.list = create("div", { id, class: "dq-list", role: "listbox", "aria-label": ownText(settings, "addresses") });
    setAttributes(input, { role: "combobox", "aria-autocomplete": "list" });
    this.close();
    input.addEventListener("input", (event) => this.typed(event), { signal });
    input.addEventListener("keydown", (event) => this.pressed(event), { signal });
    input.addEventListener("blur", () => this.close(), { signal });
    signal.addEventListener("abort", () => {
      this.close();
      setAttributes(input, { role: null, "aria-autocomplete": null, "aria-expanded": null });
    });
    // The input keeps the focus, or the list would close before the click.
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  private typed(event: Event): void {
    clearTimeout(this.timer);
    const text = this.input.value;
    // The browser's autofill and the widget's own filling have no `inputType`.
    if (!(event as InputEvent).inputType || text.trim().length < LEAST_CHARACTERS) {
      this.close();
      return;
    }
    this.activate(NONE);
    const timer = window.setTimeout(async () => {
      const suggestions = await suggest(this.settings, text);
      if (this.timer === timer) this.open(suggestions);
    }, PAUSE_MS);
    this.timer = timer;
  }

  private pressed(event: KeyboardEvent): void {
    const { length } = this.suggestions;
    const chosen = this.suggestions[this.active];
    if (length === 0 || event.isComposing) return;
    if (event.key === "ArrowDown") this.activate((this.active + 1) % length);
    else if (event.key === "ArrowUp") this.activate((this.active > 0 ? this.active : length) - 1);
    else if (event.key === "Enter" && chosen) this.pick(chosen);
    else if (event.key === "Escape") this.close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private open(suggestions: Suggestion[]): void {
    if (suggestions.length === 0) {
      this.close();
      return;
    }
    const { input, list } = this;
    const options = suggestions.map((suggestion) => {
      const option = create("div", { id: newId(), role: "option" }, suggestion.label);
      option.addEventListener("click", () => this.pick(suggestion));
      return option;
    });
    this.suggestions = suggestions;
    list.replaceChildren(...options);
    placeAfter(input, list);
    this.activate(NONE);
    setAttributes(input, { "aria-expanded": "true", "aria-controls": list.id });
    announce(fillIn(ownText(this.settings, "addressCount"), { count: suggestions.length }));

    // The list's containing block may be any ancestor, so it is placed by where it lands.
    list.style.translate = "none";
    const [from, to] = [list.getBoundingClientRect(), input.getBoundingClientRect()];
    list.style.translate = `${to.left - from.left}px ${to.bottom - from.top}px`;
    list.style.width = `${to.width}px`;
  }

  private close(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.suggestions = [];
    this.activate(NONE);
    this.list.remove();
    setAttributes(this.input, { "aria-expanded": "false", "aria-controls": null });
  }

  private activate(index: number): void {
    this.active = index;
    const options = [...this.list.children];
    for (const [at, option] of options.entries()) setAttributes(option, { "aria-selected": `${at === index}` });
    setAttributes(this.input, { "aria-activedescendant": options[index]?.id ?? null });
    options[index]?.scrollIntoView({ block: "nearest" });
  }

  private pick({ label, values }: Suggestion): void {
    const { input, prefix } = this;
    if (!input.form) return;
    const controls = controlsOf(input.form);
    const hasPlaceFields = controls.has(`${prefix}city`) || controls.has(`${prefix}postalCode`);
    const parts = Object.entries(hasPlaceFields ? values : { address: label });
    fill(input.form, Object.fromEntries(parts.map(([field, text]) => [prefix + field, text])));
    this.close();
  }
}
