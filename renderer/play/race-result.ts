import type { Outcome } from '../../games/core/game';

export interface RaceResult {
  readonly name: string;
  readonly verdict: 'won' | 'lost' | 'drawn';
}

/** Races are judged as boards rank. A run that has earned no rank loses to one that has. */
export function judgeRace(name: string, { rank: ours }: Outcome, { rank: theirs }: Outcome): RaceResult {
  const lead = theirs && ours ? theirs[0] - ours[0] || theirs[1] - ours[1] : Number(!theirs) - Number(!ours);
  return { name, verdict: lead === 0 ? 'drawn' : lead > 0 ? 'won' : 'lost' };
}
