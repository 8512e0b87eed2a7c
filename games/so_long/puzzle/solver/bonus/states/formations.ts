import { THING } from '../../../../shared/pieces';
import { enemyTile, type Level } from '../../../rules/level';
import { enemyStep, type Situation } from '../../../rules/turn';
import type { Budget } from '../../search/budget';
import { RowStore } from './row-store';

const WORK_PER_ENEMY = 55;

/** Numbers the formations that a search meets. A formation is where the enemies are and face. The first is number 0. */
export class Formations {
  readonly store: RowStore;
  /** Whether the enemies go round a cycle that nothing the hero does can change. Each step is then worked out once. */
  readonly isFixed: boolean;
  readonly hasChasers: boolean;
  private readonly followers: number[] = [];

  constructor(
    private readonly level: Level,
    { enemies, things }: Situation,
    private readonly budget: Budget,
  ) {
    this.store = new RowStore(enemies.length);
    this.store.draft.set(enemies);
    this.store.add();
    this.hasChasers = level.enemyKinds.includes('chaser');
    const canChange = this.hasChasers || things.includes(THING.box) || things.includes(THING.gate);
    this.isFixed = enemies.length === 0 || !canChange;
  }

  /** The formation after the enemies' step, with the hero and the things as they stand. */
  after(formation: number, situation: Situation): number {
    if (formation < this.followers.length) return this.followers[formation]!;
    const { level, store } = this;
    const { draft, rows, length } = store;
    for (let index = 0; index < length; index++) {
      draft[index] = enemyStep(level, situation, level.enemyKinds[index]!, rows[formation * length + index]!);
    }
    this.budget.spend(WORK_PER_ENEMY * length);
    const next = store.add();
    if (this.isFixed) this.followers.push(next);
    return next;
  }

  holds(formation: number, tile: number): boolean {
    const { rows, length } = this.store;
    for (let at = formation * length; at < (formation + 1) * length; at++)
      if (enemyTile(rows[at]!) === tile) return true;
    return false;
  }
}
