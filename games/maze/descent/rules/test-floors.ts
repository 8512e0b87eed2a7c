import { DIRECTIONS, directionInput } from '../../../core/direction';
import { hasArrived, standingAt, waysOut } from './grid';
import { sleepingAt } from './hunters';
import { arrival, descentRules } from './rules';
import type { DescentEvent, DescentState, Find, FindKind } from './state';
import { NEWEST } from './revisions';

const LEVEL = { key: 'test', revision: NEWEST };
const FIND_LETTERS: Readonly<Record<string, FindKind>> = {
  o: 'oil',
  $: 'coins',
  C: 'chest',
  m: 'map',
  c: 'compass',
  p: 'pick',
};

/** A third floor in play, from rows of `#` (wall), `@` (player), `>` (stairs), `H` (hunter) and the letters above. */
export function drawnFloor(...rows: string[]): DescentState {
  const letters = rows.join('').split('');
  const state = arrival(LEVEL, 3);
  const lairs = letters.flatMap((letter, tile) => (letter === 'H' ? [tile] : []));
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
    finds: letters.flatMap((letter, tile): Find[] =>
      FIND_LETTERS[letter] ? [{ kind: FIND_LETTERS[letter], tile }] : [],
    ),
  };
  const hunters = lairs.map((lair) => ({ ...sleepingAt(lair), patience: 0 }));
  const [seen, player] = [new Uint8Array(letters.length), standingAt(letters.indexOf('@'))];
  return { ...state, phase: 'exploring', oil: 4000, floor, hunters, seen, player };
}

/** Returns the kinds of what happened. */
export function hold(state: DescentState, input: number, ticks: number): DescentEvent['kind'][] {
  const events: DescentEvent[] = [];
  for (let tick = 0; tick < ticks; tick++) descentRules.step(LEVEL, state, input, events);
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
