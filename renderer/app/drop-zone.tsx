import { FileDown } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../games/text/translate';
import { openDropped } from '../features/files/outside-requests';

/** Makes the whole window a target for files. */
export function DropZone(): ReactNode {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          handle(event);
        },
        { signal: listening.signal },
      );
    on('dragover', () => setHovering(true));
    on('dragleave', (event) => setHovering(event.relatedTarget !== null));
    on('drop', (event) => {
      setHovering(false);
      void openDropped([...(event.dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, []);
  return (
    hovering && (
      <div className="drop-zone">
        <FileDown aria-hidden size={56} />
        {t('launcher.drop')}
      </div>
    )
  );
}
