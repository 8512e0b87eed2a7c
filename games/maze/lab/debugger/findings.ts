import { cellAt, middleOf, stridesOf } from '../arena';
import type { Recording } from './recording';
import type { Track } from './track';

type Cell = readonly [x: number, y: number];

/** Where and when something went wrong. */
interface Moment {
  readonly position: number;
  readonly move: number;
  readonly cell: Cell;
  readonly heading: number;
}

export type Finding = Moment &
  (
    | { readonly kind: 'crash'; readonly command: string }
    | { readonly kind: 'wall'; readonly wallCell: Cell; readonly side: number }
    | { readonly kind: 'loop'; readonly moves: number; readonly cells: number; readonly corners: readonly number[] }
    | { readonly kind: 'standstill'; readonly questions: readonly string[]; readonly isDeadEnd: boolean }
  );

/** A search may well go round twice, or turn on the spot a few times, and then go on. */
const LEAST_LAPS = 3;
const LEAST_LOOP_MOVES = 24;
const LONGEST_LAP = 50_000;
const LEAST_IDLE_QUESTIONS = 200;
const MOST_NAMED_QUESTIONS = 4;

function momentOf({ track }: Recording, position: number): Moment {
  const move = track.moveAt(position);
  return { position, move, cell: cellAt(track.arena, track.tileOf(move)), heading: track.headingOf(move) };
}

/** The longest ending of the track that repeats itself, by the prefix function of the poses read backwards. */
function repeatedEnding(track: Track): { readonly first: number; readonly lap: number } | undefined {
  const pose = (back: number): number => 8 * track.tileOf(track.moves - back) + track.headingOf(track.moves - back);
  const borders = new Int32Array(Math.min(track.moves + 1, LEAST_LAPS * LONGEST_LAP));
  let [lap, length] = [0, 0];
  for (let back = 1, border = 0; back < borders.length; back++) {
    while (border > 0 && pose(back) !== pose(border)) border = borders[border - 1]!;
    if (pose(back) === pose(border)) border++;
    borders[back] = border;
    const period = back + 1 - border;
    if (back >= Math.max(LEAST_LOOP_MOVES, LEAST_LAPS * period)) [lap, length] = [period, back + 1];
  }
  if (lap === 0) return undefined;
  while (length <= track.moves && pose(length) === pose(length - lap)) length++;
  return { first: track.moves + 1 - length, lap };
}

/** Running from the start to the goal and back, again and again, is what a mouse is for. */
function loopOf(recording: Recording): Finding | undefined {
  const { track, arrivals } = recording;
  const ending = repeatedEnding(track);
  if (!ending || (arrivals.at(-1) ?? 0) > track.moves - ending.lap) return undefined;
  const { first, lap } = ending;
  const cells = new Set([middleOf(track.arena, track.tileOf(first))]);
  for (const { tile } of track.steps(track.moves - lap + 1)) cells.add(middleOf(track.arena, tile));
  const corners = track.corners(first, first + lap);
  return { kind: 'loop', ...momentOf(recording, track.positionOf(first)), moves: lap, cells: cells.size, corners };
}

/** A bot that only asks `wasReset` is waiting for the button, and is not stuck. */
function standstillOf(recording: Recording): Finding | undefined {
  const { track, mouse, length } = recording;
  const since = track.positionOf(track.moves);
  const questions = new Set<string>();
  for (let position = length, seen = 0; position > since && seen < LEAST_IDLE_QUESTIONS / 2; position--) {
    const { line, reply } = recording.exchangeAt(position);
    if (!reply) continue;
    questions.add(line);
    seen++;
  }
  if (questions.size === 1 && questions.has('wasReset')) return undefined;
  const ways = stridesOf(track.arena).filter((stride, way) => way % 2 === 0 && track.arena.open[mouse.tile + stride]);
  const named = [...questions].sort().slice(0, MOST_NAMED_QUESTIONS);
  return { kind: 'standstill', ...momentOf(recording, since), questions: named, isDeadEnd: ways.length === 1 };
}

/** The first crash, the first wrong wall, and the loop that the bot has not left, in the order that they happened. */
export function findingsOf(recording: Recording): Finding[] {
  const { firstCrash, firstWrongWall, idleQuestions } = recording;
  const findings: Finding[] = [];
  if (firstCrash) {
    findings.push({
      kind: 'crash',
      ...momentOf(recording, firstCrash),
      command: recording.exchangeAt(firstCrash).line,
    });
  }
  if (firstWrongWall) {
    const { x, y, side } = recording.mouse.markings.firstWrongWall!;
    findings.push({ kind: 'wall', ...momentOf(recording, firstWrongWall), wallCell: [x, y], side });
  }
  const stuck = idleQuestions >= LEAST_IDLE_QUESTIONS ? standstillOf(recording) : loopOf(recording);
  if (stuck) findings.push(stuck);
  return findings.sort((one, other) => one.position - other.position);
}

export interface Parting {
  /** The last cell that the two had in common. */
  readonly cell: Cell;
  /** For each run, just after the move that took it its own way, or at its end. */
  readonly positions: readonly [number, number];
}

/**
 * Where two runs first take different ways, however their commands spell a way. Undefined while they agree. One that is
 * over parts from the other where it stopped.
 */
export function partingOf(runs: readonly [Recording, Recording], areOver: readonly boolean[]): Parting | undefined {
  const { arena } = runs[0].track;
  const [left, right] = [runs[0].track.steps(), runs[1].track.steps()];
  for (let shared = arena.start; ;) {
    const steps = [left.next().value, right.next().value] as const;
    if (steps.every((step) => !step) || steps.some((step, run) => !step && !areOver[run])) return undefined;
    if (steps[0] && steps[0].tile === steps[1]?.tile) {
      shared = steps[0].tile;
      continue;
    }
    const positionIn = (run: 0 | 1): number => {
      const step = steps[run];
      return step ? runs[run].track.positionOf(step.move) : runs[run].length;
    };
    return { cell: cellAt(arena, shared), positions: [positionIn(0), positionIn(1)] };
  }
}
