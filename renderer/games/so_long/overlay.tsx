import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import type { Launch } from '../game-module';
import type { SoLongController } from './controller';
import { DEFAULT_BUDGET_MS, describePar, usePar } from './use-par';

const LONG_BUDGET_MS = 60_000;

interface OverlayProps {
  readonly run: { readonly launch: Launch };
  readonly controller: SoLongController;
}

/** Par, or how the search for it is going. */
export function Overlay({ run: { launch }, controller }: OverlayProps): ReactNode {
  const [retries, setRetries] = useState(0);
  // Each retry's budget differs, which is what starts the search again.
  const budgetMs = retries === 0 ? DEFAULT_BUDGET_MS : LONG_BUDGET_MS + retries;
  const { par, progress, solving, cancel } = usePar(launch.setup, { keep: !launch.trial, budgetMs });
  const thinking = useStore(controller.hints.thinking);
  // A new search begins from scratch, but what is known still holds.
  const figures =
    par && progress
      ? { moves: Math.min(par.moves, progress.moves), lowerBound: Math.max(par.lowerBound, progress.lowerBound) }
      : (par ?? progress);
  return (
    <div className="stage-chip par-chip">
      {solving && <span className="muted">{t('so_long.par.searching')}</span>}
      {figures && <strong>{describePar(figures)}</strong>}
      {!par?.optimal && (
        <Button tone="quiet" onClick={solving ? cancel : () => setRetries(retries + 1)}>
          {t(solving ? 'common.cancel' : 'so_long.par.searchLonger')}
        </Button>
      )}
      {thinking && <span className="muted">{t('so_long.par.thinking')}</span>}
    </div>
  );
}
