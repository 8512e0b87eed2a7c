import { FLASK, LANTERN_HOLDS } from '../rules/constants';
import { hasRoomFor } from '../rules/explorer';
import { opensStairs } from '../rules/floors';
import { distancesFrom, FAR } from '../rules/grid';
import { isEscaping } from '../rules/rules';
import type { DescentState, Find, FindKind, Grid } from '../rules/state';
import { noticedFinds } from './knowledge';
import type { Skill } from './skills';

/** The detour, in steps, that each find is worth. */
const APPEAL: Readonly<Record<FindKind, number>> = {
  oil: 36,
  coins: 12,
  gem: 24,
  chest: 40,
  map: 12,
  compass: 16,
  pick: 16,
  lure: 24,
  pane: 60,
  seal: 0,
  prize: 0,
};
/** Steps that it allows for each seal that is left after the next. */
const STEPS_TO_A_SEAL = 30;

/** Chooses where a pilot goes next on one floor: a find that is worth its detour, a seal, or the stairs. */
export class Errands {
  private errand: Find | undefined;
  private seal: Find | undefined;
  private readonly givenUp = new Set<number>();

  constructor(private readonly skill: Skill) {}

  /** The tile that it is bound for, unless that has been dealt with. */
  current({ floor }: DescentState): number | undefined {
    const target = this.errand ?? this.seal;
    if (!target) return floor.finds.some(opensStairs) ? undefined : floor.stairs;
    return floor.finds.some(({ tile }) => tile === target.tile) ? target.tile : undefined;
  }

  giveUp(): void {
    if (this.errand) this.givenUp.add(this.errand.tile);
    this.errand = undefined;
  }

  choose(state: DescentState, pictured: Grid): number {
    const { floor, player, oil, revision } = state;
    const fromHere = distancesFrom(pictured, [player.tile]);
    const nearest = (finds: Find[]): Find | undefined =>
      finds.reduce<Find | undefined>(
        (best, find) => (best && fromHere[best.tile]! <= fromHere[find.tile]! ? best : find),
        undefined,
      );
    const seals = floor.finds.filter(opensStairs);
    this.seal = seals.find(({ tile }) => tile === this.seal?.tile) ?? nearest(seals);
    const goal = this.seal?.tile ?? floor.stairs;
    const toGoal = distancesFrom(pictured, [goal]);
    const greed = isEscaping(state) ? 0 : this.skill.greed;
    const profit = ({ kind, tile }: Find): number => {
      if (fromHere[tile] === FAR || !hasRoomFor(state, kind)) return -1;
      const journey = fromHere[tile]! + toGoal[tile]!;
      const cost = journey - toGoal[player.tile]! + fromHere[tile]! / 2;
      if (kind === 'oil') return oil + FLASK > LANTERN_HOLDS || isEscaping(state) ? -1 : APPEAL.oil - cost;
      const steps = journey + seals.length * STEPS_TO_A_SEAL;
      return steps * revision.walkTicks * this.skill.reserve > oil ? -1 : APPEAL[kind] * greed - cost;
    };
    const current = floor.finds.find(({ tile }) => tile === this.errand?.tile);
    if (current && profit(current) < 0) this.giveUp();
    const worthwhile = noticedFinds(state).filter(
      (find) => !opensStairs(find) && !this.givenUp.has(find.tile) && profit(find) >= 0,
    );
    const best = nearest(worthwhile);
    const keeps = current && this.errand && !(best && fromHere[best.tile]! <= 2);
    this.errand = keeps ? current : best;
    return this.errand?.tile ?? goal;
  }
}
