import { DIRECTIONS, directionInput } from '../../../core/direction';
import type { Feature, Species } from './catalogue';
import { hasArrived, standingAt, waysOut } from './grid';
import { sleepingAt } from './hunters';
import { type DescentRevision, NEWEST } from './revisions';
import { arrival, descentRules } from './rules';
import type { DescentEvent, DescentState, Find, FindKind } from './state';

const FIND_LETTERS: Readonly<Record<string, FindKind>> = {
  o: 'oil',
  $: 'coins',
  C: 'chest',
  m: 'map',
  c: 'compass',
  p: 'pick',
  '*': 'seal',
};
const CREATURE_LETTERS: Readonly<Record<string, Species>> = {
  H: 'hunter',
  M: 'moth',
  E: 'eel',
  S: 'snapper',
  R: 'ram',
};
const FEATURE_LETTERS: Readonly<Record<string, Feature>> = {
  b: 'brazier',
  x: 'crystal',
  '~': 'water',
  r: 'roots',
  v: 'vent',
};

/** A third floor in play, from rows of `#` (wall), `@` (player), `>` (stairs) and the letters above. */
export function drawnFloorIn(revision: DescentRevision, ...rows: string[]): DescentState {
  const letters = rows.join('').split('');
  const state = arrival({ key: 'test', revision, rank: 1 }, 3);
  const lairs = letters.flatMap((letter, tile) => (CREATURE_LETTERS[letter] ? [tile] : []));
  const grid = {
    width: rows[0]!.length,
    height: rows.length,
    open: Uint8Array.from(letters, (letter) => Number(letter !== '#')),
  };
  const floor = {
    ...state.floor,
    ...grid,
    junctions: [...letters.keys()].filter((tile) => grid.open[tile] && waysOut(grid, tile).length > 2),
    stairs: letters.indexOf('>'),
    lairs,
    feature: letters.map((letter) => FEATURE_LETTERS[letter]).find(Boolean) ?? null,
    features: Uint8Array.from(letters, (letter) => Number(letter in FEATURE_LETTERS)),
    setPiece: null,
    finds: letters.flatMap((letter, tile): Find[] =>
      FIND_LETTERS[letter] ? [{ kind: FIND_LETTERS[letter], tile }] : [],
    ),
  };
  const hunters = lairs.map((lair) => ({ ...sleepingAt(lair, CREATURE_LETTERS[letters[lair]!]), patience: 0 }));
  const [seen, player] = [new Uint8Array(letters.length), standingAt(letters.indexOf('@'))];
  return { ...state, phase: 'exploring', oil: 4000, floor, hunters, seen, player };
}

export function drawnFloor(...rows: string[]): DescentState {
  return drawnFloorIn(NEWEST, ...rows);
}

/** Returns the kinds of what happened. */
export function hold(state: DescentState, input: number, ticks: number): DescentEvent['kind'][] {
  const events: DescentEvent[] = [];
  const level = { key: 'test', revision: state.revision, rank: state.rank };
  for (let tick = 0; tick < ticks; tick++) descentRules.step(level, state, input, events);
  return events.map(({ kind }) => kind);
}

/** One step for each of the letters `URDL`. */
export function walk(state: DescentState, route: string, buttons = 0): DescentEvent['kind'][] {
  return route.split('').flatMap((letter) => {
    const kinds = hold(state, directionInput(DIRECTIONS['URDL'.indexOf(letter)]!) | buttons, 1);
    while (state.phase === 'exploring' && !hasArrived(state.player)) kinds.push(...hold(state, buttons, 1));
    return kinds;
  });
}
