import { DIFFICULTIES, type Difficulty } from './rules/v1/random-map';
import type { World } from './worlds';

/** In the order of play. Each map is `maps/campaign/<id>.ber`, and `tools/campaign.test.ts` proves its par. */
export const CAMPAIGN = [
  { id: 'clearing', world: 'forest', par: 12 },
  { id: 'fork', world: 'forest', par: 22 },
  { id: 'fairy-ring', world: 'forest', par: 30 },
  { id: 'shut-gate', world: 'forest', par: 31 },
  { id: 'old-orchard', world: 'forest', par: 37 },
  { id: 'clover', world: 'forest', par: 60 },
  { id: 'butterfly', world: 'forest', par: 72 },
  { id: 'great-oak', world: 'forest', par: 54 },
  { id: 'trapdoor', world: 'ruins', par: 38 },
  { id: 'colonnade', world: 'ruins', par: 46 },
  { id: 'spiral-stair', world: 'ruins', par: 58 },
  { id: 'twin-halls', world: 'ruins', par: 64 },
  { id: 'hourglass', world: 'ruins', par: 60 },
  { id: 'ziggurat', world: 'ruins', par: 54 },
  { id: 'skeleton-key', world: 'ruins', par: 56 },
  { id: 'sunken-vault', world: 'ruins', par: 90 },
  { id: 'thin-ice', world: 'frost', par: 30 },
  { id: 'icicles', world: 'frost', par: 72 },
  { id: 'frozen-lake', world: 'frost', par: 73 },
  { id: 'crevasse', world: 'frost', par: 67 },
  { id: 'tall-pine', world: 'frost', par: 68 },
  { id: 'snowflake', world: 'frost', par: 118 },
  { id: 'whiteout', world: 'frost', par: 107 },
  { id: 'winter-palace', world: 'frost', par: 118 },
] as const satisfies readonly { id: string; world: World; par: number }[];

/** A run's title is its map's name. The arcade's own maps have a folder before theirs, which nobody else's may pass for. */
export function titleOfOwnMap(name: string): string {
  return /^(campaign|random)\//.test(name) ? `./${name}` : name;
}

export function campaignMapOf(title: string): (typeof CAMPAIGN)[number] | undefined {
  return CAMPAIGN.find(({ id }) => title === `campaign/${id}.ber`);
}

export function randomMapTitle(difficulty: Difficulty, key: string): string {
  return `random/${difficulty}/${key}`;
}

export function randomMapOf(title: string): { difficulty: Difficulty; key: string } | undefined {
  const difficulty = DIFFICULTIES.find((candidate) => title.startsWith(randomMapTitle(candidate, '')));
  return difficulty && { difficulty, key: title.slice(randomMapTitle(difficulty, '').length) };
}
