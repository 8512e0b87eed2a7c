import type { GameId, Setup } from '../../games/core/game';
import { Problem, type ProblemData, toProblemData } from '../../games/core/problem';
import { checkRecording } from '../../games/core/registry';
import type { Recording, Run } from '../../games/core/run';
import { ARCHIVE, type Archive, archiveItems, archiveOutline } from '../formats/archive';
import { checkClaim } from '../formats/claim';
import { readSealed } from '../formats/envelope';
import { unpackRun } from '../formats/replay';
import type { SuspendedRun } from '../ipc/replies';
import type { MatchEntry } from '../queries/matches';
import { type ItemChecker, loadGameRecords } from './game-records';
import { unpackMatch } from './matches';

/** Names its level by its place. A text in each would be copied as many times on the way between threads. */
export interface OnLevel<Item> {
  readonly item: Item;
  readonly level: number | null;
}

/** An archive in which nothing is merely claimed. */
export interface CheckedArchive extends Pick<Archive, 'players' | 'claims'> {
  readonly levels: readonly (Archive['levels'][number] | null)[];
  /** Why each item that is not here was left out. */
  readonly refused: readonly ProblemData[];
  readonly runs: readonly OnLevel<Run>[];
  readonly suspended: readonly OnLevel<SuspendedRun & { readonly player: string }>[];
  readonly matches: readonly MatchEntry[];
  readonly games: Readonly<Record<GameId, unknown>>;
}

function withoutLevel<Item extends Recording>(item: Item): Item {
  return { ...item, setup: { ...item.setup, level: null } };
}

/** Leaves out each item that is damaged or false, and keeps the rest. */
export async function checkArchive(content: unknown): Promise<CheckedArchive> {
  const records = await loadGameRecords();
  const outline = archiveOutline.safeParse(content);
  if (!outline.success) throw new Problem('file-altered');
  const { games, ...lists } = outline.data;
  const levels = lists.levels.map((level) => archiveItems.levels.safeParse(level).data ?? null);
  const refused: ProblemData[] = [];

  const textAt = (place: number): string => {
    if (!levels[place]) throw new Problem('file-altered');
    return levels[place].text;
  };
  const each: ItemChecker['each'] = (items, shape, check) =>
    items.flatMap((item) => {
      try {
        const parsed = shape.safeParse(item);
        if (!parsed.success) throw new Problem('file-altered');
        return [check(parsed.data)];
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        refused.push(toProblemData(error));
        return [];
      }
    });
  const whole = (setup: Archive['runs'][number]['setup']): Setup => ({
    ...setup,
    level: setup.level === null ? null : textAt(setup.level),
  });

  const runs = each(lists.runs, archiveItems.runs, (run) => ({
    item: { ...withoutLevel(unpackRun({ ...run, setup: whole(run.setup) }, run.origin)), beganAt: run.beganAt },
    level: run.setup.level,
  }));
  const runsById = new Map(runs.map((run) => [run.item.id, run]));
  const runOf = (id: string): Run | undefined => {
    const run = runsById.get(id);
    return run && { ...run.item, setup: whole({ ...run.item.setup, level: run.level }) };
  };

  return {
    levels,
    claims: each(lists.claims, archiveItems.claims, checkClaim),
    refused,
    players: each(lists.players, archiveItems.players, (player) => player),
    runs,
    matches: each(lists.matches, archiveItems.matches, (match) => unpackMatch(match, runOf)),
    suspended: each(lists.suspended, archiveItems.suspended, ({ id, setup, inputs, ...rest }) => {
      const recording = { id, setup: whole(setup), inputs: new Uint8Array(Buffer.from(inputs, 'base64')) };
      checkRecording(recording);
      return { item: { ...rest, recording: withoutLevel(recording) }, level: setup.level };
    }),
    games: Object.fromEntries(
      [...records]
        .filter(([game]) => game in games)
        .map(([game, own]) => [game, own.check(games[game], { textAt, each })]),
    ),
  };
}

export function readArchive(path: string): Promise<CheckedArchive> {
  return checkArchive(readSealed(ARCHIVE, path));
}
