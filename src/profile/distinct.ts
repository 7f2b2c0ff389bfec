import { hashText, mix } from "../match/text/span.js";

// HyperLogLog (Flajolet et al., 2007). 2^14 registers give a standard error of 0.8%.
const INDEX_BITS = 14;
const REGISTERS = 2 ** INDEX_BITS;
const BIAS = 0.7213 / (1 + 1.079 / REGISTERS);
const LINEAR_COUNTING_UP_TO = 2.5 * REGISTERS;

export type Sketch = Uint8Array;

export function createSketch(): Sketch {
  return new Uint8Array(REGISTERS);
}

export function addToSketch(sketch: Sketch, value: string): void {
  const hash = mix(hashText(value), value.length);
  const register = hash & (REGISTERS - 1);
  sketch[register] = Math.max(sketch[register] ?? 0, Math.clz32(hash | (REGISTERS - 1)) + 1);
}

export function mergeSketches(into: Sketch, from: Sketch): void {
  for (let register = 0; register < REGISTERS; register += 1) {
    into[register] = Math.max(into[register] ?? 0, from[register] ?? 0);
  }
}

export function estimateDistinct(sketch: Sketch): number {
  const estimate = (BIAS * REGISTERS ** 2) / sketch.reduce((sum, rank) => sum + 2 ** -rank, 0);
  const unused = sketch.filter((rank) => rank === 0).length;
  const isSmall = estimate <= LINEAR_COUNTING_UP_TO && unused > 0;
  return Math.round(isSmall ? REGISTERS * Math.log(REGISTERS / unused) : estimate);
}
