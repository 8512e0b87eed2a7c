/** What a measurement is given: how thorough to be, and where its figures go. */
export interface Bench {
  /** Only shows that the benchmark runs. Its figures mean nothing. */
  readonly quick: boolean;
  /** A folder of real `.ber` files for the solver. */
  readonly maps: string | undefined;
  /** The scenes to measure, once each, while working on them. */
  readonly only: readonly string[] | undefined;
  readonly report: (name: string, value: number) => void;
}

export function percentile(values: readonly number[], share: number) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

export const median = (values: readonly number[]) => percentile(values, 0.5);
export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export async function repeat<Value>(times: number, measure: (round: number) => Promise<Value> | Value) {
  const values: Value[] = [];
  for (let round = 0; round < times; round++) values.push(await measure(round));
  return values;
}

export function timed(work: () => unknown) {
  const began = performance.now();
  work();
  return performance.now() - began;
}
