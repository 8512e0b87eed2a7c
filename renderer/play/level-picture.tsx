import { type ReactNode, useEffect, useRef } from 'react';
import { ask } from '../platform/ipc';
import { useCanvasResets } from '../platform/stage/use-canvas-resets';
import { reportFault } from '../platform/navigation/toasts';
import { modeFrontendOf } from './mode/frontend';
import './level-picture.css';

async function paint(canvas: HTMLCanvasElement, runId: string, size: ResizeObserverSize): Promise<void> {
  const run = await ask('runs.find', { id: runId });
  const painter = run && (await modeFrontendOf(run.setup).levelPainter?.());
  if (!run || !painter || !canvas.isConnected || size.inlineSize === 0) return;
  canvas.width = size.inlineSize;
  canvas.height = size.blockSize;
  await painter(canvas.getContext('2d')!, run);
}

/** The level of a stored run, fetched and drawn once it is in view. `--picture-width` sets its size. */
export function LevelPicture({ runId }: { readonly runId: string }): ReactNode {
  const picture = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  useEffect(() => {
    const canvas = picture.current!;
    const resizes = new ResizeObserver(
      ([entry]) => void paint(canvas, runId, entry!.devicePixelContentBoxSize[0]!).catch(reportFault),
    );
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) resizes.observe(canvas, { box: 'device-pixel-content-box' });
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      resizes.disconnect();
    };
  }, [runId, resets]);
  return <canvas key={runId} ref={picture} className="level-picture" aria-hidden />;
}
