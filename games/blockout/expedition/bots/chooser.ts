import { nextFloat, seedRandom } from '../../../core/random';
import { type Answer, answersOf, lostTo, needsSwap } from '../rules/choices';
import type { ExpeditionState } from '../rules/state';
import { mostLives } from '../rules/stats';
import {
  fusionOf,
  hasEffect,
  heldIn,
  isKeystone,
  shutsOut,
  UPGRADE_IDS,
  type UpgradeId,
  UPGRADES,
  withParts,
  worksWith,
} from '../rules/upgrades';

/** No card is worth this much by its merits. */
const PREFERRED = 1000;
/** A card is worth taking above this, and a reroll is worth its ore below it. */
const WORTH_A_REROLL = 0.3;

/** Answers as a sensible player would: it builds on what it holds, by tastes that differ with its seed. */
export class Chooser {
  private readonly tastes: Readonly<Record<string, number>>;
  private readonly boldness: number;

  /** It takes the earliest of `prefer` that is offered, whatever that is worth. */
  constructor(
    seed: string,
    private readonly prefer: readonly UpgradeId[] = [],
  ) {
    const random = seedRandom(seed, 'tastes');
    this.tastes = Object.fromEntries(UPGRADE_IDS.map((id) => [id, nextFloat(random)]));
    this.boldness = nextFloat(random);
  }

  /** The place of its answer. */
  choose(state: ExpeditionState): number {
    const worths = answersOf(state).map((answer) => this.worthOf(state, answer));
    return worths.indexOf(Math.max(...worths));
  }

  private worthOf(state: ExpeditionState, answer: Answer): number {
    switch (answer.type) {
      case 'take':
        return this.cardWorth(state, answer.id);
      case 'drop':
        return -this.heldWorth(state, answer.id);
      case 'route':
        if (answer.id === 'rest') return mostLives(state) - state.lives - 0.9 - this.boldness / 2;
        return answer.id === 'vein' ? 0.3 - state.purse / 100 : this.boldness / 2;
      case 'reroll':
        return this.prefer.some((id) => state.stacks[id] === 0 && !isKeystone(id)) ? 2 : WORTH_A_REROLL;
      case 'back':
      case 'on':
        return -Infinity;
      default:
        return 0;
    }
  }

  private preference(id: UpgradeId): number {
    const place = this.prefer.indexOf(id);
    return place < 0 ? 0 : PREFERRED * (this.prefer.length - place);
  }

  private merit({ stacks }: ExpeditionState, id: UpgradeId): number {
    const others = heldIn(stacks).filter((other) => other !== id);
    const partners = [...others, ...this.prefer].filter((other) => worksWith(id, other)).length;
    const fuses = fusionOf(id) !== undefined && others.some((other) => fusionOf(other) === fusionOf(id));
    return this.tastes[id]! + 0.3 * Math.min(3, partners) + (fuses ? 0.6 : 0) + (UPGRADES[id].parts ? 3 : 0);
  }

  private heldWorth(state: ExpeditionState, id: UpgradeId): number {
    const preference = Math.max(...withParts(id).map((each) => this.preference(each)));
    return preference + (hasEffect(id, heldIn(state.stacks)) ? this.merit(state, id) + 0.1 * state.stacks[id] : 0);
  }

  private cardWorth(state: ExpeditionState, id: UpgradeId): number {
    if (this.prefer.includes(id)) return this.preference(id);
    const worth = this.merit(state, id) + (state.stacks[id] > 0 ? 0.5 : 0);
    if (isKeystone(id)) {
      const barred = this.prefer.filter((wanted) => shutsOut(id, wanted)).length;
      const keepsPreferred = this.prefer.some((wanted) => isKeystone(wanted) && state.stacks[wanted] > 0);
      return keepsPreferred
        ? -1
        : 2 + worth - barred - lostTo(state, id).reduce((sum, lost) => sum + this.heldWorth(state, lost), 0);
    }
    if (!needsSwap(state, id)) return worth + 0.3;
    const slotted = heldIn(state.stacks).filter((held) => !isKeystone(held));
    return worth - Math.min(...slotted.map((held) => this.heldWorth(state, held)));
  }
}
