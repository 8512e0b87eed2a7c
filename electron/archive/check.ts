import type { GameId, Setup } from '../../games/core/game';
import { Problem } from '../../games/core/problem';
import { checkRecording } from '../../games/core/registry';
import type { Recording, Run } from '../../games/core/run';
import { ARCHIVE, type Archive, archiveSchema } from '../formats/archive';
import { readSealed } from '../formats/envelope';
import { unpackRun } from '../formats/replay';
import type { SuspendedRun } from '../ipc/replies';
import { loadGameRecords } from './game-records';

/** Names its level by its place. A text in each would be copied as many times on the way between threads. */
export interface OnLevel<Item> {
  readonly item: Item;
  readonly level: number | null;
}

/** An archive in which nothing is merely claimed. */
export interface CheckedArchive extends Pick<Archive, 'levels' | 'players'> {
  readonly runs: readonly OnLevel<Run>[];
  readonly suspended: readonly OnLevel<SuspendedRun & { readonly player: string }>[];
  readonly games: Readonly<Record<GameId, unknown>>;
}

function withoutLevel<Item extends Recording>(item: Item): Item {
  return { ...item, setup: { ...item.setup, level: null } };
}

/** Refuses the whole archive if any part of it is false. */
export async function checkArchive(content: unknown): Promise<CheckedArchive> {
  const records = await loadGameRecords();
  const parsed = archiveSchema.safeParse(content);
  if (!parsed.success) throw new Problem('file-altered');
  const { levels, players, runs, suspended, games } = parsed.data;

  const textAt = (place: number): string => {
    if (place >= levels.length) throw new Problem('file-altered');
    return levels[place]!.text;
  };
  const whole = (setup: Archive['runs'][number]['setup']): Setup => ({
    ...setup,
    level: setup.level === null ? null : textAt(setup.level),
  });

  return {
    levels,
    players,
    runs: runs.map((run) => ({
      item: withoutLevel(unpackRun({ ...run, setup: whole(run.setup) }, run.origin)),
      level: run.setup.level,
    })),
    suspended: suspended.map(({ id, setup, inputs, ...rest }) => {
      const recording = { id, setup: whole(setup), inputs: new Uint8Array(Buffer.from(inputs, 'base64')) };
      checkRecording(recording);
      return { item: { ...rest, recording: withoutLevel(recording) }, level: setup.level };
    }),
    games: Object.fromEntries(
      [...records].filter(([game]) => game in games).map(([game, own]) => [game, own.check(games[game], textAt)]),
    ),
  };
}

export function readArchive(path: string): Promise<CheckedArchive> {
  return checkArchive(readSealed(ARCHIVE, path));
}
