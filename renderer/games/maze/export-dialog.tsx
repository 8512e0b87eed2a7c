import { FileText, Image, Printer } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Setup } from '../../../games/core/game';
import { mazeRules } from '../../../games/maze/rules/v1/rules';
import { readSettings } from '../../../games/maze/rules/v1/settings';
import { mazeText } from '../../../games/maze/tools/text';
import { printMaze } from '../../../games/maze/view/print';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Switch } from '../../components/fields';
import { ask } from '../../data/ipc';
import { showToast } from '../../messages/toasts';
import { mazeName } from './launch';
import './maze.css';

function captionOf(setup: Setup): string {
  return t('maze.board.key', { board: mazeName(setup), key: setup.key });
}

function fileName({ settings, key }: Setup, withPath: boolean): string {
  const { width, height, algorithm } = readSettings(settings);
  const name = t('maze.export.fileName', { width, height, algorithm, key });
  return withPath ? t('maze.export.solvedFileName', { name }) : name;
}

/** Shrinking by more than half at once drops pixels, and whole walls with them. */
function halveToward(page: OffscreenCanvas, width: number): OffscreenCanvas {
  if (page.width <= 2 * width) return page;
  const half = new OffscreenCanvas(Math.ceil(page.width / 2), Math.ceil(page.height / 2));
  half.getContext('2d')!.drawImage(page, 0, 0, half.width, half.height);
  return halveToward(half, width);
}

function paintPreview(canvas: HTMLCanvasElement, page: OffscreenCanvas): void {
  const scale = devicePixelRatio * Math.min(canvas.clientWidth / page.width, canvas.clientHeight / page.height);
  canvas.width = Math.max(1, Math.ceil(page.width * scale));
  canvas.height = Math.ceil(page.height * scale);
  canvas.getContext('2d')!.drawImage(halveToward(page, canvas.width), 0, 0, canvas.width, canvas.height);
}

function ExportDialog({ setup, onClose }: { readonly setup: Setup; readonly onClose: () => void }): ReactNode {
  const level = useMemo(() => mazeRules.load(setup), [setup]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [withPath, setWithPath] = useState(false);
  const page = useMemo(() => printMaze(level, captionOf(setup), withPath), [level, setup, withPath]);
  useEffect(() => paintPreview(canvas.current!, page), [page]);

  const save = async (kind: 'txt' | 'png'): Promise<void> => {
    const content =
      kind === 'png' ? await page.convertToBlob() : new Blob([mazeText(level, withPath ? 'path' : 'walls')]);
    const bytes = new Uint8Array(await content.arrayBuffer());
    const file = await ask('maze.export', { name: fileName(setup, withPath), kind, bytes });
    if (file !== null) showToast(t('maze.export.saved', { file }));
  };

  return (
    <Dialog title={t('maze.export.title')} game="maze" onClose={onClose}>
      <figure aria-label={t('maze.export.preview')}>
        <canvas ref={canvas} className="maze-print" />
      </figure>
      <Switch label={t('maze.export.withPath')} on={withPath} onChange={setWithPath} />
      <div className="dialog-actions">
        <Button onClick={onClose}>{t('common.close')}</Button>
        <Button icon={FileText} onClick={() => void save('txt')}>
          {t('maze.export.txt')}
        </Button>
        <Button autoFocus tone="primary" icon={Image} onClick={() => void save('png')}>
          {t('maze.export.png')}
        </Button>
      </div>
    </Dialog>
  );
}

/** A chosen key may be studied beforehand, but a print of a random one would be a hint that its run does not record. */
async function wouldBeHint(setup: Setup): Promise<boolean> {
  const waiting = await ask('runs.waiting', { game: 'maze' });
  return waiting.some(
    ({ board, key }) =>
      board.key === null && captionOf({ ...setup, settings: board.settings, key }) === captionOf(setup),
  );
}

/** `setup` is called on each click, and gives null while there is no maze to export. */
export function ExportButton({ setup }: { readonly setup: () => Setup | null }): ReactNode {
  const [shown, setShown] = useState<Setup | null>(null);
  const open = async (): Promise<void> => {
    const wanted = setup();
    if (wanted && (await wouldBeHint(wanted))) showToast(t('maze.export.inPlay'), 'error');
    else setShown(wanted);
  };
  return (
    <>
      <Button icon={Printer} onClick={() => void open()}>
        {t('maze.export.open')}
      </Button>
      {shown && <ExportDialog setup={shown} onClose={() => setShown(null)} />}
    </>
  );
}
