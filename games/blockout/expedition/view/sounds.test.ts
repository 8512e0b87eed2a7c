import { expect, test, vi } from 'vitest';
import { ExpeditionSounds } from './sounds';

const broken = (cell: number) => ({ type: 'broken', cell, depth: 0, kind: 'clay', points: 10, combo: cell }) as const;

test('bricks that break together sound once, and drown out nothing else', () => {
  const play = vi.fn();
  const sounds = new ExpeditionSounds({ play, reducedMotion: () => false });
  for (let cell = 0; cell < 40; cell++) sounds.play(broken(cell), cell < 20 ? 0 : 16);
  expect(play).toHaveBeenCalledTimes(1);
  sounds.play({ type: 'life' }, 16);
  sounds.play(broken(41), 100);
  expect(play).toHaveBeenCalledTimes(3);
});
