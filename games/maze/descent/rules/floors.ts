import { seedRandom } from '../../../core/random';
import { distancesFrom } from './grid';
import { growingFloor } from './growing-floors';
import { regionFloor } from './region-floors';
import type { DescentLevel, Find, Floor } from './state';

/** A floor follows from the setup and its depth alone, so that everyone on a key meets the same floors. */
export function generateFloor(level: DescentLevel, depth: number): Floor {
  const { key, revision } = level;
  const random = seedRandom(key, `descent floor ${depth}`);
  return revision.growth ? growingFloor(revision, revision.growth, depth, random) : regionFloor(level, depth, random);
}

/** The stairs stay shut while one of these lies on the floor. */
export function opensStairs({ kind }: Find): boolean {
  return kind === 'seal' || kind === 'prize';
}

export function isSealed({ finds }: Floor): boolean {
  return finds.some(opensStairs);
}

/** Steps to what must be reached next: the nearest seal, the prize, or else the stairs. */
export function distancesToGoal(floor: Floor): Uint16Array {
  const seals = floor.finds.filter(opensStairs).map(({ tile }) => tile);
  return distancesFrom(floor, seals.length > 0 ? seals : [floor.stairs]);
}
