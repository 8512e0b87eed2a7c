import { type Setup, TICKS_PER_SECOND as SECOND } from '../../../core/game';
import { keyedSetup } from '../../../core/keyed-level';
import type { Revision } from '../../../core/mode';
import type { Algorithm } from '../../shared/settings';
import type { Feature, Relic, SetPieceId, Species } from './catalogue';

export interface Creature {
  /** Ticks to a tile. */
  readonly prowlTicks: number;
  readonly chaseTicks: number;
  /** Ticks that its chase gains with each floor, though it never gets as fast as a walk that way. */
  readonly quickening?: number;
  readonly swimTicks?: number;
  /** In steps: how far off it sees an open lantern. */
  readonly sight: number;
  readonly seesRoundCorners?: boolean;
  /** Multiplies the distance that a noise carries. */
  readonly hearing: number;
  /** Ticks of light that its bite takes. */
  readonly drinks: number;
  /** Whom it knocks out, if they meet while one of them is roused. */
  readonly beats: readonly Species[];
}

export interface SetPiece {
  readonly id: SetPieceId;
  /** They lie in the hall. Each seal wakes one, and the prize wakes all. */
  readonly guards: readonly Species[];
  /** Whether the hall holds the seals. If not, it holds the stairs. */
  readonly sealsInHall?: boolean;
}

export interface Region {
  readonly carver: Algorithm;
  readonly feature: Feature;
  readonly native: Species;
  /** Who roams each of its floors. */
  readonly floors: readonly (readonly Species[])[];
  /** On its last floor. */
  readonly setPiece: SetPiece;
}

export interface Rank {
  /** More hunters on every floor that has a creature. */
  readonly hunters: number;
  /** Ticks of light that a floor gives beyond what its direct way needs. */
  readonly spareLight: number;
  /** Panes that a camp mends. */
  readonly mends: number;
  /** Ticks to a tile that every creature gains. */
  readonly haste: number;
}

/** Floors that grow, and have no end. */
export interface Growth {
  /** Floors take these in turn. */
  readonly carvers: readonly Algorithm[];
  /** Floors grow down to this one. */
  readonly largestFloor: number;
  /** On each of these floors one more hunter joins. */
  readonly hunterFloors: readonly number[];
}

export interface DescentRevision extends Revision {
  /** A revision has either this or regions. */
  readonly growth: Growth | null;
  readonly regions: readonly Region[];
  /** Easiest first. With none, a setup has no `rank`. */
  readonly ranks: readonly Rank[];
  readonly creatures: Readonly<Partial<Record<Species, Creature>>>;
  /** Prices, which `priceOf` raises with the depth. */
  readonly relics: Readonly<Partial<Record<Relic, number>>>;
  /** Ticks to a tile. */
  readonly walkTicks: number;
  readonly creepTicks: number;
  /** How long creatures are harmless after a bite. */
  readonly satedTicks: number;
  /** Each bite cracks one of the lantern's panes, and the last ends the run. With none, bites only drink light. */
  readonly panes: number;
  readonly firstPicks: number;
  readonly firstLures: number;
  /** Points, each multiplied by the depth. */
  readonly worth: Readonly<Record<'coins' | 'gem' | 'chest' | 'prize' | 'stairs', number>>;
}

const FIRST: DescentRevision = {
  rulesVersion: 2,
  growth: { carvers: ['classic', 'prim', 'kruskal', 'backtracker', 'wilson'], largestFloor: 20, hunterFloors: [3, 7] },
  regions: [],
  ranks: [],
  creatures: {
    hunter: { prowlTicks: 34, chaseTicks: 29, quickening: 1, sight: 8, hearing: 1, drinks: 10 * SECOND, beats: [] },
  },
  relics: {},
  walkTicks: 20,
  creepTicks: 32,
  satedTicks: 18 * SECOND,
  panes: 0,
  firstPicks: 1,
  firstLures: 0,
  worth: { coins: 10, gem: 30, chest: 100, prize: 0, stairs: 50 },
};

const FIVE_REGIONS: DescentRevision = {
  rulesVersion: 5,
  growth: null,
  regions: [
    {
      carver: 'classic',
      feature: 'brazier',
      native: 'hunter',
      floors: [[], ['hunter'], []],
      setPiece: { id: 'tomb', guards: ['hunter', 'hunter'] },
    },
    {
      carver: 'prim',
      feature: 'crystal',
      native: 'moth',
      floors: [
        ['moth', 'moth', 'moth'],
        ['moth', 'moth', 'hunter'],
        ['moth', 'moth', 'hunter'],
      ],
      setPiece: { id: 'swarm', guards: ['moth', 'moth', 'moth'] },
    },
    {
      carver: 'kruskal',
      feature: 'water',
      native: 'eel',
      floors: [
        ['eel', 'moth'],
        ['eel', 'hunter', 'moth'],
        ['eel', 'moth'],
      ],
      setPiece: { id: 'flood', guards: ['eel'] },
    },
    {
      carver: 'backtracker',
      feature: 'roots',
      native: 'snapper',
      floors: [
        ['snapper', 'snapper', 'snapper', 'snapper', 'hunter'],
        ['snapper', 'snapper', 'snapper', 'snapper', 'hunter', 'hunter', 'moth'],
        ['snapper', 'snapper', 'hunter', 'hunter'],
      ],
      setPiece: { id: 'garden', guards: ['snapper', 'snapper', 'snapper', 'snapper'], sealsInHall: true },
    },
    {
      carver: 'wilson',
      feature: 'vent',
      native: 'ram',
      floors: [
        ['ram', 'ram', 'ram', 'hunter', 'moth'],
        ['ram', 'ram', 'ram', 'hunter', 'hunter', 'moth'],
        ['ram', 'ram', 'ram', 'hunter', 'hunter', 'moth', 'moth'],
      ],
      setPiece: { id: 'forge', guards: ['warden'] },
    },
  ],
  ranks: [
    { hunters: 0, spareLight: 22 * SECOND, mends: 3, haste: 0 },
    { hunters: 0, spareLight: 22 * SECOND, mends: 2, haste: 0 },
    { hunters: 0, spareLight: 10 * SECOND, mends: 2, haste: 0 },
    { hunters: 0, spareLight: 10 * SECOND, mends: 2, haste: 4 },
    { hunters: 1, spareLight: 10 * SECOND, mends: 2, haste: 4 },
  ],
  creatures: {
    hunter: { prowlTicks: 44, chaseTicks: 35, quickening: 0.5, sight: 8, hearing: 1, drinks: 0, beats: ['moth'] },
    moth: {
      prowlTicks: 50,
      chaseTicks: 28,
      sight: 6,
      seesRoundCorners: true,
      hearing: 0,
      drinks: 5 * SECOND,
      beats: ['ram'],
    },
    eel: {
      prowlTicks: 50,
      chaseTicks: 44,
      swimTicks: 22,
      sight: 0,
      hearing: 1.5,
      drinks: 0,
      beats: ['hunter', 'moth'],
    },
    snapper: {
      prowlTicks: 0,
      chaseTicks: 0,
      sight: 3,
      seesRoundCorners: true,
      hearing: 0,
      drinks: 0,
      beats: ['hunter', 'moth'],
    },
    ram: { prowlTicks: 54, chaseTicks: 12, sight: 9, hearing: 0, drinks: 0, beats: ['hunter', 'warden'] },
    warden: { prowlTicks: 29, chaseTicks: 29, sight: 0, hearing: 0, drinks: 0, beats: ['hunter', 'moth'] },
  },
  relics: {
    felt: 250,
    sandals: 150,
    paw: 250,
    hare: 250,
    stilts: 200,
    mattock: 200,
    lens: 100,
    owl: 150,
    lodestone: 200,
    chart: 200,
    conch: 150,
    smoke: 150,
    cloak: 300,
    wick: 200,
    pouch: 250,
    thorns: 200,
    cage: 250,
    idol: 100,
  },
  walkTicks: 24,
  creepTicks: 36,
  satedTicks: 10 * SECOND,
  panes: 5,
  firstPicks: 1,
  firstLures: 1,
  worth: { coins: 10, gem: 30, chest: 100, prize: 1000, stairs: 50 },
};

export const REVISIONS: readonly DescentRevision[] = [FIRST, FIVE_REGIONS];
export const NEWEST = REVISIONS.at(-1)!;

export const FLOORS_TO_A_REGION = 3;

/** The floor that holds the prize, or 0 in a revision with none. */
export function lastFloor({ regions }: DescentRevision): number {
  return regions.length * FLOORS_TO_A_REGION;
}

/** Below the last floor the regions come round again. */
export function regionAt({ regions }: DescentRevision, depth: number): Region | undefined {
  return regions[Math.floor((depth - 1) / FLOORS_TO_A_REGION) % regions.length];
}

export function descentSetup(key: string, keyChosen: boolean, rank = 1): Setup {
  return { ...keyedSetup('maze', NEWEST, key, keyChosen), settings: { rank } };
}
