// The names of what a descent can hold. A revision says which of them it uses, and with what figures.

export const SPECIES = ['hunter', 'moth', 'eel', 'snapper', 'ram', 'warden'] as const;
export type Species = (typeof SPECIES)[number];

/** What lies on some tiles of a region, and makes its rule. */
export const FEATURES = ['brazier', 'crystal', 'water', 'roots', 'vent'] as const;
export type Feature = (typeof FEATURES)[number];

export type SetPieceId = 'tomb' | 'swarm' | 'flood' | 'garden' | 'forge';

export const RELICS = [
  'felt',
  'sandals',
  'paw',
  'hare',
  'stilts',
  'mattock',
  'lens',
  'owl',
  'lodestone',
  'chart',
  'conch',
  'smoke',
  'cloak',
  'wick',
  'pouch',
  'thorns',
  'cage',
  'idol',
] as const;
export type Relic = (typeof RELICS)[number];
