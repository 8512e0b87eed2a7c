import { checkRecording } from '../../games/check-recording';
import type { Setup } from '../../games/core/game';
import { Problem } from '../../games/core/problem';
import type { Recording, Run } from '../../games/core/run';
import { checkRows, type Finding } from '../../games/so_long/rules/ber';
import { buildLevel, type Level } from '../../games/so_long/rules/level';
import { routeTiles } from '../../games/so_long/tools/route';
import { solve } from '../../games/so_long/tools/solver/solve';
import { ARCHIVE, type Archive, archiveSchema } from '../formats/archive';
import { readSealed } from '../formats/envelope';
import { unpackRun } from '../formats/replay';
import type { SuspendedRun } from '../ipc/replies';

/** Enough to prove the par of most maps again. */
const PROOF_BUDGET_MS = 100;

/** Names its level by its place. A text in each would be copied as many times on the way between threads. */
export interface OnLevel<Item> {
  readonly item: Item;
  readonly level: number | null;
}

/** An archive in which nothing is merely claimed. */
export interface CheckedArchive extends Pick<Archive, 'levels' | 'players' | 'draft'> {
  readonly runs: readonly OnLevel<Run>[];
  readonly suspended: readonly OnLevel<SuspendedRun & { readonly player: string }>[];
  readonly maps: readonly { readonly name: string; readonly level: number; readonly notes: readonly Finding[] }[];
  readonly pars: readonly { readonly level: number; readonly route: string; readonly lowerBound: number }[];
}

function wins(level: Level, route: string): boolean {
  if (/[^UDLR]/.test(route)) return false;
  const tiles = routeTiles(level, level.start, route);
  const gemsLeft = new Set(level.gems);
  for (const [index, tile] of tiles.entries()) {
    if (level.walls[tile] !== 0) return false;
    gemsLeft.delete(tile);
    if (tile !== level.exit) continue;
    if (gemsLeft.size === 0) return index === tiles.length - 1;
    if (!level.hatch) return false;
  }
  return false;
}

/** A route can be walked, but a lower bound cannot be checked, so it is worked out anew. */
function checkPar(text: string, route: string): { route: string; lowerBound: number } {
  const level = buildLevel(text.split('\n'));
  if (!wins(level, route)) throw new Problem('file-altered');
  const found = solve(level, { budgetMs: PROOF_BUDGET_MS, now: () => performance.now() });
  return { route: found.moves < route.length ? found.route : route, lowerBound: found.lowerBound };
}

function withoutLevel<Item extends Recording>(item: Item): Item {
  return { ...item, setup: { ...item.setup, level: null } };
}

/** Refuses the whole archive if any part of it is false. */
export function checkArchive(content: unknown): CheckedArchive {
  const parsed = archiveSchema.safeParse(content);
  if (!parsed.success) throw new Problem('file-altered');
  const { levels, players, draft, runs, suspended, maps, pars } = parsed.data;

  const textAt = (place: number): string => {
    if (place >= levels.length) throw new Problem('file-altered');
    return levels[place]!.text;
  };
  const notesOn = (place: number): Finding[] => {
    const report = checkRows(textAt(place).split('\n'));
    if (!report.valid) throw new Problem('file-altered');
    return report.notes;
  };
  const whole = (setup: Archive['runs'][number]['setup']): Setup => ({
    ...setup,
    level: setup.level === null ? null : textAt(setup.level),
  });

  return {
    levels,
    players,
    draft,
    maps: maps.map(({ name, level }) => ({ name: name.replace(/\p{Cc}/gu, ' '), level, notes: notesOn(level) })),
    runs: runs.map((run) => ({
      item: withoutLevel(unpackRun({ ...run, setup: whole(run.setup) }, run.origin)),
      level: run.setup.level,
    })),
    suspended: suspended.map(({ id, setup, inputs, ...rest }) => {
      const recording = { id, setup: whole(setup), inputs: new Uint8Array(Buffer.from(inputs, 'base64')) };
      checkRecording(recording);
      return { item: { ...rest, recording: withoutLevel(recording) }, level: setup.level };
    }),
    pars: pars.map(({ level, route }) => {
      notesOn(level);
      return { level, ...checkPar(textAt(level), route) };
    }),
  };
}

export function readArchive(path: string): CheckedArchive {
  return checkArchive(readSealed(ARCHIVE, path));
}
