import { stat } from 'node:fs/promises';
import type * as z from 'zod/mini';
import { type GameId, MAX_WORK, type Setup } from '../../../games/core/game';
import { Problem, type ProblemData, toProblemData } from '../../../games/core/problem';
import { checkRecording, gameIds, isRound } from '../../../games/core/registry';
import type { Recording, Run } from '../../../games/core/run';
import { type Archived, type ArchivedLevel, archiveItems, readArchive } from '../../formats/archive';
import { checkClaim } from '../../formats/claim';
import { parseJson } from '../../formats/json';
import { unpackRun } from '../../formats/replay';
import type { SuspendedRun } from '../../contract/replies';
import type { MatchEntry } from '../../storage/queries/matches';
import type { GameRecords, ItemChecker } from './game-records';
import { unpackMatch, unpackRound } from './matches';
import type { Progress } from './progress';
import type { Staging } from './staging';
import type { RoundEntry } from '../../storage/queries/rounds';

/** Refers to its level by index, so that a level's text is staged once however many items use it. */
export interface OnLevel<Item> {
  readonly item: Item;
  readonly level: number | null;
}

/** An archive whose items have all been checked. Its lists are read from the staging database on demand. */
export interface CheckedArchive {
  /** How many items it holds, its levels included. */
  readonly size: number;
  /** How many were left out, and why the first was. */
  readonly refused: number;
  readonly firstCause: ProblemData | null;
  readonly textAt: (place: number) => string;
  readonly levels: Iterable<ArchivedLevel>;
  readonly players: Iterable<Archived<'players'>>;
  readonly claims: Iterable<Archived<'claims'>>;
  readonly runs: Iterable<OnLevel<Run>>;
  readonly suspended: Iterable<OnLevel<SuspendedRun & { readonly player: string }>>;
  readonly matches: Iterable<MatchEntry>;
  readonly rounds: Iterable<RoundEntry>;
  readonly cups: Iterable<Archived<'cups'>>;
  readonly settings: Iterable<Archived<'settings'>>;
  readonly games: ReadonlyMap<GameRecords, unknown>;
}

/** Limits the work of checking an archive, in the units of `MAX_WORK`: a base, plus an amount for each byte. */
const WORK = { free: 1.1 * MAX_WORK, perByte: 5000 };
/** The work of reading and validating one tile. */
const WORK_PER_TILE = 5;

const unchecked = (list: string): string => `unchecked ${list}`;

function withoutLevel<Item extends Recording>(item: Item): Item {
  return { ...item, setup: { ...item.setup, level: null } };
}

/** A game's own lists are known only to that game. */
function isKnown(list: string): boolean {
  return Object.hasOwn(archiveItems, list) || gameIds().some((game) => list.startsWith(`${game}.`));
}

/** Returns how many items there were, apart from the levels. */
async function stage(path: string, staging: Staging, progress: Progress): Promise<number> {
  let total = 0;
  await readArchive(path, {
    onProgress: (share) => progress.update('reading', share),
    onItem(list, json) {
      progress.cancellation.throwIfStopped();
      if (list === 'levels') return staging.addLevel(json);
      total++;
      if (list !== null && isKnown(list)) staging.add(unchecked(list), json);
    },
  });
  return total;
}

function parsed(json: string): unknown {
  try {
    return parseJson(json);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('file-altered');
  }
}

/** Leaves out each item that is damaged, false or of no known list, and keeps the rest. */
export async function checkArchive(
  path: string,
  records: ReadonlyMap<GameId, GameRecords>,
  staging: Staging,
  progress: Progress,
): Promise<CheckedArchive> {
  const total = await stage(path, staging, progress);
  const advance = progress.counter('checking', total);
  const textAt = (place: number): string => staging.textAt(place);
  const fileSize = (await stat(path)).size;
  let workLeft = WORK.free + WORK.perByte * fileSize;
  const spend = (work: number): void => {
    workLeft -= work;
    if (workLeft < 0) throw new Problem('archive-too-heavy');
  };
  let kept = 0;
  let firstCause: ProblemData | undefined;

  function each<Item, Checked>(
    list: string,
    shape: z.ZodMiniType<Item>,
    check: (item: Item) => Checked,
    idOf?: (item: Item) => string,
  ): Iterable<Checked> {
    for (const json of staging.items<string>(unchecked(list))) {
      advance();
      try {
        const item = shape.safeParse(parsed(json));
        if (!item.success) throw new Problem('file-altered');
        staging.add(list, check(item.data), idOf?.(item.data));
        kept++;
      } catch (error) {
        if (!(error instanceof Problem) || workLeft < 0) throw error;
        firstCause ??= toProblemData(error);
      }
    }
    return staging.items(list);
  }
  const checkerFor = (game: GameId): ItemChecker => ({
    fileSize,
    spend,
    textAt(place) {
      spend(WORK_PER_TILE * textAt(place).length);
      return textAt(place);
    },
    each: (list, shape, check) => each(`${game}.${list}`, shape, check),
  });
  const whole = (setup: Archived<'runs'>['setup']): Setup => {
    if (isRound(setup)) throw new Problem('invalid-setup');
    return { ...setup, level: setup.level === null ? null : textAt(setup.level) };
  };
  const checkRun = (run: Archived<'runs'>): OnLevel<Run> => ({
    item: { ...withoutLevel(unpackRun({ ...run, setup: whole(run.setup) }, run.origin, spend)), beganAt: run.beganAt },
    level: run.setup.level,
  });
  const runOf = (id: string): Run | undefined => {
    const run = staging.find('runs', id) as OnLevel<Run> | undefined;
    return run && { ...run.item, setup: whole({ ...run.item.setup, level: run.level }) };
  };

  const lists = {
    runs: each('runs', archiveItems.runs, checkRun, ({ id }) => id),
    claims: each('claims', archiveItems.claims, (claim) => {
      spend(claim.setup.level?.length ?? 0);
      return checkClaim(claim);
    }),
    players: each('players', archiveItems.players, (player) => player),
    matches: each('matches', archiveItems.matches, (match) => unpackMatch(match, runOf, spend)),
    rounds: each('rounds', archiveItems.rounds, (round) => unpackRound(round, spend)),
    cups: each('cups', archiveItems.cups, (cup) => cup),
    settings: each('settings', archiveItems.settings, (settings) => settings),
    suspended: each('suspended', archiveItems.suspended, ({ id, setup, inputs, ...rest }) => {
      const recording = { id, setup: whole(setup), inputs: new Uint8Array(Buffer.from(inputs, 'base64')) };
      checkRecording(recording, spend);
      return { item: { ...rest, recording: withoutLevel(recording) }, level: setup.level };
    }),
    games: new Map([...records].map(([game, own]) => [own, own.check(checkerFor(game))])),
  };
  return {
    ...lists,
    textAt,
    levels: staging.levels(),
    size: kept + staging.countLevels(),
    refused: total - kept,
    firstCause: kept < total ? (firstCause ?? { code: 'file-altered', values: {} }) : null,
  };
}
