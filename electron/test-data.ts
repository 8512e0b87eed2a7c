import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { GameId } from '../games/core/game';
import type { ProblemData } from '../games/core/problem';
import type { Run } from '../games/core/run';
import { recordDemo } from './cli/demo';
import { Storage } from './storage/storage';

/** A folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'trio-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real run, as if `player` had played it here. */
export function ownRun(player: string, game: GameId = 'maze', key = 'test'): Run {
  return { ...recordDemo(game, key, 120), origin: 'own', player };
}

/** Opens a data folder as the app does, and collects what the player would be told. */
export function openStorage(folder = scratchFolder()): { storage: Storage; told: ProblemData[] } {
  const told: ProblemData[] = [];
  const storage = new Storage(folder, (warning) => told.push(warning));
  storage.onObstacle = (warning) => told.push(warning);
  onTestFinished(() => storage.store.close());
  return { storage, told };
}
