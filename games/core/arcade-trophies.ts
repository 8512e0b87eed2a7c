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

/** A day's run may be finished after a later day's, so a day joins the streaks on both sides of it. */
function daysInARow(): Tally {
  const earlier = new Map<string, string>();
  const later = new Map<string, string>();
  return ({ daily }) => {
    if (daily === null || earlier.has(daily)) return 0;
    earlier.set(daily, dayBefore(daily));
    later.set(dayBefore(daily), daily);
    let days = 0;
    for (let day = daily; earlier.has(day); day = earlier.get(day)!) days++;
    for (let day = daily; later.has(day); day = later.get(day)!) days++;
    return days;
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
  { id: 'streak-week', goal: 7, startTally: daysInARow },
  { id: 'streak-month', goal: 30, startTally: daysInARow },
  ...MATCH_TROPHIES.map((trophy): Trophy => ({ ...trophy, ofMatches: true })),
  inOneRun('answer', 1, ({ beatsGuest }) => beatsGuest),
];
