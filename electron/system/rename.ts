import fs from 'stubborn-fs';

/** On Windows, a virus scanner or the search index may hold a new file for a moment. */
const RETRY = { timeout: 2000 };

export const renamePatiently = fs.retry.rename(RETRY);
export const renamePatientlySync = fs.retry.renameSync(RETRY);
