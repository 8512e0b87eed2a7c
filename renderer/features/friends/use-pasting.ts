import { useEffect } from 'react';
import { openDialog } from '../../platform/input/focus';

/** Opens a challenge that is pasted outside a text field. The parser is loaded on first use. */
export function usePasting(): void {
  useEffect(() => {
    const onPaste = ({ clipboardData }: ClipboardEvent): void => {
      if (openDialog()) return;
      const text = clipboardData?.getData('text/plain') ?? '';
      void import('./open-challenge').then(({ openChallenge }) => openChallenge(text));
    };
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, []);
}
