import { expect, it } from 'vitest';
import { frameAt, frameCorner } from './sheet';
import { wallMask } from './terrain';

it('has a frame for a wall among any neighbours', () => {
  const masks = new Set();
  for (let bits = 0; bits < 512; bits++) {
    const walls = Uint8Array.from({ length: 9 }, (_, tile) => (bits >> tile) & 1);
    masks.add(wallMask({ width: 3, height: 3, walls }, 1, 1));
  }
  expect(masks.size).toBe(47);
  for (const world of ['forest', 'ruins', 'frost']) {
    for (const mask of masks) expect(frameCorner(`${world}/wall/${String(mask)}/1`)).toHaveLength(2);
  }
});

it('shows each of six frames for 150 ms', () => {
  expect([0, 149, 150, 899, 900].map((timeMs) => frameAt(timeMs))).toEqual([0, 0, 1, 5, 0]);
});
