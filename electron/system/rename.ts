import fs from 'stubborn-fs';

/**
 * On Windows, a virus scanner or the search index may hold a new file for a moment. The library counts this time from
 * when it is given, so each call gives it anew.
 */
const RETRY = { timeout: 2000 };

export function renamePatiently(from: string, to: string): Promise<void> {
  return fs.retry.rename(RETRY)(from, to);
}

export function renamePatientlySync(from: string, to: string): void {
  fs.retry.renameSync(RETRY)(from, to);
}
