import { Play } from 'lucide-react';
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useStore } from 'zustand';
import { type FieldShape, layOut, SQUARE } from '../../../../games/blockout/shared/view/layout';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { useArcade } from '../../../platform/data/arcade';
import type { BlockoutController, BlockoutRun } from './controller';
import { TutorialPrompt } from '../../../play/tutorial/prompt';
import { ModeSwitch } from './mode-switch';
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

function pauseTexts(
  { run: { playthrough }, controller }: PanelProps,
  ballLost: boolean,
): { heading: string; action: string } {
  if (playthrough.tick === 0) return { heading: t('blockout.panel.ready'), action: t('blockout.panel.start') };
  if (!ballLost) return { heading: t('play.paused'), action: t('play.resume') };
  return { heading: controller.mode.lostHeading(playthrough.state.lives), action: t('blockout.panel.serve') };
}

interface PausePanelsProps extends PanelProps {
  /** What the mode shows on the left. */
  readonly aside: { readonly title: string; readonly content: ReactNode };
}

/** The panels stand beside the field and in its empty lower half, so that the block stays in view. */
export function PausePanels({ run, controller, aside }: PausePanelsProps): ReactNode {
  const { ballLost, variables } = useStore(controller.details);
  const classic = useArcade((roster) => mouseModeOf(roster, controller.mode)) === 'classic';
  const { heading, action } = pauseTexts({ run, controller }, ballLost);
  const isStart = run.playthrough.tick === 0;
  return (
    <>
      {variables ? (
        <VariablesPanel variables={variables} onStep={() => controller.stepOnce()} />
      ) : (
        <section className="panel blockout-card at-left">
          <h2>{aside.title}</h2>
          {aside.content}
        </section>
      )}
      {isStart && <ModeSwitch run={run} />}
      <section className="blockout-banner" aria-label={heading}>
        <h2 className={isStart ? 'visually-hidden' : undefined}>{heading}</h2>
        <Button
          autoFocus
          tone="primary"
          className="large"
          icon={Play}
          onClick={() => controller.resume()}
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

/** Covers the stage, and tells its children's styles where the field lies. */
export function OverField({
  ref,
  shape: { span, headroom } = SQUARE,
  children,
}: {
  readonly shape?: FieldShape;
  readonly ref?: RefObject<HTMLDivElement | null>;
  readonly children: ReactNode;
}): ReactNode {
  const own = useRef<HTMLDivElement>(null);
  const element = ref ?? own;
  const [{ left, top, side }, setLayout] = useState(() => layOut(0, 0));
  useLayoutEffect(() => {
    const overlay = element.current!;
    const measure = (): void => setLayout(layOut(overlay.clientWidth, overlay.clientHeight, { span, headroom }));
    const observer = new ResizeObserver(measure);
    observer.observe(overlay);
    measure();
    return () => observer.disconnect();
  }, [element, span, headroom]);
  const field = { '--left': `${left}px`, '--top': `${top}px`, '--side': `${side}px`, '--span': span } as CSSProperties;
  return (
    <div ref={element} className="blockout-overlay" style={field}>
      {children}
    </div>
  );
}

export interface OverlayProps extends PanelProps {
  readonly paused: boolean;
}

/** Shows its children in a pause, and `endHeading` when the run is over. */
export function PlayOverlay(
  props: OverlayProps & { readonly endHeading?: string; readonly children: ReactNode },
): ReactNode {
  const { run, controller, paused, endHeading = t('blockout.resultHeading'), children } = props;
  const { over } = run.playthrough;
  useEffect(() => {
    if (!paused && !over) controller.resumed();
  }, [controller, paused, over]);
  return (
    <OverField>
      {paused && children}
      <TutorialPrompt tutorial={controller.tutorial} isHidden={paused || over} />
      {over && (
        <div className="blockout-banner">
          <h2>{endHeading}</h2>
        </div>
      )}
    </OverField>
  );
}
