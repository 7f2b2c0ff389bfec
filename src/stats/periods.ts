const MINUTE_S = 60;
const HOUR_S = 60 * MINUTE_S;
const DAY_S = 24 * HOUR_S;

/** Every count is saved at each grain. */
export const GRAINS = [
  { seconds: MINUTE_S, keptSeconds: 2 * HOUR_S },
  { seconds: HOUR_S, keptSeconds: 2 * DAY_S },
  { seconds: DAY_S, keptSeconds: 31 * DAY_S },
];

export const PERIODS = {
  hour: { grain: MINUTE_S, steps: 60 },
  day: { grain: HOUR_S, steps: 24 },
  week: { grain: DAY_S, steps: 7 },
  month: { grain: DAY_S, steps: 30 },
};
export type Period = keyof typeof PERIODS;

export const secondsOf = (time: Date) => Math.floor(time.getTime() / 1000);

export const startOf = (time: Date, grain: number) => Math.floor(secondsOf(time) / grain) * grain;

/** The starts of a period's steps. The last is the one under way. */
export function stepsOf(period: Period, now: Date): number[] {
  const { grain, steps } = PERIODS[period];
  return Array.from({ length: steps }, (_, i) => startOf(now, grain) - (steps - 1 - i) * grain);
}
