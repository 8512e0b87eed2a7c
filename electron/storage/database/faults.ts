import { causeOf, codeOf, Problem } from '../../../games/core/problem';

const DISK_FAULTS = [
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT|EFBIG)$/, 'full'],
  [/^(SQLITE_READONLY|SQLITE_PERM|EACCES|EPERM|EROFS)/, 'read-only'],
  [/^(SQLITE_BUSY|EBUSY)/, 'busy'],
  [/^(SQLITE_IOERR|EIO)/, 'disk'],
  [/^SQLITE_CANTOPEN/, 'unreachable'],
] as const;

/** Only SQLite's own codes count. Any other error may be temporary, and must not cost the player their database. */
export function isCorruption(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

export function isDiskFault(error: unknown): boolean {
  return DISK_FAULTS.some(([pattern]) => pattern.test(codeOf(error)));
}

export function isNewerDatabase(error: unknown): error is Problem {
  return error instanceof Problem && error.code === 'newer-database';
}

/** Like `causeOf`, in the words that suit the data folder. */
export function plainCause(error: unknown): string {
  if (isNewerDatabase(error)) return 'newer';
  return DISK_FAULTS.find(([pattern]) => pattern.test(codeOf(error)))?.[1] ?? causeOf(error);
}
