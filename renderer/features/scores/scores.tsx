import { Trophy } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import type { ListedBoard, ScoreRow } from '../../../electron/contract/replies';
import type { GameId } from '../../../games/core/game';
import { gameIds, modeOf } from '../../../games/core/registry';
import { formatDate } from '../../../games/text/format';
import { formatScore, formatTieBreak, formatTime } from '../../../games/core/formatting/score-text';
import { gameText, t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import { Emblem } from '../../ui/players/emblem';
import { EmptyState } from '../../ui/controls/empty-state';
import { GameChoice, Switch } from '../../ui/controls/fields';
import { LevelPicture } from '../../play/level-picture';
import { Podium } from '../../ui/players/podium';
import { Screen } from '../../ui/screen/screen';
import { useArcade } from '../../platform/data/arcade';
import { useData } from '../../platform/data/use-data';
import { boardName } from '../../play/mode/frontend';
import { DataStatus } from '../../play/saving/notices';
import { openGame } from '../../play/launch';
import { updatePlace, type ScoresPlace } from '../../platform/navigation/places';
import { RunActions } from '../replay/run-actions';
import { BoardList } from './board-list';
import { prepareSearch, useBoardPage } from './use-board-page';
import './scores.css';

type Row = ScoreRow & { readonly isGuest?: true };

/** Kept outside the component, so that coming back from a replay finds the same rows. */
const useFilter = create(() => ({ showsGuests: true }));

/** A guest is listed just above the player whose rank they would have. */
function withGuests(players: readonly ScoreRow[], guests: readonly ScoreRow[]): Row[] {
  return [...guests.map((row) => ({ ...row, isGuest: true as const })), ...players].sort(
    (one, other) => one.rank - other.rank,
  );
}

function BoardTable({ board }: { readonly board: ListedBoard }): ReactNode {
  const players = useData('scores.board', { id: board.id });
  const guests = useData('scores.guests', { id: board.id });
  const { showsGuests } = useFilter();
  const rows = players.data && guests.data ? withGuests(players.data, showsGuests ? guests.data : []) : [];
  const player = useArcade((state) => state.player);
  const isOwn = (row: Row): boolean => !row.isGuest && row.player === player;
  const { unit, tieBreak } = modeOf(board).score;
  const showsTime = unit !== 'time';
  const marks = rows.map(({ outcome: { score, rank } }) => ({ score, rank: rank! }));
  const ties = marks.map((mark) => formatTieBreak(board, mark, marks));
  const steps = (players.data ?? []).map(({ rank, player: name, outcome }) => ({
    place: rank,
    name,
    score: formatScore(board, outcome.score),
  }));
  return (
    <section className="panel board">
      <div className="board-stage">
        <header>
          <LevelPicture runId={board.runId} />
          <h2>
            <bdi>{boardName(board)}</bdi>
          </h2>
        </header>
        {/* The table tells a screen reader the same. */}
        <div aria-hidden>{players.data && <Podium key={board.id} steps={steps} showsVacancies />}</div>
      </div>
      <table className="table score-table">
        <thead>
          <tr>
            <th scope="col">{t('scores.rank')}</th>
            <th scope="col">{t('scores.player')}</th>
            <th scope="col">{t('scores.result')}</th>
            {showsTime && <th scope="col">{t('scores.time')}</th>}
            <th scope="col" className="score-date">
              {t('scores.date')}
            </th>
            <th scope="col">{t('replay.title')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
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
                <span className="score-subject">
                  <Emblem name={row.player} guest={row.isGuest} />
                  <span>
                    <bdi>{row.player}</bdi> {isOwn(row) && <span className="badge">{t('scores.you')}</span>}
                    {row.isGuest && <span className="badge">{t('friends.guest')}</span>}
                  </span>
                </span>
              </th>
              <td className="score-value">
                {formatScore(board, row.outcome.score)}
                {tieBreak !== 'time' && ties[index] && <small className="muted"> {ties[index]}</small>}
              </td>
              {showsTime && (
                <td className="muted">{(tieBreak === 'time' && ties[index]) || formatTime(row.outcome.ticks, 2)}</td>
              )}
              <td className="muted score-date">{formatDate(row.playedAt)}</td>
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

function Boards({ game, place }: { readonly game: GameId; readonly place: ScoresPlace }): ReactNode {
  const { boardId = '', search = '', page = 0 } = place;
  const { showsGuests } = useFilter();
  const query = useBoardPage({ game, guests: showsGuests }, search, page);
  const isLong = query.data?.hasMore;
  useEffect(() => {
    if (isLong) prepareSearch({ game, guests: showsGuests });
  }, [game, showsGuests, isLong]);
  // The previous screen may have asked for a board that is on another page.
  const named = useData('scores.findBoard', { id: boardId }, { paged: true });
  if (!query.data || named.isPending) return <DataStatus of={[query, named]} />;
  const { boards } = query.data;
  const elsewhere = named.data?.game === game && (showsGuests || named.data.champion !== null) ? named.data : undefined;
  const shown = boards.find(({ id }) => id === boardId) ?? (boardId ? elsewhere : undefined) ?? boards[0];
  const name = gameText(game, 'name');
  if (!shown && search === '' && !query.isPlaceholderData) {
    return (
      <div className="panel no-scores">
        <Podium steps={[]} showsVacancies />
        <EmptyState icon={Trophy} title={t('scores.empty', { game: name })} hint={t('scores.emptyHint')}>
          <Button tone="primary" onClick={() => openGame(game)}>
            {t('scores.play', { game: name })}
          </Button>
        </EmptyState>
      </div>
    );
  }
  return (
    <div className="boards">
      <BoardList place={{ ...place, game }} shown={shown} {...query.data} />
      {shown && <BoardTable board={shown} />}
    </div>
  );
}

export default function Scores(place: ScoresPlace): ReactNode {
  const { game = gameIds()[0]! } = place;
  const { showsGuests } = useFilter();
  const filter = (on: boolean): void => {
    useFilter.setState({ showsGuests: on });
    updatePlace({ ...place, page: 0 });
  };
  return (
    <Screen title={t('scores.title')} game={game} className="high-scores">
      <div className="row score-filters">
        <GameChoice value={game} onChange={(chosen) => updatePlace({ screen: 'scores', game: chosen })} />
        <Switch label={t('friends.showGuests')} on={showsGuests} onChange={filter} />
      </div>
      <Boards game={game} place={place} />
    </Screen>
  );
}
