import { useSyncExternalStore } from 'react';

const CHECK_EVERY_MS = 60_000;

/** The local date, as `YYYY-MM-DD`. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function watchDate(onChange: () => void): () => void {
  const timer = setInterval(onChange, CHECK_EVERY_MS);
  return () => clearInterval(timer);
}

/** Follows the date, since the launcher may stay open past midnight. */
export function useToday(): string {
  return useSyncExternalStore(watchDate, today);
}
