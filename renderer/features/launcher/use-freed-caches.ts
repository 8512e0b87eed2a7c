import { useEffect } from 'react';

/** Someone who only passes through keeps what the next game may need. */
const LINGER_MS = 2000;

let isFirstVisit = true;

/** Gives back the memory that the screens before this one have used. */
export function useFreedCaches(): void {
  useEffect(() => {
    const timer = isFirstVisit ? undefined : setTimeout(() => window.arcade.freeCaches(), LINGER_MS);
    isFirstVisit = false;
    return () => clearTimeout(timer);
  }, []);
}
