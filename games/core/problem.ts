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

const SYSTEM_CAUSES = [
  [/^(ENOENT|ENOTDIR)$/, 'missing'],
  [/^(EACCES|EPERM)$/, 'forbidden'],
  [/^(EROFS|SQLITE_READONLY)/, 'write-protected'],
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)$/, 'full'],
  [/^(EIO$|SQLITE_IOERR)/, 'disk'],
  [/^EISDIR$/, 'folder'],
  [/^ENAMETOOLONG$/, 'long-name'],
  [/^ELOOP$/, 'link-loop'],
  [/^(EBUSY|ETXTBSY)$/, 'in-use'],
  [/^EFBIG$/, 'too-large'],
  [/^(EMFILE|ENFILE)$/, 'too-many-open'],
  [/^SQLITE_BUSY/, 'busy'],
  [/^SQLITE_CANTOPEN/, 'unreachable'],
] as const;

export function codeOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
}

export function isSystemCode(code: string): boolean {
  return /^(E[A-Z\d]+|WSA[A-Z_]+|SQLITE_[A-Z_]+|UNKNOWN)$/.test(code);
}

/** For the catalogue to word: the name of a system error's cause, or else its code. Any other error is `internal`. */
export function causeOf(error: unknown): string {
  const code = codeOf(error);
  return isSystemCode(code) ? (SYSTEM_CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? code) : 'internal';
}

/** No text shows `detail`, the error's own words. It is there for the log. */
export function toProblemData(error: unknown): ProblemData {
  if (error instanceof Problem) return { code: error.code, values: error.values };
  return { code: 'unexpected', values: { cause: causeOf(error), detail: String(error) } };
}
