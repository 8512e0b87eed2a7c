import { useEffect } from 'react';

/** Caches are kept if the player leaves the launcher sooner than this. */
const FREE_AFTER_MS = 2000;

let isFirstVisit = true;

/** Frees the memory that earlier screens cached. */
export function useFreedCaches(): void {
  useEffect(() => {
    const timer = isFirstVisit ? undefined : setTimeout(() => window.arcade.freeCaches(), FREE_AFTER_MS);
    isFirstVisit = false;
    return () => clearTimeout(timer);
  }, []);
}
