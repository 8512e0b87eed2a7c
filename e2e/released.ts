/** Files that a release wrote. They never change: a release that alters a format adds a folder of its own. */
export const RELEASE_FOLDER = 'e2e/fixtures/1.0.0';

export const RELEASED_REPLAYS = [
  { path: `${RELEASE_FOLDER}/so_long.replay`, score: 92 },
  { path: `${RELEASE_FOLDER}/blockout.replay`, score: 32_330 },
  { path: `${RELEASE_FOLDER}/maze.replay`, score: 891 },
];
