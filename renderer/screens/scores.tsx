import { Trophy } from 'lucide-react';
import { type ReactNode } from 'react';
import type { BoardInfo } from '../../electron/ipc/replies';
import type { GameId } from '../../games/core/game';
import { formatDate, formatScore, formatTime } from '../../texts/format';
import { t } from '../../texts/translate';
import { Button } from '../components/button';
import { EmptyState } from '../components/empty-state';
import { GameChoice } from '../components/game-choice';
import { Screen } from '../components/screen';
import { WhenLoaded } from '../components/when-loaded';
import { RunActions } from '../replay/run-actions';
import { useArcade } from '../state/arcade';
import { openGame } from '../state/launching';
import { amend } from '../state/navigation';
import { useReply } from '../state/use-reply';
import { BoardName } from './board-name';
import './scores.css';

function BoardTable({ board }: { readonly board: BoardInfo }): ReactNode {
  const rows = useReply('scores.board', { id: board.id });
  const player = useArcade((state) => state.player);
  // A maze's result is its time already.
  const showsTime = board.game !== 'maze';
  return (
    <section className="panel stack">
      <h2>
        <BoardName board={board} />
      </h2>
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
          {rows?.map((row) => (
            <tr key={row.runId} data-own={row.player === player || undefined}>
              <td className="score-rank" data-rank={row.rank}>
                {row.rank}
              </td>
              <th scope="row">
                <bdi>{row.player}</bdi> {row.player === player && <span className="badge">{t('scores.you')}</span>}
              </th>
              <td className="score-figure">{formatScore(board.game, row.outcome.score)}</td>
              {showsTime && <td className="muted">{formatTime(row.outcome.ticks, 2)}</td>}
              <td className="muted">{formatDate(row.playedAt)}</td>
              <td>
                <RunActions runId={row.runId} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Boards({ game, boardId }: { readonly game: GameId; readonly boardId?: string }): ReactNode {
  const boards = useReply('scores.boards', { game });
  if (!boards) return null;
  const shown = boards.find((board) => board.id === boardId) ?? boards[0];
  const name = t(`games.${game}.name`);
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
            <BoardName board={board} />
          </Button>
        ))}
      </nav>
      <BoardTable board={shown} />
    </div>
  );
}

export default function Scores({ game = 'so_long', boardId }: { game?: GameId; boardId?: string }): ReactNode {
  return (
    <Screen title={t('scores.title')} game={game}>
      <GameChoice value={game} onChange={(chosen) => amend({ screen: 'scores', game: chosen })} />
      <WhenLoaded>
        <Boards game={game} boardId={boardId} />
      </WhenLoaded>
    </Screen>
  );
}
