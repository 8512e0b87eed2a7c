import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { BoardInfo, ScoreRow } from '../../electron/ipc/replies';
import type { GameId } from '../../games/core/game';
import { gameIds, ruleSetOf } from '../../games/core/registry';
import { formatDate, formatScore, formatTime } from '../../games/text/format';
import { gameText, t } from '../../games/text/translate';
import { Button } from '../components/button';
import { EmptyState } from '../components/empty-state';
import { GameChoice, Switch } from '../components/fields';
import { Screen } from '../components/screen';
import { useArcade } from '../data/arcade';
import { useData } from '../data/use-data';
import { boardName } from '../games/frontend';
import { DataStatus } from '../messages/notices';
import { openGame } from '../navigation/launch';
import { amend } from '../navigation/places';
import { RunActions } from '../replay/run-actions';
import './scores.css';

type Row = ScoreRow & { readonly isGuest?: true };

/** Outlives the screen, so that coming back from a replay finds the same rows. */
const useFilter = create(() => ({ showsGuests: true }));

/** A guest stands just above the player whose rank they would have. */
function withGuests(players: readonly ScoreRow[], guests: readonly ScoreRow[]): Row[] {
  return [...guests.map((row) => ({ ...row, isGuest: true as const })), ...players].sort(
    (one, other) => one.rank - other.rank,
  );
}

function BoardTable({ board }: { readonly board: BoardInfo }): ReactNode {
  const players = useData('scores.board', { id: board.id });
  const guests = useData('scores.guests', { id: board.id });
  const { showsGuests } = useFilter();
  const rows = players.data && guests.data ? withGuests(players.data, showsGuests ? guests.data : []) : [];
  const player = useArcade((state) => state.player);
  const isOwn = (row: Row): boolean => !row.isGuest && row.player === player;
  const showsTime = ruleSetOf(board).score.unit !== 'time';
  return (
    <section className="panel stack">
      <h2>{boardName(board)}</h2>
      <table className="table score-table">
        <thead>
          <tr>
            <th scope="col">{t('scores.rank')}</th>
            <th scope="col">{t('scores.player')}</th>
            <th scope="col">{t('scores.result')}</th>
            {showsTime && <th scope="col">{t('scores.time')}</th>}
            <th scope="col">{t('scores.date')}</th>
            <th scope="col">{t('replay.title')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.runId} data-own={isOwn(row) || undefined} data-guest={row.isGuest}>
              {row.isGuest ? (
                <td className="score-rank muted" title={t('friends.wouldRank', { rank: row.rank })}>
                  ({row.rank})
                </td>
              ) : (
                <td className="score-rank" data-rank={row.rank}>
                  {row.rank}
                </td>
              )}
              <th scope="row">
                <bdi>{row.player}</bdi> {isOwn(row) && <span className="badge">{t('scores.you')}</span>}
                {row.isGuest && <span className="badge">{t('friends.guest')}</span>}
              </th>
              <td className="score-figure">{formatScore(board, row.outcome.score)}</td>
              {showsTime && <td className="muted">{formatTime(row.outcome.ticks, 2)}</td>}
              <td className="muted">{formatDate(row.playedAt)}</td>
              <td>
                <RunActions runId={row.runId} outcome={row.outcome} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <DataStatus of={[players, guests]} />
    </section>
  );
}

function Boards({ game, boardId }: { readonly game: GameId; readonly boardId?: string }): ReactNode {
  const query = useData('scores.boards', { game });
  const ofGuests = useData('scores.guestBoards', { game });
  const { showsGuests } = useFilter();
  if (!query.data || !ofGuests.data) return <DataStatus of={[query, ofGuests]} />;
  const boards = showsGuests ? [...query.data, ...ofGuests.data] : query.data;
  const shown = boards.find((board) => board.id === boardId) ?? boards[0];
  const name = gameText(game, 'name');
  if (!shown) {
    return (
      <EmptyState icon={Trophy} title={t('scores.empty', { game: name })} hint={t('scores.emptyHint')}>
        <Button tone="primary" onClick={() => openGame(game)}>
          {t('scores.play', { game: name })}
        </Button>
      </EmptyState>
    );
  }
  return (
    <div className="boards">
      <nav aria-label={t('scores.boards')}>
        {boards.map((board) => (
          <Button
            key={board.id}
            tone="quiet"
            aria-current={board === shown}
            onClick={() => amend({ screen: 'scores', game, boardId: board.id })}
          >
            {boardName(board)}
          </Button>
        ))}
      </nav>
      <BoardTable board={shown} />
    </div>
  );
}

export default function Scores({ game = gameIds()[0]!, boardId }: { game?: GameId; boardId?: string }): ReactNode {
  const { showsGuests } = useFilter();
  return (
    <Screen title={t('scores.title')} game={game}>
      <div className="row score-filters">
        <GameChoice value={game} onChange={(chosen) => amend({ screen: 'scores', game: chosen })} />
        <Switch
          label={t('friends.showGuests')}
          on={showsGuests}
          onChange={(on) => useFilter.setState({ showsGuests: on })}
        />
      </div>
      <Boards game={game} boardId={boardId} />
    </Screen>
  );
}
