import type { World } from './worlds';

export type Idea =
  | 'trap'
  | 'patrol'
  | 'waiting'
  | 'exits'
  | 'hatch'
  | 'key'
  | 'box'
  | 'box-fills-trap'
  | 'box-pens-patrol'
  | 'ice'
  | 'box-stops-slide'
  | 'timed-slide'
  | 'portal'
  | 'wanderer'
  | 'box-turns-wanderer'
  | 'chaser'
  | 'portal-sheds-chaser'
  | 'gate-frees-enemy'
  | 'box-holds-chaser';

/**
 * In the order of play. Each map is `maps/campaign/<id>.ber`, and `campaign.test.ts` proves its par.
 * A map with an `idea` is the first to need it. A `hard` map follows its world's other maps and has an insight
 * among the texts; see `docs/hard-maps.md`.
 */
export const CAMPAIGN = [
  { id: 'clearing', world: 'forest', par: 12 },
  { id: 'fork', world: 'forest', par: 22 },
  { id: 'brambles', world: 'forest', par: 13, idea: 'trap' },
  { id: 'fairy-ring', world: 'forest', par: 30 },
  { id: 'night-watch', world: 'forest', par: 12, idea: 'patrol' },
  { id: 'shut-gate', world: 'forest', par: 31 },
  { id: 'hold-still', world: 'forest', par: 12, idea: 'waiting' },
  { id: 'old-orchard', world: 'forest', par: 37 },
  { id: 'two-ways-out', world: 'forest', par: 19, idea: 'exits' },
  { id: 'clover', world: 'forest', par: 60 },
  { id: 'thorn-garden', world: 'forest', par: 28 },
  { id: 'butterfly', world: 'forest', par: 72 },
  { id: 'rush-hour', world: 'forest', par: 29 },
  { id: 'great-oak', world: 'forest', par: 54 },
  { id: 'two-trips', world: 'forest', par: 32, hard: true },
  { id: 'escort', world: 'forest', par: 24, hard: true },
  { id: 'head-start', world: 'forest', par: 29, hard: true },
  { id: 'blue-moon', world: 'forest', par: 25, hard: true },
  { id: 'last-orders', world: 'forest', par: 30, hard: true },
  { id: 'crossroads', world: 'forest', par: 39, hard: true },
  { id: 'trapdoor', world: 'ruins', par: 38, idea: 'hatch' },
  { id: 'lock-and-key', world: 'ruins', par: 13, idea: 'key' },
  { id: 'colonnade', world: 'ruins', par: 46 },
  { id: 'spare-key', world: 'ruins', par: 36 },
  { id: 'spiral-stair', world: 'ruins', par: 58 },
  { id: 'heave-ho', world: 'ruins', par: 14, idea: 'box' },
  { id: 'twin-halls', world: 'ruins', par: 64 },
  { id: 'stopgap', world: 'ruins', par: 8, idea: 'box-fills-trap' },
  { id: 'hourglass', world: 'ruins', par: 60 },
  { id: 'short-leash', world: 'ruins', par: 24, idea: 'box-pens-patrol' },
  { id: 'ziggurat', world: 'ruins', par: 54 },
  { id: 'storeroom', world: 'ruins', par: 48 },
  { id: 'skeleton-key', world: 'ruins', par: 56 },
  { id: 'sunken-vault', world: 'ruins', par: 90 },
  { id: 'broom-cupboard', world: 'ruins', par: 37, hard: true },
  { id: 'longer-beat', world: 'ruins', par: 32, hard: true },
  { id: 'after-you', world: 'ruins', par: 33, hard: true },
  { id: 'threshold', world: 'ruins', par: 37, hard: true },
  { id: 'fall-in', world: 'ruins', par: 25, hard: true },
  { id: 'second-in-line', world: 'ruins', par: 32, hard: true },
  { id: 'thin-ice', world: 'frost', par: 30 },
  { id: 'first-slide', world: 'frost', par: 6, idea: 'ice' },
  { id: 'icicles', world: 'frost', par: 72 },
  { id: 'skating-rink', world: 'frost', par: 18 },
  { id: 'frozen-lake', world: 'frost', par: 73 },
  { id: 'black-ice', world: 'frost', par: 19 },
  { id: 'crevasse', world: 'frost', par: 67 },
  { id: 'doorstop', world: 'frost', par: 17, idea: 'box-stops-slide' },
  { id: 'tall-pine', world: 'frost', par: 68 },
  { id: 'cold-storage', world: 'frost', par: 24 },
  { id: 'snowflake', world: 'frost', par: 118 },
  { id: 'ice-patrol', world: 'frost', par: 9, idea: 'timed-slide' },
  { id: 'whiteout', world: 'frost', par: 107 },
  { id: 'winter-palace', world: 'frost', par: 118 },
  { id: 'ice-bridge', world: 'frost', par: 23, hard: true },
  { id: 'baby-steps', world: 'frost', par: 23, hard: true },
  { id: 'keep-it-shut', world: 'frost', par: 26, hard: true },
  { id: 'knock-knock', world: 'frost', par: 22, hard: true },
  { id: 'foothold', world: 'frost', par: 28, hard: true },
  { id: 'safety-net', world: 'frost', par: 28, hard: true },
  { id: 'fairy-door', world: 'marsh', par: 10, idea: 'portal' },
  { id: 'bog-skates', world: 'marsh', par: 18 },
  { id: 'long-way-round', world: 'marsh', par: 27 },
  { id: 'will-o-wisp', world: 'marsh', par: 14, idea: 'wanderer' },
  { id: 'the-shadow', world: 'marsh', par: 13, idea: 'chaser' },
  { id: 'lure', world: 'marsh', par: 26 },
  { id: 'vanishing-act', world: 'marsh', par: 14, idea: 'portal-sheds-chaser' },
  { id: 'quagmire', world: 'marsh', par: 31 },
  { id: 'wisp-dance', world: 'marsh', par: 26 },
  { id: 'diversion', world: 'marsh', par: 39, idea: 'box-turns-wanderer' },
  { id: 'roundabout', world: 'marsh', par: 32, hard: true },
  { id: 'back-door', world: 'marsh', par: 34, hard: true },
  { id: 'other-wing', world: 'marsh', par: 32, hard: true },
  { id: 'safe-ground', world: 'marsh', par: 28, hard: true },
  { id: 'twin-pools', world: 'marsh', par: 19, hard: true },
  { id: 'two-as-one', world: 'marsh', par: 32, hard: true },
  { id: 'ballroom', world: 'castle', par: 18 },
  { id: 'secret-stair', world: 'castle', par: 20 },
  { id: 'moat', world: 'castle', par: 23 },
  { id: 'guardroom', world: 'castle', par: 46 },
  { id: 'wine-cellar', world: 'castle', par: 34 },
  { id: 'the-kennel', world: 'castle', par: 24, idea: 'gate-frees-enemy' },
  { id: 'drawbridge', world: 'castle', par: 40 },
  { id: 'barricade', world: 'castle', par: 19, idea: 'box-holds-chaser' },
  { id: 'two-hounds', world: 'castle', par: 31 },
  { id: 'throne-room', world: 'castle', par: 69 },
  { id: 'wrong-turn', world: 'castle', par: 28, hard: true },
  { id: 'killing-time', world: 'castle', par: 28, hard: true },
  { id: 'ice-house', world: 'castle', par: 33, hard: true },
  { id: 'oubliette', world: 'castle', par: 32, hard: true },
  { id: 'sally-port', world: 'castle', par: 37, hard: true },
  { id: 'long-gallery', world: 'castle', par: 34, hard: true },
] as const satisfies readonly { id: string; world: World; par: number; idea?: Idea; hard?: true }[];

export type HardMapId = Extract<(typeof CAMPAIGN)[number], { hard: true }>['id'];

/** A run's title is its map's name. The arcade's own maps have a folder before theirs, which nobody else's may pass for. */
export function titleOfOwnMap(name: string): string {
  return /^(campaign|random)\//.test(name) ? `./${name}` : name;
}

export function campaignMapOf(title: string): (typeof CAMPAIGN)[number] | undefined {
  return CAMPAIGN.find(({ id }) => title === `campaign/${id}.ber`);
}
