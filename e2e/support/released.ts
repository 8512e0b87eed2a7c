/** Files that a release wrote. They never change: a release that alters a format adds a folder of its own. */
export const FIXTURES = 'e2e/fixtures';

export const RELEASED_REPLAYS = Object.entries({
  '1.0.0/so_long': 92,
  '1.0.0/blockout': 32_330,
  '1.0.0/maze': 891,
  '1.1.0/so_long-diversion': 39,
  '1.1.0/so_long-guardroom': 46,
  '1.1.0/so_long-secret-stair': 20,
  '1.1.0/so_long-throne-room': 69,
  '1.1.0/expedition': 1_047_514,
  '1.2.0/descent': 13_590,
  '1.2.0/maze-contest': 100,
  '1.2.0/maze-loops': 715,
  '1.2.0/micromouse': 2024,
  '1.3.0/descent-regions': 2270,
  '1.3.0/expedition-ranked': 98_114,
  '1.3.0/rush': 95,
  '1.3.0/siege': 227,
  '1.3.0/so_long-daily-puzzle': 26,
  '1.3.0/tag': 278,
}).map(([name, score]) => ({ path: `${FIXTURES}/${name}.replay`, score }));
