import type { Level } from '../../rules/level';
import { MOVES } from '../../rules/route';
import { playTurn, type Situation, startSituation, STAY, takeBack } from '../../rules/turn';

/** Equal situations have equal names. The map must have fewer than 16,384 tiles. */
export function nameOf({ tile, keys, things, enemies }: Situation): string {
  const text = (codes: ArrayLike<number>): string => Reflect.apply(String.fromCharCode, null, codes) as string;
  return String.fromCharCode(tile, keys) + text(things) + text(enemies);
}

/**
 * The fewest moves that win, or null where nothing does, by a breadth-first search over the rules. The tests check the
 * solver against it, and the benchmark times the two.
 */
export function plainSearch(level: Level, from = startSituation(level)): number | null {
  const moves = MOVES.filter((move) => move !== STAY || from.enemies.length > 0);
  const seen = new Set([nameOf(from)]);
  let layer: Situation[] = [{ ...from, things: from.things.slice() }];
  for (let depth = 1; layer.length > 0; depth++) {
    const next: Situation[] = [];
    for (const situation of layer) {
      for (const move of moves) {
        const played = playTurn(level, situation, move);
        if (!played) continue;
        if (situation.fate === 'won') return depth;
        const known = seen.size;
        if (situation.fate === 'playing' && seen.add(nameOf(situation)).size > known) {
          next.push({ ...situation, things: situation.things.slice() });
        }
        takeBack(situation, played);
      }
    }
    layer = next;
  }
  return null;
}
