import { boxOf, controlsIn, focusIdentity, openDialog } from './focus';

/** A dialog, or the screen under it. */
const LAYER = '[data-modal], #root > *';
/** A game that is running takes the keys itself. */
const RUNNING = '[data-phase]:not([data-phase=paused])';

interface LastFocus {
  readonly identity: string | undefined;
  readonly box: DOMRect;
}

function isGone(control: Element): boolean {
  return !control.isConnected || control.matches(':disabled');
}

function distance(one: DOMRect, other: DOMRect): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * Where the focus goes: the same control rendered again, or else the play/pause button, or else the nearest control.
 */
function nextFocus(layer: Element, spot: LastFocus | undefined): HTMLElement | undefined {
  const controls = controlsIn(layer);
  if (spot) controls.sort((one, other) => distance(boxOf(one), spot.box) - distance(boxOf(other), spot.box));
  return (
    controls.find((control) => spot?.identity && focusIdentity(control) === spot.identity) ??
    controls.find((control) => control.matches('.play .primary')) ??
    controls.find((control) => spot ?? control.closest('main'))
  );
}

/** Moves the focus when its control is disabled or removed, or its dialog closes with nothing to return to. */
export function keepFocus(): void {
  const spots = new WeakMap<Element, LastFocus>();
  let last: Element | null = null;

  window.addEventListener('focusin', () => {
    last = document.activeElement;
    const layer = last?.closest(LAYER);
    if (last && layer) spots.set(layer, { identity: focusIdentity(last), box: boxOf(last) });
  });

  const restore = (lost: Element): void => {
    const active = document.activeElement;
    const layer = openDialog() ?? document.querySelector('main')?.closest(LAYER);
    if ((active && active !== document.body && !isGone(active)) || !layer || layer.matches(RUNNING)) return;
    // A new screen places the focus itself.
    if (spots.has(layer) || lost.closest('[data-modal]'))
      nextFocus(layer, spots.get(layer))?.focus({ preventScroll: true });
  };
  new MutationObserver(() => {
    const lost = last;
    if (!lost || !isGone(lost)) return;
    last = null;
    // A dialog that closes has the next frame to put the focus back.
    requestAnimationFrame(() => requestAnimationFrame(() => restore(lost)));
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
}
