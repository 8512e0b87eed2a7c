import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { classicDemo } from '../../../games/blockout/classic/bots/autopilot';
import type { Demo } from '../../../games/core/mode';
import type { GameId } from '../../../games/core/game';
import type { ProblemData } from '../../../games/core/problem';
import type { Run } from '../../../games/core/run';
import { mazeDemo } from '../../../games/maze/escape/bots/walk';
import { soLongDemo } from '../../../games/so_long/puzzle/bots/demo';
import { recordDemo } from '../../cli/demo';
import { Database } from './database';

/** A folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'trio-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** On Windows, the same path in names of eight letters, such as `C:\Users\RUNNER~1`. */
export function shortPath(path: string): string {
  if (process.platform !== 'win32') return path;
  return execSync(`for %I in ("${path}") do @echo %~sI`, { encoding: 'utf8' }).trim();
}

const DEMOS: Record<GameId, (key: string) => Demo> = { so_long: soLongDemo, blockout: classicDemo, maze: mazeDemo };

/** A real run, as if `player` had played it here. */
export function ownRun(player: string, game: GameId = 'maze', key = 'test'): Run {
  return { ...recordDemo(DEMOS[game]!(key), 120), origin: 'own', player };
}

/** Opens a data folder as the app does, and collects what the player would be told. */
export function openTestDatabase(folder = scratchFolder()): { database: Database; told: ProblemData[] } {
  const told: ProblemData[] = [];
  const database = new Database(folder, (warning) => told.push(warning));
  database.onCannotSave = (warning) => told.push(warning);
  onTestFinished(() => database.queries.close());
  return { database, told };
}
