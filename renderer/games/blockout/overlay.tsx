import { Play } from 'lucide-react';
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useStore } from 'zustand';
import { layOut } from '../../../games/blockout/view/layout';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import { useArcade } from '../../data/arcade';
import type { BlockoutController, BlockoutRun } from './controller';
import { Legend } from './legend';
import { mouseModeOf } from './mouse-mode';
import { MouseZones } from './mouse-zones';
import { Options } from './options';
import { VariablesPanel } from './variables-panel';

interface PanelProps {
  readonly run: BlockoutRun;
  readonly controller: BlockoutController;
}

/** A player who was still steering when the ball fell must not move the focus to another button. */
function ignoreSteering(event: KeyboardEvent): void {
  if (event.code === 'ArrowLeft' || event.code === 'ArrowRight') event.preventDefault();
}

function wording({ playthrough }: BlockoutRun, ballLost: boolean): { heading: string; action: string } {
  if (playthrough.tick === 0) return { heading: t('blockout.panel.ready'), action: t('blockout.panel.start') };
  if (!ballLost) return { heading: t('play.paused'), action: t('play.resume') };
  return { heading: t('blockout.panel.lost', { count: playthrough.state.lives }), action: t('blockout.panel.serve') };
}

function PausePanels({ run, controller }: PanelProps): ReactNode {
  const { ballLost, variables } = useStore(controller.details);
  const classic = useArcade(mouseModeOf) === 'classic';
  const { heading, action } = wording(run, ballLost);
  return (
    <>
      {variables ? (
        <VariablesPanel variables={variables} onStep={() => controller.stepOnce()} />
      ) : (
        <section className="panel blockout-card at-left">
          <h2 className="label">{t('blockout.bricks.title')}</h2>
          <Legend />
        </section>
      )}
      <section className="blockout-sign" aria-label={heading}>
        <h2>{heading}</h2>
        <Button
          autoFocus
          tone="primary"
          icon={Play}
          onClick={() => run.controls.resume()}
          onKeyDown={ballLost ? ignoreSteering : undefined}
        >
          {action}
        </Button>
        {classic && <MouseZones />}
      </section>
      <Options run={run} controller={controller} />
    </>
  );
}

/** The panels stand beside the field and in its empty lower half, so that the block stays in view. */
export function Overlay({ run, controller, paused }: PanelProps & { readonly paused: boolean }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [{ left, top, side }, setLayout] = useState(() => layOut(0, 0));
  const { over } = run.playthrough;
  useLayoutEffect(() => {
    const overlay = element.current!;
    const measure = (): void => setLayout(layOut(overlay.clientWidth, overlay.clientHeight));
    const observer = new ResizeObserver(measure);
    observer.observe(overlay);
    measure();
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (!paused && !over) controller.resumed();
  }, [controller, paused, over]);

  const field = { '--left': `${left}px`, '--top': `${top}px`, '--side': `${side}px` } as CSSProperties;
  return (
    <div ref={element} className="blockout-overlay" style={field}>
      {paused && <PausePanels run={run} controller={controller} />}
      {over && (
        <div className="blockout-sign">
          <h2>{t('blockout.resultHeading')}</h2>
        </div>
      )}
    </div>
  );
}
