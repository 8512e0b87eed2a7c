import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BoardInfo } from '../../electron/ipc/replies';
import type { GameId } from '../../games/core/game';
import { gameIds, ruleSetOf } from '../../games/core/registry';
import { formatDate, formatScore, formatTime } from '../../games/text/format';
import { gameText, t } from '../../games/text/translate';
import { Button } from '../components/button';
import { EmptyState } from '../components/empty-state';
import { GameChoice } from '../components/fields';
import { Screen } from '../components/screen';
import { useArcade } from '../data/arcade';
import { useData } from '../data/use-data';
import { boardName } from '../games/frontend';
import { DataStatus } from '../messages/notices';
import { openGame } from '../navigation/launch';
import { amend } from '../navigation/places';
import { RunActions } from '../replay/run-actions';
import './scores.css';

function BoardTable({ board }: { readonly board: BoardInfo }): ReactNode {
  const rows = useData('scores.board', { id: board.id });
  const player = useArcade((state) => state.player);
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
          {rows.data?.map((row) => (
            <tr key={row.runId} data-own={row.player === player || undefined}>
              <td className="score-rank" data-rank={row.rank}>
                {row.rank}
              </td>
              <th scope="row">
                <bdi>{row.player}</bdi> {row.player === player && <span className="badge">{t('scores.you')}</span>}
              </th>
              <td className="score-figure">{formatScore(board, row.outcome.score)}</td>
              {showsTime && <td className="muted">{formatTime(row.outcome.ticks, 2)}</td>}
              <td className="muted">{formatDate(row.playedAt)}</td>
              <td>
                <RunActions runId={row.runId} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <DataStatus of={[rows]} />
    </section>
  );
}

function Boards({ game, boardId }: { readonly game: GameId; readonly boardId?: string }): ReactNode {
  const query = useData('scores.boards', { game });
  const boards = query.data;
  if (!boards) return <DataStatus of={[query]} />;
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
  return (
    <Screen title={t('scores.title')} game={game}>
      <GameChoice value={game} onChange={(chosen) => amend({ screen: 'scores', game: chosen })} />
      <Boards game={game} boardId={boardId} />
    </Screen>
  );
}
