import { useEffect } from 'react';
import { openDialog } from '../../../platform/input/focus';
import { useKeys } from '../../../platform/input/use-keys';
import { showToast } from '../../../platform/navigation/toasts';
import { askToSave, exportMap, pasteText, testPlay } from './model/commands';
import { PLAIN_TILES, TILE_NAMES } from './model/grid';
import { redo, undo, useEditor, zoomBy } from './model/store';

type Shortcuts = Readonly<Record<string, () => void>>;

function nextSpecialTile(): void {
  const special = TILE_NAMES.slice(PLAIN_TILES);
  useEditor.setState(({ tile }) => ({ tile: special[(special.indexOf(tile) + 1) % special.length] }));
}

/** By physical key, like the games' controls. */
const PLAIN: Shortcuts = {
  ...Object.fromEntries(
    TILE_NAMES.slice(0, PLAIN_TILES).flatMap((tile, index) =>
      ['Digit', 'Numpad'].map((pad) => [`${pad}${index + 1}`, () => useEditor.setState({ tile })]),
    ),
  ),
  Digit6: nextSpecialTile,
  Numpad6: nextSpecialTile,
  KeyB: () => useEditor.setState({ tool: 'brush' }),
  KeyF: () => useEditor.setState({ tool: 'fill' }),
  KeyR: () => useEditor.setState(({ showsRoute }) => ({ showsRoute: !showsRoute })),
  KeyT: testPlay,
  Digit0: () => useEditor.setState({ zoom: null }),
};

/** By the character typed, since these keys move between keyboard layouts. */
const SYMBOLS: Shortcuts = { '+': () => zoomBy(1), '=': () => zoomBy(1), '-': () => zoomBy(-1) };

const WITH_CONTROL: Shortcuts = { z: undo, 'shift+z': redo, y: redo, s: askToSave, e: () => void exportMap() };

/** Ctrl+Z is where the layout has its Z, unless it has no Latin letters. */
function chordOf({ key, code, shiftKey }: KeyboardEvent): string {
  const letter = /^[a-z]$/i.test(key) ? key : code.replace('Key', '');
  return (shiftKey ? 'shift+' : '') + letter.toLowerCase();
}

export function useShortcuts(): void {
  useKeys((event) => {
    const run =
      event.ctrlKey || event.metaKey ? WITH_CONTROL[chordOf(event)] : (SYMBOLS[event.key] ?? PLAIN[event.code]);
    if (!run || event.altKey) return;
    event.preventDefault();
    run();
  });
  useEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      if (openDialog()) return;
      const refusal = pasteText(event.clipboardData?.getData('text/plain') ?? '');
      if (refusal) showToast(refusal);
    };
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, []);
}
