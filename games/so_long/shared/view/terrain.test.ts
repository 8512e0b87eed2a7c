import { expect, it } from 'vitest';
import { SKIN_PARTS } from '../pieces';
import { WORLDS } from '../worlds';
import { frameAt, frameCorner, frameOfPart } from './sheet';
import { wallMask } from './terrain';

it('has a frame for a wall among any neighbours', () => {
  const masks = new Set();
  for (let bits = 0; bits < 512; bits++) {
    const walls = Uint8Array.from({ length: 9 }, (_, tile) => (bits >> tile) & 1);
    masks.add(wallMask({ width: 3, height: 3, walls }, 1, 1));
  }
  expect(masks.size).toBe(47);
  for (const world of WORLDS) {
    for (const mask of masks) expect(frameCorner(`${world}/wall/${String(mask)}/3`)).toHaveLength(2);
  }
});

it.each(WORLDS)('has a picture of its own for every part in %s', (world) => {
  const corners = [...SKIN_PARTS, 'hatch'].map((part) => frameCorner(frameOfPart(part, world)).join());
  expect(new Set(corners).size).toBe(SKIN_PARTS.length + 1);
});

it('shows each of six frames for 150 ms', () => {
  expect([0, 149, 150, 899, 900].map((timeMs) => frameAt(timeMs))).toEqual([0, 0, 1, 5, 0]);
});
