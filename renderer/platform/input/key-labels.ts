import { create } from 'zustand';
import { t } from '../../../games/text/translate';

type LayoutMap = ReadonlyMap<string, string>;

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap(): Promise<LayoutMap> };
  }
}

const ARROWS: Readonly<Record<string, string>> = { ArrowUp: '↑', ArrowRight: '→', ArrowDown: '↓', ArrowLeft: '←' };

const useLayout = create<LayoutMap>(() => new Map());

function readLayout(): void {
  navigator.keyboard?.getLayoutMap().then(
    (layout) => useLayout.setState(layout, true),
    // If the system does not report its layout, keys keep their US names.
    () => undefined,
  );
}

readLayout();
window.addEventListener('focus', readLayout);

/** Gives what is printed on a physical key in the user's layout. */
export function useKeyLabel(): (code: string) => string {
  const layout = useLayout();
  return (code) => {
    if (code === 'Space') return t('keys.space');
    if (code === 'Escape') return t('keys.escape');
    if (code === 'Enter') return t('keys.enter');
    if (code.startsWith('Shift')) return t('keys.shift');
    return ARROWS[code] ?? layout.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '');
  };
}
