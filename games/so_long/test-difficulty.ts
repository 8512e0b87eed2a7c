import type { Level } from './puzzle/rules/level';
import { MOVES } from './puzzle/rules/route';
import { playTurn, type Situation, startSituation, STAY, takeBack } from './puzzle/rules/turn';

const MOVES_ALLOWED = 1000;
const WON = 0;
const START = 1;

/** Every move that is not caught at once: the ids of the situations that it joins, and its chance of being picked. */
function safeMoves(level: Level): { from: number[]; to: number[]; shares: number[]; count: number } {
  const moves = MOVES.filter((move) => move !== STAY || level.enemies.length > 0);
  const situations: Situation[] = [];
  const ids = new Map<string, number>();
  const idOf = (situation: Situation): number => {
    if (situation.fate === 'won') return WON;
    const name = `${situation.tile} ${situation.enemies.join()} ${situation.things.join('')}`;
    if (!ids.has(name)) {
      ids.set(name, START + situations.length);
      situations.push({ ...situation, things: situation.things.slice() });
    }
    return ids.get(name)!;
  };
  idOf(startSituation(level));
  const [from, to, shares]: [number[], number[], number[]] = [[], [], []];
  for (const [index, situation] of situations.entries()) {
    const reached: number[] = [];
    for (const move of moves) {
      const played = playTurn(level, situation, move);
      if (!played) continue;
      if (situation.fate !== 'caught') reached.push(idOf(situation));
      takeBack(situation, played);
    }
    for (const id of reached) {
      from.push(START + index);
      to.push(id);
      shares.push(1 / reached.length);
    }
  }
  return { from, to, shares, count: START + situations.length };
}

/**
 * The luck that a win takes, in bits: at 10, a player who picks each move at random among those that are not caught at
 * once wins one game in 2^10. It is worked out exactly over every situation, so the map must be small.
 */
export function difficultyOf(level: Level): number {
  const { from, to, shares, count } = safeMoves(level);
  let chances = new Float64Array(count).fill(1, START, START + 1);
  let won = 0;
  for (let move = 0; move < MOVES_ALLOWED; move++) {
    const after = new Float64Array(count);
    for (let step = 0; step < from.length; step++) after[to[step]!]! += chances[from[step]!]! * shares[step]!;
    won += after[WON]!;
    chances = after;
  }
  return -Math.log2(won);
}
