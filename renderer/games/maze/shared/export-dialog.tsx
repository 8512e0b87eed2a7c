import { FileText, Image, Printer, Rat } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { TitledSetup } from '../../../../games/core/mode';
import type { Settings, Setup } from '../../../../games/core/game';
import { drawContestMaze } from '../../../../games/maze/files/contest-file';
import { designOf, levelOf, planOf } from '../../../../games/maze/escape/rules/setups';
import { mazeText } from '../../../../games/maze/files/maze-text';
import { printMaze } from '../../../../games/maze/escape/view/print';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { Switch } from '../../../ui/controls/fields';
import { ask } from '../../../platform/ipc';
import { useCanvasResets } from '../../../platform/stage/use-canvas-resets';
import { showToast } from '../../../platform/navigation/toasts';
import { mazeName } from './launch';
import './maze.css';

function captionOf(maze: TitledSetup): string {
  const { key } = maze.setup;
  return key === '' ? mazeName(maze) : t('maze.board.key', { board: mazeName(maze), key });
}

function fileName({ setup, title }: TitledSetup, withPath: boolean): string {
  const { settings, level, key } = setup;
  let name = title.replace(/\.(txt|map|num)$/i, '');
  if (level === null) {
    const { width, height, algorithm, loops } = designOf(settings);
    name = t('maze.export.fileName', {
      width,
      height,
      algorithm: loops > 0 ? `${algorithm}-${loops}` : algorithm,
      key,
    });
  }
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

function ExportDialog({ maze, onClose }: { readonly maze: TitledSetup; readonly onClose: () => void }): ReactNode {
  const level = useMemo(() => levelOf(maze.setup), [maze]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  const [withPath, setWithPath] = useState(false);
  const print = useCallback(() => printMaze(level, captionOf(maze), withPath), [level, maze, withPath]);
  useEffect(() => paintPreview(canvas.current!, print()), [print, resets]);

  const isContestMaze = maze.setup.level !== null || maze.setup.settings.algorithm === 'micromouse';

  const save = async (kind: 'txt' | 'png', content: Blob, showsPath = withPath): Promise<void> => {
    const bytes = new Uint8Array(await content.arrayBuffer());
    const file = await ask('maze.export', { name: fileName(maze, showsPath), kind, bytes });
    if (file !== null) showToast(t('maze.export.saved', { file }));
  };

  return (
    <Dialog wide={isContestMaze} title={t('maze.export.title')} game="maze" onClose={onClose}>
      <figure aria-label={t('maze.export.preview')}>
        <canvas ref={canvas} className="maze-print" />
      </figure>
      <Switch label={t('maze.export.withPath')} on={withPath} onChange={setWithPath} />
      <div className="dialog-actions">
        <Button onClick={onClose}>{t('common.close')}</Button>
        {isContestMaze && (
          <Button icon={Rat} onClick={() => void save('txt', new Blob([drawContestMaze(planOf(maze.setup))]), false)}>
            {t('maze.export.contest')}
          </Button>
        )}
        <Button
          icon={FileText}
          onClick={() => void save('txt', new Blob([mazeText(level, withPath ? 'path' : 'walls')]))}
        >
          {t('maze.export.txt')}
        </Button>
        <Button
          autoFocus
          tone="primary"
          icon={Image}
          onClick={() =>
            void print()
              .convertToBlob()
              .then((picture) => save('png', picture))
          }
        >
          {t('maze.export.png')}
        </Button>
      </div>
    </Dialog>
  );
}

/** A chosen key may be studied beforehand, but a print of a random one would be a hint that its run does not record. */
async function wouldBeHint(setup: Setup): Promise<boolean> {
  if (setup.level !== null) return false;
  const waiting = await ask('runs.waiting', { game: 'maze' });
  const isSameMaze = (settings: Settings): boolean =>
    ['width', 'height', 'algorithm', 'loops'].every((name) => settings[name] === setup.settings[name]);
  return waiting.some(({ board, key }) => board.key === null && key === setup.key && isSameMaze(board.settings));
}

interface ExportButtonProps {
  /** Called on each click. It gives null while there is no maze to export. */
  readonly setup: () => Setup | null;
  readonly title?: string;
}

export function ExportButton({ setup, title = '' }: ExportButtonProps): ReactNode {
  const [shown, setShown] = useState<TitledSetup | null>(null);
  const open = async (): Promise<void> => {
    const wanted = setup();
    if (wanted && (await wouldBeHint(wanted))) showToast(t('maze.export.inPlay'), 'error');
    else setShown(wanted && { setup: wanted, title });
  };
  return (
    <>
      <Button icon={Printer} onClick={() => void open()}>
        {t('maze.export.open')}
      </Button>
      {shown && <ExportDialog maze={shown} onClose={() => setShown(null)} />}
    </>
  );
}
