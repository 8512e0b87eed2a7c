import type { Database as Connection } from 'better-sqlite3';
import type { ProblemData } from '../../../games/core/problem';
import { sha256 } from '../../system/sha256';
import { inspect } from './files';
import { backupsIn } from './backup-rotation';

/** The hashes of the levels whose text is not what was stored. SQLite's own check does not look inside text. */
export function damagedLevels(connection: Connection): string[] {
  const damaged: string[] = [];
  const levels = connection.prepare<[], { hash: string; text: string }>('SELECT hash, text FROM levels');
  for (const { hash, text } of levels.iterate()) if (sha256(text) !== hash) damaged.push(hash);
  return damaged;
}

function goodText(folder: string, hash: string): string | undefined {
  for (const backup of backupsIn(folder)) {
    try {
      const source = 'SELECT text FROM levels WHERE hash = ?';
      const text = inspect(backup, (connection) => connection.prepare<[string], string>(source).pluck().get(hash));
      if (text !== undefined && sha256(text) === hash) return text;
    } catch {
      // Try the next older backup.
    }
  }
  return undefined;
}

/** Takes one level's text from the newest backup that has it whole. Returns whether there was one. */
export function repairLevel(connection: Connection, folder: string, hash: string): boolean {
  const text = goodText(folder, hash);
  if (text !== undefined) connection.prepare('UPDATE levels SET text = ? WHERE hash = ?').run(text, hash);
  return text !== undefined;
}

/** Repairs what it can, and returns what to tell the player. A level that cannot be repaired is reported only once. */
export function repairLevels(connection: Connection, folder: string, hashes: readonly string[]): ProblemData[] {
  const noteTold = connection.prepare(
    `INSERT OR IGNORE INTO settings (name, value) VALUES ('damaged-level ' || ?, 'true')`,
  );
  const titleOf = connection.prepare<[string], string>('SELECT title FROM levels WHERE hash = ?').pluck();
  return hashes.flatMap((hash) => {
    const values = { title: titleOf.get(hash) ?? '' };
    if (repairLevel(connection, folder, hash)) return { code: 'level-mended', values };
    return noteTold.run(hash).changes > 0 ? { code: 'level-damaged', values } : [];
  });
}
