import { useEffect } from 'react';

const DEAF_MS = 500;

/** Keys still being hammered from a game must not dismiss its result. */
export function useDeafStart(): void {
  useEffect(() => {
    const deaf = new AbortController();
    const swallow = (event: Event): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const listen = (): void => {
      deaf.abort();
      delete document.body.dataset.deaf;
    };
    document.body.dataset.deaf = '';
    window.addEventListener('keydown', swallow, { capture: true, signal: deaf.signal });
    const timer = setTimeout(listen, DEAF_MS);
    return () => {
      clearTimeout(timer);
      listen();
    };
  }, []);
}
