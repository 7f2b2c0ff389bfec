// Measures the spelling look-up in a closed domain of 100,000 generated values: npx tsx load-tests/spelling.ts
import { CompiledDomain } from "../src/knowledge/domain.js";
import { seeded } from "../src/match/training/random.js";

const VALUES = 100_000;
const SLIPS = 3000;

const random = seeded(1);
const pick = (choices: string | string[]) => choices[random(choices.length)] ?? "";
const times = (count: number, make: () => string) => Array.from({ length: count }, make);
const syllable = () => pick("bcdfghklmnprstvwz") + pick("aeiou") + pick(["", "", "", "n", "r", "s"]);
const word = (syllables: number) => times(syllables, syllable).join("");
const FEW_SYLLABLES = times(25, syllable);
const FEW_WORDS = times(300, () => word(3));

const LISTS = {
  words: () => word(3 + random(3)),
  "near-identical words": () => times(4 + random(2), () => pick(FEW_SYLLABLES)).join(""),
  "company names": () =>
    `${pick(FEW_WORDS)} ${pick(FEW_WORDS)} ${pick(["holdings limited", "trading company", "inc"])}`,
  codes: () => `sku-${random(10 * VALUES)}`,
};

function slipIn(value: string): string {
  const at = random(value.length - 1);
  const [first, second] = [value.charAt(at), value.charAt(at + 1)];
  return value.slice(0, at) + pick([second, pick("aeiounst") + second, second + first]) + value.slice(at + 2);
}

function cpuMs(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function measure(generate: () => string) {
  const known = new Set<string>();
  while (known.size < VALUES) known.add(generate());
  const values = [...known];
  const domain = new CompiledDomain("bench", { closed: true, values: values.map((value) => ({ value })) });
  const slips = times(SLIPS, () => pick(values))
    .map((meant) => ({ meant, typed: slipIn(meant) }))
    .filter(({ typed }) => !known.has(typed));

  const indexMs = cpuMs(() => domain.apply("?"));
  let [corrected, wrong] = [0, 0];
  const totalMs = cpuMs(() => {
    for (const { meant, typed } of slips) {
      const { status, output } = domain.apply(typed);
      if (status === "corrected" && output === meant) corrected += 1;
      else if (status === "corrected") wrong += 1;
    }
  });
  const lookUpMs = Number((totalMs / slips.length).toFixed(3));
  return { indexMs: Math.round(indexMs), lookUpMs, slips: slips.length, corrected, wrong };
}

console.table(Object.fromEntries(Object.entries(LISTS).map(([name, generate]) => [name, measure(generate)])));
