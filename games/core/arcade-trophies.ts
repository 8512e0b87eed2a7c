import { dayBefore } from '../text/local-day';
import { STRENGTHS } from './match';
import { modeOf } from './registry';
import { collecting, inOneRun, type Tally, type Trophy } from './trophy';

function dailiesOfOneDay(): Tally {
  const games = new Map<string, Set<string>>();
  return ({ daily, game }) => {
    if (daily === null) return 0;
    games.set(daily, (games.get(daily) ?? new Set<string>()).add(game));
    return games.get(daily)!.size;
  };
}

function daysInARow(): Tally {
  const streaks = new Map<string, number>();
  return ({ daily }) => {
    if (daily === null) return 0;
    streaks.set(daily, 1 + (streaks.get(dayBefore(daily)) ?? 0));
    return streaks.get(daily)!;
  };
}

const MATCH_TROPHIES = [
  inOneRun('duel', 1, ({ defeated }) => defeated === 'person'),
  inOneRun('machine', STRENGTHS.length, ({ defeated }) => 1 + STRENGTHS.findIndex((bot) => bot === defeated)),
  collecting('all-rounder', 3, ({ defeated, game }) => defeated !== null && game),
];

/** Those that belong to no one game. */
export const ARCADE_TROPHIES: readonly Trophy[] = [
  collecting('trio', 3, ({ game }) => game),
  collecting('sampler', 6, (run) => `${run.game} ${modeOf(run).variantOf?.(run) ?? modeOf(run).id}`),
  inOneRun('daily', 1, ({ daily }) => daily !== null),
  { id: 'full-day', goal: 3, startTally: dailiesOfOneDay },
  { id: 'streak', goal: 3, startTally: daysInARow },
  ...MATCH_TROPHIES.map((trophy): Trophy => ({ ...trophy, ofMatches: true })),
  inOneRun('answer', 1, ({ beatsGuest }) => beatsGuest),
];
