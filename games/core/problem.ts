export type ProblemValues = Readonly<Record<string, string | number>>;

/** The form in which a Problem crosses threads and processes. */
export interface ProblemData {
  readonly code: string;
  readonly values: ProblemValues;
}

/** An expected failure. Its code names a text under `problems` in the catalogue, which `values` fill in. */
export class Problem extends Error implements ProblemData {
  constructor(
    readonly code: string,
    readonly values: ProblemValues = {},
  ) {
    super(`${code} ${JSON.stringify(values)}`);
  }
}

export function toProblemData(error: unknown): ProblemData {
  if (error instanceof Problem) return { code: error.code, values: error.values };
  return { code: 'unexpected', values: { cause: error instanceof Error ? error.message : String(error) } };
}
