import { Eye, Route } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Run } from '../../../../games/core/run';
import { medalFor, silverLimit } from '../../../../games/so_long/shared/medal';
import { routesOf } from '../../../../games/so_long/puzzle/solver/routes';
import type { Solution } from '../../../../games/so_long/puzzle/solver/ordinary/solve';
import { formatNumber } from '../../../../games/text/format';
import { formatTime } from '../../../../games/core/formatting/score-text';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { ask, runJob } from '../../../platform/ipc';
import { goTo } from '../../../platform/navigation/places';
import { MapPicture } from '../shared/map-picture';
import { worldOf } from '../shared/map-title';
import { MedalIcon } from '../shared/medal';
import { useSkinOfLevel } from '../skins/bitmaps';
import { EditedNote } from './edited-map';
import { OpenedMapButton } from './result-actions';
import type { ResultProps } from '../../../play/mode/result';
import { campaignMapOf } from '../../../../games/so_long/shared/campaign';
import './play.css';
import { describePar, usePar } from '../shared/use-par';

function watchRoute({ setup, title }: Run, { route }: Solution): void {
  const inputs = routesOf(setup).inputsFor(route);
  goTo({ screen: 'replay', launch: { setup, title }, inputs, caption: t('so_long.result.best') });
}

function useFirstLostMove({ id, setup, inputs }: Run, par: Solution | undefined): number | null {
  const [move, setMove] = useState<number | null>(null);
  const moves = par?.moves;
  useEffect(() => {
    const review = new AbortController();
    if (moves !== undefined) {
      const recording = { id, setup, inputs };
      void runJob((ticket) => ask('par.review', { ticket, recording, par: moves }), review.signal).then(setMove);
    }
    return () => review.abort();
  }, [id, setup, inputs, moves]);
  return move;
}

function Verdict({ run: { outcome }, par }: { readonly run: Run; readonly par: Solution }): ReactNode {
  if (outcome.assisted) return <p className="muted">{t('so_long.result.noMedal')}</p>;
  const medal = medalFor(outcome.score, par.moves);
  const goal = formatNumber(medal === 'bronze' ? silverLimit(par.moves) : par.moves);
  return (
    <p className="medal-verdict after-count">
      <span aria-hidden>
        <MedalIcon medal={medal} size={48} />
      </span>
      <strong>{t(`so_long.medals.${medal}`)}</strong>
      <span className="muted">
        {t(medal === 'gold' && !par.optimal ? 'so_long.result.unproven' : `so_long.result.${medal}`, { goal })}
      </span>
    </p>
  );
}

export function ResultDetails({ run, earlierBest }: ResultProps): ReactNode {
  const { setup, inputs, outcome, title } = run;
  const { par } = usePar(setup, { keep: true });
  const lostAt = useFirstLostMove(run, par);
  const { routes, walked, rows } = useMemo(() => {
    const own = routesOf(setup);
    return { routes: own, walked: own.legs(own.walked(inputs)), rows: setup.level!.split('\n') };
  }, [setup, inputs]);
  const best = useMemo(() => par && routes.legs(par.route), [routes, par]);
  const [asked, setAsked] = useState(false);
  const showsBest = asked || (par !== undefined && outcome.score <= par.moves);
  const picture = { className: 'walked', rows, world: worldOf(title), skin: useSkinOfLevel(run) };
  return (
    <div className="so-long-result">
      <div className="medal-place">
        {par ? <Verdict run={run} par={par} /> : t('so_long.par.searching')}
        <EditedNote level={setup.level} />
        {campaignMapOf(title) && !earlierBest && !outcome.assisted && <OpenedMapButton run={run} />}
      </div>
      <figure className="panel">
        <MapPicture {...picture} route={walked} lostAt={lostAt ?? undefined} />
        <figcaption>
          <strong>{t('so_long.result.yours', { time: formatTime(outcome.ticks, 2) })}</strong>
          {lostAt !== null && <span className="lost-note">{t('so_long.result.lostAt', { move: lostAt })}</span>}
        </figcaption>
      </figure>
      <figure className="panel">
        {showsBest ? (
          <MapPicture {...picture} route={best} />
        ) : (
          <div className="hidden-route">
            <MapPicture {...picture} />
            <Button icon={Route} disabled={!par} onClick={() => setAsked(true)}>
              {t('so_long.result.reveal')}
            </Button>
          </div>
        )}
        <figcaption>
          <strong>{par ? describePar(par) : t('so_long.result.best')}</strong>
          <Button tone="quiet" icon={Eye} disabled={!par} onClick={() => par && watchRoute(run, par)}>
            {t('so_long.result.watch')}
          </Button>
        </figcaption>
      </figure>
    </div>
  );
}
