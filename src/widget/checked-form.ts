import type { CheckResult } from "../../openapi/types.js";
import { type Control, controlsOf, fill, isVisible, textOf } from "./controls.js";
import { announce, clickEnded, create } from "./dom.js";
import { type Finding, findingsOf, type Option } from "./findings.js";
import { type Notice, showNotice } from "./notice.js";
import { check } from "./service.js";
import type { Settings } from "./settings.js";

/** An answer holds for as long as its fields read as they did once it was applied. */
type Answer = { finding: Finding; option: Option; texts?: string };
type Check = { request: string; reply: Promise<CheckResult | undefined>; result?: CheckResult };

const ANSWERS_FIELD = "dq-answers";

const textsOf = ({ finding, option }: Answer, record: Record<string, string>) =>
  JSON.stringify([finding.field, ...Object.keys(option.values)].map((name) => record[name]));

/** One form's questions, its answers, and the hold on its submit. */
export class CheckedForm {
  private answers: Answer[] = [];
  private readonly notices = new Map<Control, Notice>();
  private readonly answersInput = create("input", { type: "hidden", name: ANSWERS_FIELD });
  private latest: Check | undefined;
  private stage: "editing" | "holding" | "releasing" = "editing";
  /** Until then, nothing is said of a field that is still empty. */
  private wasSubmitted = false;

  constructor(
    private readonly form: HTMLFormElement,
    private readonly settings: Settings,
  ) {}

  /** Checks the form as it stands, and shows what is found. */
  async review(): Promise<void> {
    const request = this.request();
    if (!request) return this.show(undefined);
    if (this.latest?.request !== request) this.latest = { request, reply: check(this.settings, request) };
    const asked = this.latest;
    asked.result = await asked.reply;
    await clickEnded();
    if (this.latest !== asked) return;
    // A failure is not remembered, so the service is tried again.
    if (!asked.result) this.latest = undefined;
    this.show(asked.result);
    const detail = { ...JSON.parse(request), result: asked.result };
    this.form.dispatchEvent(new CustomEvent("dq-checked", { bubbles: true, detail }));
  }

  /** Lets a checked form through at once. Any other is held, and sent on unless the customer has something to settle. */
  submit(event: SubmitEvent): void {
    const { submitter } = event;
    const request = this.request();
    if (!request || this.stage === "releasing" || submitter?.hasAttribute("formnovalidate")) return;
    this.wasSubmitted = true;
    const result = this.latest?.request === request ? this.latest.result : undefined;
    if (result && this.stage === "editing") {
      this.show(result);
      if (!this.firstRequired()) return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    if (this.stage === "holding") return;
    this.stage = "holding";
    // A form cannot be submitted from within its own submit event, hence the timer.
    this.review().finally(() => setTimeout(() => this.release(submitter as HTMLButtonElement | null)));
  }

  /** What was said of a value no longer holds once it is being changed. */
  edited(control: Control): void {
    this.notices.get(control)?.remove();
    this.notices.delete(control);
  }

  reset(): void {
    this.answers = [];
    this.wasSubmitted = false;
    this.answersInput.remove();
    this.show(undefined);
  }

  private release(submitter: HTMLButtonElement | null): void {
    const open = this.firstRequired();
    this.stage = "releasing";
    if (open) open.element.focus();
    else this.form.requestSubmit(submitter?.form === this.form ? submitter : null);
    this.stage = "editing";
  }

  private firstRequired(): Notice | undefined {
    const notices = [...controlsOf(this.form).values()].map((control) => this.notices.get(control));
    return notices.find((notice) => notice?.finding.isRequired && isVisible(notice.element));
  }

  private record(): Record<string, string> {
    return Object.fromEntries([...controlsOf(this.form)].map(([name, control]) => [name, textOf(control)]));
  }

  /** The JSON to check, unless the form is empty. It also brings the answers that the form will post up to date. */
  private request(): string | undefined {
    const record = this.record();
    this.answers = this.answers.filter((answer) => answer.texts === textsOf(answer, record));
    const answered = this.answers.filter(({ finding }) => finding.promptId);
    const answers = Object.fromEntries(answered.map(({ finding, option }) => [finding.promptId, option.id]));
    this.answersInput.value = JSON.stringify(answers);
    if (answered.length === 0) this.answersInput.remove();
    else if (!this.answersInput.isConnected) this.form.append(this.answersInput);
    return Object.values(record).some(Boolean) ? JSON.stringify({ record, answers }) : undefined;
  }

  private isDue({ promptId, field, source }: Finding, control: Control): boolean {
    // The customer may have typed on while the service was being asked.
    if (source !== textOf(control) || !isVisible(control)) return false;
    if (source === "" && !this.wasSubmitted) return false;
    // The service itself does not repeat a prompt that was answered.
    return promptId !== undefined || !this.answers.some(({ finding }) => finding.field === field);
  }

  /** One notice a field. A notice that still holds is left alone, since it may have the focus. */
  private show(result: CheckResult | undefined): void {
    const controls = controlsOf(this.form);
    const wanted = new Map<Control, Finding>();
    for (const finding of result ? findingsOf(result, this.settings) : []) {
      const control = controls.get(finding.field);
      if (control && !wanted.has(control) && this.isDue(finding, control)) wanted.set(control, finding);
    }
    for (const [control, { finding, element }] of this.notices) {
      if (element.isConnected && JSON.stringify(wanted.get(control)) === JSON.stringify(finding))
        wanted.delete(control);
      else this.dismiss(control);
    }
    for (const [control, finding] of wanted) {
      const notice = showNotice(control, finding, (option) => this.choose(control, finding, option));
      this.notices.set(control, notice);
    }
    if (wanted.size > 0) announce([...wanted.values()].map(({ text }) => text).join(" "));
  }

  private dismiss(control: Control): void {
    if (this.notices.get(control)?.element.contains(document.activeElement)) control.focus();
    this.edited(control);
  }

  private choose(control: Control, finding: Finding, option: Option): void {
    const earlier = this.answers.filter((answer) => !finding.promptId || answer.finding.promptId !== finding.promptId);
    this.dismiss(control);
    fill(this.form, option.values);
    const record = this.record();
    this.answers = [...earlier, { finding, option }].map((answer) => ({ ...answer, texts: textsOf(answer, record) }));
    this.review();
  }
}
