// Every upgrade that the engine knows. A revision's table says which of them a run is offered.

export const FAMILIES = ['blast', 'swarm', 'gun', 'force', 'spark', 'flame', 'craft'] as const;
export type Family = (typeof FAMILIES)[number];

/** Two upgrades work together if one `gives` what the other `uses`. */
type Asset = 'blasts' | 'balls' | 'bolts' | 'force' | 'lightning' | 'fire' | 'control' | 'ore' | 'pick-ups';
/** A run has none of these until an upgrade gives it. */
const EARNED: readonly (Asset | undefined)[] = ['bolts', 'lightning', 'fire'];

interface Upgrade<Id> {
  readonly family: Family;
  readonly gives?: Asset;
  readonly uses?: Asset;
  /** A fusion takes the place of these two, and keeps their effects. */
  readonly parts?: readonly [Id, Id];
  /** A keystone has a slot of its own, and bars this family. */
  readonly shuts?: Family;
  /** That one does all that this does. */
  readonly coveredBy?: Id;
}

const TABLE = {
  'powder-keg': { family: 'blast', gives: 'blasts' },
  'big-bang': { family: 'blast', uses: 'blasts' },
  fuse: { family: 'blast', gives: 'blasts', coveredBy: 'meteor' },
  'depth-charge': { family: 'blast', uses: 'blasts' },
  'hot-powder': { family: 'blast', uses: 'blasts' },
  'chain-reaction': { family: 'blast', uses: 'blasts' },
  sapper: { family: 'blast', gives: 'blasts' },

  twins: { family: 'swarm', gives: 'balls' },
  hatchery: { family: 'swarm', gives: 'balls' },
  shepherd: { family: 'swarm', uses: 'balls' },
  'pack-hunt': { family: 'swarm', uses: 'balls', gives: 'force' },
  rebound: { family: 'swarm', uses: 'balls' },
  'last-word': { family: 'swarm', uses: 'balls', gives: 'blasts' },
  mitosis: { family: 'swarm', gives: 'balls' },

  turret: { family: 'gun', gives: 'bolts' },
  recoil: { family: 'gun', uses: 'balls', gives: 'bolts' },
  lance: { family: 'gun', uses: 'bolts' },
  shells: { family: 'gun', uses: 'bolts', gives: 'blasts' },
  tracers: { family: 'gun', uses: 'bolts' },
  sentry: { family: 'gun', gives: 'bolts' },
  drones: { family: 'gun', gives: 'bolts' },

  'iron-ball': { family: 'force', gives: 'force' },
  momentum: { family: 'force', uses: 'force' },
  auger: { family: 'force', uses: 'force' },
  storm: { family: 'force', uses: 'force', gives: 'lightning' },
  'can-opener': { family: 'force', uses: 'balls' },
  'glass-cannon': { family: 'force', uses: 'control', gives: 'force' },
  'lone-wolf': { family: 'force', uses: 'control', gives: 'force' },
  'drop-hammer': { family: 'force', uses: 'force' },
  splinters: { family: 'force', uses: 'force' },

  static: { family: 'spark', uses: 'balls', gives: 'lightning' },
  'tesla-coil': { family: 'spark', gives: 'lightning' },
  'live-wire': { family: 'spark', uses: 'balls', gives: 'lightning' },
  conductor: { family: 'spark', uses: 'lightning' },
  'high-voltage': { family: 'spark', uses: 'lightning' },

  kindling: { family: 'flame', gives: 'fire' },
  incendiary: { family: 'flame', uses: 'bolts', gives: 'fire' },
  scorch: { family: 'flame', uses: 'blasts', gives: 'fire' },
  wildfire: { family: 'flame', uses: 'fire' },
  bellows: { family: 'flame', uses: 'fire' },

  'broad-paddle': { family: 'craft', gives: 'control' },
  'greased-rails': { family: 'craft', gives: 'control' },
  'safety-net': { family: 'craft', gives: 'control', coveredBy: 'wrecking-ball' },
  lodestone: { family: 'craft', uses: 'pick-ups' },
  'lucky-charm': { family: 'craft', gives: 'pick-ups' },
  prospector: { family: 'craft', gives: 'ore' },
  greed: { family: 'craft', uses: 'control' },
  brakes: { family: 'craft', gives: 'control' },
  undermine: { family: 'craft', uses: 'force' },
  'hard-hat': { family: 'craft', gives: 'control' },
  gilding: { family: 'craft', uses: 'ore', gives: 'force' },
  'second-wind': { family: 'craft', gives: 'force' },

  thunderclap: { family: 'spark', parts: ['fuse', 'static'], uses: 'blasts' },
  fence: { family: 'spark', parts: ['safety-net', 'tesla-coil'], uses: 'balls' },
  railgun: { family: 'gun', parts: ['turret', 'lance'], uses: 'bolts' },
  carrier: { family: 'swarm', parts: ['twins', 'drones'], gives: 'balls' },
  fireflies: { family: 'flame', parts: ['hatchery', 'kindling'], gives: 'fire' },
  firestorm: { family: 'blast', parts: ['hot-powder', 'wildfire'], uses: 'fire', gives: 'blasts' },
  meteor: { family: 'force', parts: ['iron-ball', 'momentum'], gives: 'blasts' },
  midas: { family: 'craft', parts: ['prospector', 'greed'], gives: 'ore' },
  jackpot: { family: 'craft', parts: ['lodestone', 'lucky-charm'], gives: 'blasts' },

  volcano: { family: 'blast', shuts: 'spark', gives: 'blasts' },
  hive: { family: 'swarm', shuts: 'gun', gives: 'balls' },
  gunship: { family: 'gun', shuts: 'force', gives: 'bolts' },
  'cutting-beam': { family: 'gun', shuts: 'blast', uses: 'control' },
  'wrecking-ball': { family: 'force', shuts: 'swarm', uses: 'force' },
  tempest: { family: 'spark', shuts: 'flame', gives: 'lightning' },
  inferno: { family: 'flame', shuts: 'craft', gives: 'fire' },
  puppeteer: { family: 'craft', shuts: 'gun', gives: 'force' },
} as const;

export type UpgradeId = keyof typeof TABLE;
export const UPGRADES: Readonly<Record<UpgradeId, Upgrade<UpgradeId>>> = TABLE;
export const UPGRADE_IDS = Object.keys(UPGRADES) as UpgradeId[];
export const FUSIONS = UPGRADE_IDS.filter((id) => UPGRADES[id].parts);
export const KEYSTONES = UPGRADE_IDS.filter((id) => UPGRADES[id].shuts);

/** Each upgrade's level, by id. A run's stats have this shape too. */
export type Levels = Readonly<Partial<Record<string, number>>>;

export function isKeystone(id: UpgradeId): boolean {
  return UPGRADES[id].shuts !== undefined;
}

/** The upgrade, and the two that it is made of if it is a fusion. */
export function withParts(id: UpgradeId): UpgradeId[] {
  return [id, ...(UPGRADES[id].parts ?? [])];
}

export function fusionOf(id: UpgradeId): UpgradeId | undefined {
  return FUSIONS.find((fusion) => UPGRADES[fusion].parts!.includes(id));
}

/** A fusion stands for its parts. The keystone comes last. */
export function heldIn(levels: Levels): UpgradeId[] {
  return UPGRADE_IDS.filter((id) => levels[id] && !levels[fusionOf(id) ?? '']);
}

export function keystoneIn(levels: Levels): UpgradeId | undefined {
  return KEYSTONES.find((id) => levels[id]);
}

export function shutsOut(keystone: UpgradeId, id: UpgradeId): boolean {
  return !isKeystone(id) && withParts(id).some((each) => UPGRADES[each].family === UPGRADES[keystone].shuts);
}

/** Whether it does anything beside the upgrades `held`. */
export function hasEffect(id: UpgradeId, held: readonly UpgradeId[]): boolean {
  const { uses, coveredBy } = UPGRADES[id];
  if (coveredBy && held.includes(coveredBy)) return false;
  const others = held.flatMap(withParts).filter((other) => other !== id);
  return !EARNED.includes(uses) || others.some((other) => UPGRADES[other].gives === uses && hasEffect(other, others));
}

export function worksWith(one: UpgradeId, other: UpgradeId): boolean {
  const feeds = (giver: UpgradeId, user: UpgradeId): boolean =>
    UPGRADES[giver].gives !== undefined && UPGRADES[giver].gives === UPGRADES[user].uses && !shutsOut(giver, user);
  return one !== other && (feeds(one, other) || feeds(other, one)) && !shutsOut(one, other) && !shutsOut(other, one);
}
