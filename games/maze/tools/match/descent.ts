import type { InputSource } from '../../../core/input';
import type { Strength } from '../../../core/match';
import type { DescentLevel, DescentState } from '../../rules/v2/state';
import { descentPilot } from '../descent/pilot';

const PILOTS = { weak: 'easy', average: 'fair', strong: 'hard' } as const;

export function descentBot(strength: Strength, key: string): InputSource<DescentLevel, DescentState> {
  return descentPilot(PILOTS[strength], key);
}

/** What is carried counts until the lantern goes out. */
export function pointsInHand({ phase, score, carried }: DescentState): number {
  return phase === 'fading' || phase === 'over' ? score : score + carried;
}
