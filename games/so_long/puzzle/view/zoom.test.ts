import { expect, it } from 'vitest';
import { chooseZoom, viewStart } from './zoom';

it.each([
  // map, viewport in device pixels, display scale, toggled, then the scale and whether the map scrolls
  [[10, 7], [1280, 680], 1, false, 3, false],
  [[10, 7], [1920, 1020], 1.5, false, 5, false],
  [[10, 7], [800, 480], 1, false, 2, false],
  [[5, 3], [1280, 680], 1, false, 5, false],
  [[34, 6], [1280, 680], 1, false, 1, false],
  [[34, 6], [1280, 680], 1, true, 2, true],
  [[100, 100], [1280, 680], 1, false, 2, true],
  [[100, 100], [1280, 680], 1, true, 1, true],
  [[100, 100], [1600, 850], 1.25, false, 3, true],
  [[19, 11], [400, 440], 1, false, 22 / 32, false],
  [[19, 11], [400, 440], 1, true, 1, true],
  [[100, 100], [400, 440], 1, false, 1, true],
])('shows %j in %j at %d on whole pixels', ([columns, rows], [width, height], pixelRatio, toggled, scale, scrolls) => {
  const zoom = chooseZoom({ width: columns, height: rows }, { width, height, pixelRatio }, toggled);
  expect(zoom).toEqual({ scale, scrolls });
});

it.each([
  [1, 10, -80],
  [1, 100, 0],
  [50, 100, 2832],
  [98, 100, 5600],
])('with the hero at %i of %i tiles, the view starts at %i', (hero, tiles, start) => {
  expect(viewStart(hero, tiles, 64, 800)).toBe(start);
});
