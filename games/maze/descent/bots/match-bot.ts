import type { InputSource } from '../../../core/input';
import type { Strength } from '../../../core/match';
import type { DescentLevel, DescentState } from '../rules/state';
import { DescentPilot, type Skill, SKILLS } from './pilot';

const MATCH_SKILLS: Readonly<Record<Strength, Skill>> = {
  weak: SKILLS.weak,
  // The average pilot scores nearly as much as the strong one.
  average: { ...SKILLS.average, hesitation: 100, greed: 0.8 },
  strong: SKILLS.strong,
};

export function descentBot(strength: Strength, key: string): InputSource<DescentLevel, DescentState> {
  return new DescentPilot(MATCH_SKILLS[strength], key);
}

/** What is carried counts until the lantern goes out. */
export function pointsInHand({ phase, score, carried }: DescentState): number {
  return phase === 'fading' || phase === 'over' ? score : score + carried;
}
