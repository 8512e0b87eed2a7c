import { expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction';
import { FRAME_MS } from './sheet';
import { pictureAt, wallAt } from './skin';

const SIDEWAYS = { main: 'main', poses: { right: ['r0', 'r1'], dead: ['dead'] } };

test.each([
  [{ facing: RIGHT, isMoving: true }, { picture: 'r1' }],
  [{ facing: RIGHT, isMoving: false }, { picture: 'r0' }],
  [
    { facing: LEFT, isMoving: true },
    { picture: 'r1', isMirrored: true },
  ],
  [
    { facing: UP, side: LEFT, isMoving: false },
    { picture: 'r0', isMirrored: true },
  ],
  [{ facing: DOWN, isMoving: false, isDead: true }, { picture: 'dead' }],
])('a hero who is drawn from one side, doing %o', (act, shown) => {
  expect(pictureAt(SIDEWAYS, FRAME_MS, act)).toEqual(shown);
});

test('a corner without a picture takes its edge’s, and an edge the plain wall', () => {
  const wall = { main: 'plain', poses: { top: ['top'], 'top-left': ['corner'] } };
  const rows = [0, 1].map((y) => [0, 1, 2].map((x) => wallAt(wall, { width: 3, height: 3 }, x, y)));
  expect(rows).toEqual([
    ['corner', 'top', 'top'],
    ['plain', 'plain', 'plain'],
  ]);
});
