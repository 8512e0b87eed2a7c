import { cpSync } from 'node:fs';

/**
 * Copies a file, or a folder with all in it. On Windows, Node 22's quick way of doing that crashes on a path that is not
 * ASCII, or garbles it. A filter makes it take the other way.
 * @param {string} from
 * @param {string} to
 */
export function copyAll(from, to) {
  cpSync(from, to, { recursive: true, filter: () => true });
}
