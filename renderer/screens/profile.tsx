import { type ReactNode, useState } from 'react';
import type { BoardInfo } from '../../electron/ipc/replies';
import { GAMES } from '../../games/core/game';
import { formatNumber, formatTime } from '../../texts/format';
import { t } from '../../texts/translate';
import { type ChartPoint, LineChart } from '../components/line-chart';
import { Screen } from '../components/screen';
import { Stats } from '../components/stats';
import { WhenLoaded } from '../components/when-loaded';
import { MedalTally } from '../games/so_long/medal';
import type { ProfilePlace } from '../state/navigation';
import { useReply } from '../state/use-reply';
import { BoardName } from './board-name';
import { History, Pager } from './history';
import './profile.css';
import './scores.css';

function BoardChart({ board }: { readonly board: BoardInfo }): ReactNode {
  const scores = useReply('scores.progress', { id: board.id });
  if (!scores) return null;
  if (scores.length < 2) return <p className="muted">{t('profile.needsTwo')}</p>;
  const better = board.game === 'blockout' ? Math.max : Math.min;
  const points = scores.map((score, index): ChartPoint => [index + 1, score]);
  const bests = points.map(([run]): ChartPoint => [run, better(...scores.slice(0, run))]);
  return (
    <LineChart
      title={t(`profile.measure.${board.game}`)}
      main={{ name: t('profile.eachRun'), points }}
      reference={{ name: t('profile.bestSoFar'), points: bests }}
      formatX={(run) => t('profile.run', { number: run })}
      formatY={board.game === 'maze' ? formatTime : formatNumber}
    />
  );
}

function Progress({ boards }: { readonly boards: readonly BoardInfo[] }): ReactNode {
  const [page, setPage] = useState(0);
  const board = boards[page];
  return (
    <section className="panel stack progress-panel" data-game={board?.game}>
      <div className="row">
        <h2>{t('profile.progress')}</h2>
        <span className="muted grow">
          <WhenLoaded>{board && <BoardName board={board} />}</WhenLoaded>
        </span>
        <Pager
          page={page}
          pages={boards.length}
          previous={t('profile.previousBoard')}
          next={t('profile.nextBoard')}
          onTurn={setPage}
        />
      </div>
      {board ? <BoardChart board={board} /> : <p className="muted">{t('profile.needsTwo')}</p>}
    </section>
  );
}

export default function Profile(place: ProfilePlace): ReactNode {
  const profile = useReply('scores.profile');
  const maps = useReply('maps.list');
  const total = (figure: 'runs' | 'ticks'): number =>
    GAMES.reduce((sum, game) => sum + (profile?.games[game][figure] ?? 0), 0);
  return (
    <Screen title={t('profile.title')}>
      <div className="profile-summary">
        <section className="panel stack">
          <Stats
            items={[
              { label: t('profile.timePlayed'), value: formatTime(total('ticks')) },
              { label: t('profile.runs'), value: formatNumber(total('runs')) },
            ]}
          />
          <ul className="time-shares">
            {GAMES.map((game) => {
              const ticks = profile?.games[game].ticks ?? 0;
              return (
                <li key={game} data-game={game}>
                  {t(`games.${game}.name`)} <span className="muted">{formatTime(ticks)}</span>
                  <i style={{ width: `${(100 * ticks) / Math.max(1, total('ticks'))}%` }} />
                </li>
              );
            })}
          </ul>
          <MedalTally medals={maps?.map((map) => map.medal) ?? []} />
        </section>
        <Progress boards={profile?.boards ?? []} />
      </div>
      <WhenLoaded>
        <History {...place} />
      </WhenLoaded>
    </Screen>
  );
}
