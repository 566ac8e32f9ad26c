export interface Target {
  readonly atLeast?: number;
  readonly atMost?: number;
}

/** In milliseconds, at 60 frames a second. */
export const ONE_FRAME: Target = { atMost: 16 };

export function heading(title: string): void {
  console.log(`\n${title}`);
}

/** Prints one measured figure. A missed target fails the run. */
export function report(name: string, value: number, unit: string, { atLeast, atMost }: Target = {}): void {
  const isMet = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const bound =
    atLeast === undefined ? (atMost === undefined ? '' : `at most ${round(atMost)}`) : `at least ${round(atLeast)}`;
  const verdict = bound && `${isMet ? 'ok  ' : 'MISS'} ${bound}`;
  console.log(`  ${name.padEnd(52)}${round(value).padStart(9)} ${unit.padEnd(6)}${verdict}`.trimEnd());
  if (!isMet) process.exitCode = 1;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

function round(value: number): string {
  return Number.isInteger(value) ? String(value) : value.toFixed(2);
}

/** `share` is from 0 to 1. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
}
