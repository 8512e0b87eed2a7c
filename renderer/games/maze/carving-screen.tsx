import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Setup } from '../../../games/core/game';
import { mazeRules } from '../../../games/maze/rules/v1/rules';
import { carvingStyles } from '../../../games/maze/view/carving';
import { wholeMazeTile } from '../../../games/maze/view/layout';
import { Sketch } from '../../../games/maze/view/sketch';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import { ProgressBar } from '../../components/fields';
import { Screen } from '../../components/screen';
import { boardName } from './launch';

const CARVING_MS = 1100;

interface CarvingScreenProps {
  readonly setup: Setup;
  readonly onDone: () => void;
  readonly onCancel: () => void;
}

/** Draws the maze in the order in which its algorithm carved it. */
export function CarvingScreen({ setup, onDone, onCancel }: CarvingScreenProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [share, setShare] = useState(0);
  const finish = useEffectEvent(onDone);

  useEffect(() => {
    const level = mazeRules.load(setup);
    const room = canvas.current!.parentElement!;
    const pixelRatio = devicePixelRatio;
    const viewport = { width: room.clientWidth * pixelRatio, height: room.clientHeight * pixelRatio, pixelRatio };
    const sketch = new Sketch(canvas.current!, level, wholeMazeTile(level, viewport));
    canvas.current!.style.width = `${canvas.current!.width / pixelRatio}px`;
    const stylesAt = carvingStyles(level, level.fog);

    let startedAt: number | undefined;
    let request = requestAnimationFrame(function carve(now) {
      const done = Math.min(1, (now - (startedAt ??= now)) / CARVING_MS);
      sketch.show(stylesAt(done));
      setShare(done);
      request = requestAnimationFrame(done < 1 ? carve : stop);
    });
    function stop(): void {
      cancelAnimationFrame(request);
      finish();
    }
    const skip = (event: KeyboardEvent): void => {
      // These begin a shortcut, such as the one that switches windows.
      if (event.altKey || event.ctrlKey || event.metaKey || /^(Alt|Control|Meta)/.test(event.code)) return;
      event.preventDefault();
      // A repeat is the Enter that pressed Generate.
      if (!event.repeat) stop();
    };
    document.addEventListener('keydown', skip, true);
    return () => {
      cancelAnimationFrame(request);
      document.removeEventListener('keydown', skip, true);
      sketch.destroy();
    };
  }, [setup]);

  return (
    <Screen title={boardName(mazeRules.board(setup))} game="maze" className="maze-carving" onBack={onCancel}>
      <div className="maze-quarry" aria-hidden>
        <canvas ref={canvas} />
      </div>
      <ProgressBar label={t('maze.carving.label')} share={share} />
      <Button tone="quiet" onClick={onDone}>
        {t('maze.carving.skip')}
      </Button>
    </Screen>
  );
}
