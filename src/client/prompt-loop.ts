import type { CheckRequest, CheckResult, FlatRecord, Prompt } from "../../openapi/types.js";

/** An option's id, such as `keep`; or values for the record, which is how a `provide` prompt is answered. */
export type Answer = string | FlatRecord;
export type Ask = (prompt: Prompt, result: CheckResult) => Answer | Promise<Answer>;

/** Far more than any record raises. It ends a loop whose answers never fit. */
const MOST_QUESTIONS = 20;

/** Asks one prompt at a time, since an answer may settle the others. The returned `request` is ready to store. */
export async function settle<Request extends CheckRequest>(
  check: (request: CheckRequest) => Promise<CheckResult>,
  first: Request,
  ask: Ask,
): Promise<{ request: Request; result: CheckResult }> {
  let request = first;
  for (let asked = 0; ; asked += 1) {
    const { record, answers, id, system, phonetic } = request;
    const result = await check({ record, answers, id, system, phonetic });
    const [prompt] = result.prompts;
    if (!prompt || asked === MOST_QUESTIONS) return { request, result };
    const answer = await ask(prompt, result);
    request =
      typeof answer === "string"
        ? { ...request, answers: { ...answers, [prompt.id]: answer } }
        : { ...request, record: { ...record, ...answer } };
  }
}
