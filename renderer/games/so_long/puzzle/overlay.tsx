import { RotateCcw, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { ActionKeys } from '../../../ui/controls/keys';
import { TutorialPrompt } from '../../../play/tutorial/prompt';
import { useData } from '../../../platform/data/use-data';
import type { SoLongController } from './controller';
import { InsightBar } from './insight-bar';
import './play.css';
import { describePar, usePar } from '../shared/use-par';
import type { PlayControls } from '../../../play/mode/controls';
import type { Launch } from '../../../play/mode/launch';

const LONG_BUDGET_MS = 60_000;

interface OverlayProps {
  readonly run: { readonly launch: Launch; readonly controls: PlayControls };
  readonly controller: SoLongController;
  readonly paused: boolean;
}

/** Par, or how the search for it is going, and what a hint has to say. */
function ParChip({ run: { launch }, controller }: OverlayProps): ReactNode {
  const [retries, setRetries] = useState(0);
  // Each retry's budget differs, which is what starts the search again.
  const budgetMs = retries === 0 ? undefined : LONG_BUDGET_MS + retries;
  const { par, winnable, progress, solving, cancel } = usePar(launch.setup, { keep: !launch.testPlay, budgetMs });
  const hint = useStore(controller.hints.status);
  // A new search begins from scratch, but what is known still holds.
  const bounds =
    par && progress
      ? { moves: Math.min(par.moves, progress.moves), lowerBound: Math.max(par.lowerBound, progress.lowerBound) }
      : (par ?? progress);
  return (
    <section className="stage-chip par-chip" aria-label={t('so_long.editor.par.proven')}>
      {solving && <span className="muted">{t('so_long.par.searching')}</span>}
      {bounds && <strong>{describePar(bounds)}</strong>}
      {winnable === false && (
        <strong role="alert" className="hopeless">
          {t('so_long.par.unwinnable')}
        </strong>
      )}
      {winnable === null && !solving && <strong>{t('so_long.par.undecided')}</strong>}
      {!par?.optimal && winnable !== false && (
        <Button tone="quiet" onClick={solving ? cancel : () => setRetries(retries + 1)}>
          {t(solving ? 'common.cancel' : 'so_long.par.searchLonger')}
        </Button>
      )}
      {hint && winnable !== false && (
        <span role={hint === 'thinking' ? undefined : 'alert'} className={hint === 'hopeless' ? hint : 'muted'}>
          {t(`so_long.par.${hint}`)}
        </span>
      )}
    </section>
  );
}

function CaughtPanel({ run, controller, paused }: OverlayProps): ReactNode {
  const catcher = useStore(controller.catcher);
  const undo = (): void => {
    controller.press('undo');
    controller.release('undo');
  };
  return (
    catcher &&
    !paused && (
      <section className="panel caught-panel" aria-labelledby="caught">
        <h2 id="caught" role="alert">
          {t(`so_long.caught.${catcher}`)}
        </h2>
        <Button autoFocus tone="primary" icon={Undo2} onClick={undo}>
          {t('so_long.keys.undo')}{' '}
          <span aria-hidden>
            <ActionKeys actions={['undo']} />
          </span>
        </Button>
        <Button icon={RotateCcw} onClick={() => run.controls.restart()}>
          {t('so_long.keys.restart')}{' '}
          <span aria-hidden>
            <ActionKeys actions={['restart']} />
          </span>
        </Button>
      </section>
    )
  );
}

/** A map teaches only until it has been won. */
function CampaignTutorial({ run, controller, paused }: OverlayProps): ReactNode {
  const isNew = useData('maps.one', { id: run.launch.title ?? '' }).data?.won === false;
  const isCaught = useStore(controller.catcher) !== null;
  return <TutorialPrompt look="panel" tutorial={controller.tutorial} isHidden={!isNew || isCaught || paused} />;
}

export function Overlay(props: OverlayProps): ReactNode {
  return (
    <>
      {props.controller.insight && <InsightBar insight={props.controller.insight} />}
      <ParChip {...props} />
      {props.controller.tutorial.steps.length > 0 && <CampaignTutorial {...props} />}
      <CaughtPanel {...props} />
    </>
  );
}
