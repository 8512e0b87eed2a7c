import { DIRECTION_NAMES, DOWN, LEFT, RIGHT } from '../../../core/direction';
import { clamp, lerp } from '../../../core/numbers';
import { type Level, enemyHeading, enemyTile } from '../rules/level';
import type { State } from '../rules/rules';
import { enemyStep } from '../rules/turn';
import type { Floor } from './floor';
import { directionBetween, type Pose } from './pose';
import { frameAt } from '../../shared/view/sheet';
import type { Stage } from '../../shared/view/stage';

const KINDS = ['patrol', 'wanderer', 'chaser'];
/** In tiles: how far a catcher stands back from the hero, and how far enemies on one tile stand apart. */
const GLOATING = { x: -0.36, y: -0.2 };
const CROWDING = 0.16;

/** Draws the enemies in view, and marks the tiles that they will step on. */
export class Enemies {
  private readonly inView: number[] = [];
  private readonly seen = new Set<number>();
  private readonly crowds = new Map<number, number>();

  constructor(
    private readonly level: Level,
    private readonly stage: Stage,
    private readonly floor: Floor,
  ) {}

  /** `gloating` goes from 0 to 1 as the enemy that caught the hero steps back. */
  draw(state: State, hero: Pose, gloating: number, timeMs: number): void {
    // They step as the hero covers the last tile of a slide.
    const stepped = state.motion === 'undo' || hero.covered + hero.ahead <= 1 ? hero.done : clamp(1 - hero.ahead, 0, 1);
    this.findInView(state);
    if (state.fate === 'playing') {
      const alpha = state.enemiesFrom === state.enemies ? 1 : stepped;
      for (const index of this.inView) this.drawThreat(state, index, alpha);
    }
    this.crowds.clear();
    for (const index of this.inView) this.drawEnemy(state, index, stepped, gloating, timeMs);
  }

  /** Of those that look and move alike, one is enough: thousands of chasers may gather on a tile. */
  private findInView({ enemies, enemiesFrom }: State): void {
    const { level, stage, inView, seen } = this;
    inView.length = 0;
    seen.clear();
    for (let index = 0; index < enemies.length; index++) {
      const tile = enemyTile(enemies[index]!);
      if (!stage.shows(tile % level.width, Math.floor(tile / level.width), 1)) continue;
      const came = directionBetween(enemyTile(enemiesFrom[index]!), tile, level.width) ?? 4;
      const likeness = (enemies[index]! * KINDS.length + KINDS.indexOf(level.enemyKinds[index]!)) * 5 + came;
      if (!seen.has(likeness)) inView.push(index);
      seen.add(likeness);
    }
  }

  private nextTile(state: State, index: number): number {
    return enemyTile(enemyStep(this.level, state, this.level.enemyKinds[index]!, state.enemies[index]!));
  }

  private drawThreat(state: State, index: number, alpha: number): void {
    const { level, stage } = this;
    const next = this.nextTile(state, index);
    const direction = directionBetween(enemyTile(state.enemies[index]!), next, level.width);
    if (direction === undefined) return;
    stage.place(stage.textures.threats[direction]!, next % level.width, Math.floor(next / level.width), alpha);
  }

  private drawEnemy(state: State, index: number, stepped: number, gloating: number, timeMs: number): void {
    const { level, stage, crowds } = this;
    const { width } = level;
    const kind = level.enemyKinds[index]!;
    const enemy = state.enemies[index]!;
    const from = enemyTile(state.enemiesFrom[index]!);
    const tile = enemyTile(enemy);
    const isStepping = stepped < 1 && state.motion === 'step' && from !== tile;
    const facing =
      (isStepping ? directionBetween(from, tile, width) : directionBetween(tile, this.nextTile(state, index), width)) ??
      (kind === 'chaser' ? DOWN : enemyHeading(enemy));
    const part = kind !== 'patrol' ? kind : facing === LEFT || facing === RIGHT ? 'patrol-h' : 'patrol-v';
    const before = crowds.get(tile) ?? 0;
    crowds.set(tile, before + 1);
    const aside = Math.min(before, 2) * CROWDING * stepped;
    const back = tile === state.tile ? gloating : 0;
    stage.place(
      stage.part(part, `${part}/${DIRECTION_NAMES[facing]}`, frameAt(timeMs, index), { facing, isMoving: true }),
      lerp(from % width, tile % width, stepped) + aside + back * GLOATING.x,
      lerp(Math.floor(from / width), Math.floor(tile / width), stepped) + aside / 2 + back * GLOATING.y,
    );
    if (stepped === 1 || from === tile)
      this.floor.drawCovered(state.things[tile]!, tile % width, Math.floor(tile / width));
  }
}
