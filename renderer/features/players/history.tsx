import { History as HistoryIcon, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HistoryRow } from '../../../electron/contract/replies';
import { formatDate } from '../../../games/text/format';
import { formatScore } from '../../../games/core/formatting/score-text';
import { gameText, t } from '../../../games/text/translate';
import { Emblem } from '../../ui/players/emblem';
import { EmptyState } from '../../ui/controls/empty-state';
import { Choice } from '../../ui/controls/fields';
import { LevelPicture } from '../../play/level-picture';
import { Pager } from '../../ui/controls/pager';
import { useData } from '../../platform/data/use-data';
import { boardName } from '../../play/mode/frontend';
import { DataStatus } from '../../play/saving/notices';
import { runWarnings } from '../../play/launch';
import { updatePlace, type ProfilePlace } from '../../platform/navigation/places';
import { RunActions } from '../replay/run-actions';

const ORIGINS = ['own', 'imported'] as const;

function Row({ row, showsPlayer }: { readonly row: HistoryRow; readonly showsPlayer: boolean }): ReactNode {
  const { board, outcome } = row;
  return (
    <tr data-game={board.game}>
      <th scope="row">
        <span className="score-subject">
          <LevelPicture runId={row.runId} />
          <span>
            <span className="history-game">{gameText(board.game, 'name')}</span> {boardName(board)}
          </span>
        </span>
      </th>
      {showsPlayer && (
        <td className="selectable">
          <span className="score-subject">
            <Emblem name={row.player} guest />
            <bdi>{row.player}</bdi>
          </span>
        </td>
      )}
      <td>
        <span className="score-value">{formatScore(board, outcome.score)}</span>{' '}
        {row.isBest && (
          <span className="badge">
            <Star aria-hidden size={12} /> {t('launcher.best')}
          </span>
        )}
        {runWarnings(outcome).map((flaw) => (
          <span key={flaw} className="badge">
            {flaw}
          </span>
        ))}
      </td>
      <td className="muted score-date">{formatDate(row.playedAt)}</td>
      <td>
        <RunActions runId={row.runId} outcome={outcome} />
      </td>
    </tr>
  );
}

export function History({ origin = 'own', page = 0 }: ProfilePlace): ReactNode {
  const history = useData('runs.history', { origin, page }, { paged: true });
  const shown = history.data;
  const showsPlayer = origin === 'imported';
  return (
    <section className="panel stack">
      <div className="row">
        <h2 className="grow">{t('profile.history')}</h2>
        <Pager
          page={page}
          pages={shown ? Math.ceil(shown.total / shown.pageSize) : 0}
          previous={t('profile.newer')}
          next={t('profile.older')}
          onTurn={(turned) => updatePlace({ screen: 'profile', origin, page: turned })}
        />
        <Choice
          hideLabel
          label={t('profile.history')}
          value={origin}
          options={ORIGINS.map((value) => ({ value, label: t(`profile.${value}.name`) }))}
          onChange={(chosen) => updatePlace({ screen: 'profile', origin: chosen })}
        />
      </div>
      <DataStatus of={[history]} />
      {shown?.total === 0 ? (
        <EmptyState icon={HistoryIcon} title={t('profile.empty')} hint={t(`profile.${origin}.hint`)} />
      ) : (
        <table className="table score-table">
          <thead>
            <tr>
              <th scope="col">{t('scores.game')}</th>
              {showsPlayer && <th scope="col">{t('scores.player')}</th>}
              <th scope="col">{t('scores.result')}</th>
              <th scope="col">{t('scores.date')}</th>
              <th scope="col">{t('replay.title')}</th>
            </tr>
          </thead>
          <tbody>
            {shown?.rows.map((row) => (
              <Row key={row.runId} row={row} showsPlayer={showsPlayer} />
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
