import { useSyncExternalStore } from 'react';
import { localDay } from '../../../games/text/local-day';

const CHECK_EVERY_MS = 60_000;

function watchDate(onChange: () => void): () => void {
  const timer = setInterval(onChange, CHECK_EVERY_MS);
  return () => clearInterval(timer);
}

/** Follows the date, since a screen may stay open past midnight. */
export function useToday(): string {
  return useSyncExternalStore(watchDate, () => localDay(Date.now()));
}
