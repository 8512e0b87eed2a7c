import type { Level } from '../../rules/level';
import { type Situation, startSituation } from '../../rules/turn';
import type { SearchResult } from '../ordinary/solve';
import { Budget, type Limits } from '../search/budget';
import { distancesFit, measureDistances } from './bounds/distances';
import { MOST_GEMS_IN_TABLE } from './bounds/gem-bounds';
import { solveWithoutEnemies } from './bounds/without-enemies';
import { searchFewGems } from './few-gems';
import { searchManyGems } from './many-gems';
import { type Goal, Progress } from './progress';
import { FAR } from './states/tiles';
import { Task } from './task';

/** Of the budget, for the map without its enemies. */
const RELAXED_SHARE = 0.6;

export interface BonusSearch extends Limits, Goal {
  readonly from?: Situation;
}

function search(task: Task, anyRoute: boolean): void {
  const { level, from, budget, progress } = task;
  const hasFewGems = from.gemsLeft <= MOST_GEMS_IN_TABLE;
  const fits = distancesFit(level, from);
  const share = anyRoute ? 0 : level.enemies.length > 0 && fits ? RELAXED_SHARE : 1;
  const relaxed = hasFewGems && fits ? null : budget.withShare(share, (part) => solveWithoutEnemies(level, from, part));
  for (const { route } of relaxed?.solutions ?? []) task.tryRoute(route);
  progress.offer(undefined, relaxed?.lowerBound);

  const distances = fits && !progress.isDone && measureDistances(level, from, budget);
  if (!distances) return;
  if (hasFewGems) searchFewGems(task, distances);
  else searchManyGems(task, distances, relaxed);
}

/** The shortest winning route that can be found within the budget, or proof that there is none, or neither. */
export function solveBonus(level: Level, { from = startSituation(level), ...options }: BonusSearch = {}): SearchResult {
  const progress = new Progress(options);
  if (from.fate !== 'playing') progress.offer(from.fate === 'won' ? '' : undefined, FAR);
  else Budget.within(options, (budget) => search(new Task(level, from, budget, progress), options.anyRoute ?? false));
  return progress.result();
}
