import { type Direction, neighbour, RIGHT, turn } from '../../../core/direction';
import { type Level, enemyHeading, enemyTile, packEnemy, throughPortal } from './level';
import { type EnemyKind, GROUND, THING } from '../../shared/pieces';

/** A move is a direction, or this. */
export const STAY = 4;
export type Move = Direction | typeof STAY;

/** All that decides what can happen next. */
export interface Situation {
  tile: number;
  keys: number;
  gemsLeft: number;
  readonly things: Uint8Array;
  /** Replaced by each turn, never changed. */
  enemies: Int32Array;
  fate: 'playing' | 'caught' | 'won';
}

/** What the hero's move did. */
export interface Turn {
  readonly move: Move;
  readonly from: number;
  /** Where the hero's walk or slide ended. A portal there put them on its twin. */
  readonly entered: number;
  readonly keysBefore: number;
  /** Pairs of a tile and the thing that it held, in the order of the changes. */
  readonly changes: readonly number[];
}

/** Enough to take a move back. */
export interface PlayedTurn extends Turn {
  readonly enemiesBefore: Int32Array;
}

const WANDERERS_TURNS = [0, -1, 1, 2] as const;
const PATROLS_TURNS = [0, 2] as const;

function hasEnemy(enemies: Int32Array, tile: number): boolean {
  for (const enemy of enemies) if (enemyTile(enemy) === tile) return true;
  return false;
}

function isSolid(level: Level, { things, gemsLeft }: Situation, tile: number): boolean {
  if (level.walls[tile] || things[tile] === THING.gate || things[tile] === THING.box) return true;
  return level.ground[tile] === GROUND.exit && gemsLeft > 0 && !level.hatch;
}

function isFixture({ walls, ground }: Level, tile: number): boolean {
  return walls[tile] === 1 || ground[tile] === GROUND.exit || ground[tile] === GROUND.portal;
}

/** Whether a step is a move, and not a bump. */
export function canMove(level: Level, situation: Situation, direction: Direction): boolean {
  const { things, keys, enemies } = situation;
  const next = neighbour(situation.tile, direction, level.width);
  if (things[next] === THING.gate) return keys > 0;
  if (things[next] !== THING.box) return !isSolid(level, situation, next);
  const beyond = neighbour(next, direction, level.width);
  const isFree = things[beyond] === THING.none || things[beyond] === THING.trap;
  return isFree && !isFixture(level, beyond) && !hasEnemy(enemies, beyond);
}

function isOpenToEnemies(level: Level, things: Uint8Array, tile: number): boolean {
  const thing = things[tile];
  return !isFixture(level, tile) && thing !== THING.gate && thing !== THING.box && thing !== THING.trap;
}

/** Where an enemy goes, with the hero and the things as they stand. */
export function enemyStep(
  level: Level,
  { tile: hero, things }: Pick<Situation, 'tile' | 'things'>,
  kind: EnemyKind,
  enemy: number,
): number {
  const { width } = level;
  const tile = enemyTile(enemy);
  if (kind === 'chaser') {
    const across = Math.sign((hero % width) - (tile % width));
    const down = Math.sign(Math.floor(hero / width) - Math.floor(tile / width)) * width;
    if (across !== 0 && isOpenToEnemies(level, things, tile + across)) return packEnemy(tile + across, RIGHT);
    return down !== 0 && isOpenToEnemies(level, things, tile + down) ? packEnemy(tile + down, RIGHT) : enemy;
  }
  for (const quarters of kind === 'patrol' ? PATROLS_TURNS : WANDERERS_TURNS) {
    const heading = turn(enemyHeading(enemy), quarters);
    const next = neighbour(tile, heading, width);
    if (isOpenToEnemies(level, things, next)) return packEnemy(next, heading);
  }
  return enemy;
}

/** Returns the tile that the walk or slide ended on. */
function moveHero(level: Level, situation: Situation, direction: Direction, changes: number[]): number {
  const { things, enemies } = situation;
  const stride = neighbour(0, direction, level.width);
  const change = (tile: number, thing: number): void => {
    changes.push(tile, things[tile]!);
    things[tile] = thing;
  };
  let entered = situation.tile + stride;
  if (things[entered] === THING.gate) {
    situation.keys--;
    change(entered, THING.none);
  } else if (things[entered] === THING.box) {
    change(entered, THING.none);
    change(entered + stride, things[entered + stride] === THING.trap ? THING.none : THING.box);
  }
  while (
    level.ground[entered] === GROUND.ice &&
    !hasEnemy(enemies, entered) &&
    !isSolid(level, situation, entered + stride)
  ) {
    entered += stride;
  }

  const tile = (situation.tile = throughPortal(level, entered));
  if (things[tile] === THING.trap || hasEnemy(enemies, tile)) {
    situation.fate = 'caught';
    return entered;
  }
  if (things[tile] === THING.key) situation.keys++;
  if (things[tile] === THING.gem) situation.gemsLeft--;
  if (things[tile] !== THING.none) change(tile, THING.none);
  if (level.ground[tile] === GROUND.exit && situation.gemsLeft === 0) situation.fate = 'won';
  return entered;
}

export function tilesCovered({ width }: Level, { move, from, entered }: Turn): number {
  return move === STAY ? 1 : (entered - from) / neighbour(0, move, width);
}

export function startSituation({ start, gems, things, enemies }: Level): Situation {
  return { tile: start, keys: 0, gemsLeft: gems.length, things: things.slice(), enemies, fate: 'playing' };
}

/** Plays the hero's move and then the enemies', in place. Null, with nothing changed, for a bump or after the end. */
export function playTurn(level: Level, situation: Situation, move: Move): PlayedTurn | null {
  if (situation.fate !== 'playing' || (move !== STAY && !canMove(level, situation, move))) return null;
  const { tile: from, keys: keysBefore, enemies: enemiesBefore } = situation;
  const changes: number[] = [];
  const entered = move === STAY ? from : moveHero(level, situation, move, changes);
  if (situation.fate === 'playing' && enemiesBefore.length > 0) {
    const enemies = (situation.enemies = new Int32Array(enemiesBefore.length));
    for (let index = 0; index < enemies.length; index++) {
      enemies[index] = enemyStep(level, situation, level.enemyKinds[index]!, enemiesBefore[index]!);
    }
    if (hasEnemy(enemies, situation.tile)) situation.fate = 'caught';
  }
  return { move, from, entered, keysBefore, enemiesBefore, changes };
}

export function takeBack(situation: Situation, { from, keysBefore, enemiesBefore, changes }: PlayedTurn): void {
  for (let index = changes.length - 2; index >= 0; index -= 2) {
    situation.things[changes[index]!] = changes[index + 1]!;
    if (changes[index + 1] === THING.gem) situation.gemsLeft++;
  }
  situation.tile = from;
  situation.keys = keysBefore;
  situation.enemies = enemiesBefore;
  situation.fate = 'playing';
}
