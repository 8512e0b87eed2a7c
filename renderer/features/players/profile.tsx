import { type ReactNode, useState } from 'react';
import type { BoardInfo } from '../../../electron/contract/replies';
import { gameIds, modeOf } from '../../../games/core/registry';
import { formatNumber } from '../../../games/text/format';
import { formatTime } from '../../../games/core/formatting/score-text';
import { gameText, t } from '../../../games/text/translate';
import { inColour, EmblemPicture, useAppearance } from '../../ui/players/emblem';
import { LevelPicture } from '../../play/level-picture';
import { type ChartPoint, LineChart } from '../../ui/controls/line-chart';
import { Pager } from '../../ui/controls/pager';
import { Screen } from '../../ui/screen/screen';
import { Stats } from '../../ui/controls/stats';
import { useArcade } from '../../platform/data/arcade';
import { useData } from '../../platform/data/use-data';
import { Calendar } from '../friends/calendar';
import { Rivals } from '../friends/rivals';
import { boardName, frontendOf } from '../../play/mode/frontend';
import { DataStatus } from '../../play/saving/notices';
import type { ProfilePlace } from '../../platform/navigation/places';
import { LatestTrophies } from '../trophies/latest-trophies';
import { History } from './history';
import { AppearanceDialog } from './appearance-dialog';
import './profile.css';

function NoChartYet({ board }: { readonly board: BoardInfo }): ReactNode {
  const runId = useData('scores.findBoard', { id: board.id }).data?.runId;
  return (
    <p className="muted no-chart">
      {runId && <LevelPicture runId={runId} />}
      {t('profile.needsTwo')}
    </p>
  );
}

function BoardChart({ board }: { readonly board: BoardInfo }): ReactNode {
  const progress = useData('scores.progress', { id: board.id });
  const scores = progress.data;
  if (!scores) return <DataStatus of={[progress]} />;
  if (scores.length < 2) return <NoChartYet board={board} />;
  const { unit, better: direction } = modeOf(board).score;
  const better = direction === 'higher' ? Math.max : Math.min;
  const points = scores.map((score, index): ChartPoint => [index + 1, score]);
  const bests = points.map(([run]): ChartPoint => [run, better(...scores.slice(0, run))]);
  return (
    <LineChart
      title={t(`profile.measure.${unit}`)}
      main={{ name: t('profile.eachRun'), points }}
      reference={{ name: t('profile.bestSoFar'), points: bests }}
      formatX={(run) => t('profile.run', { number: run })}
      formatY={unit === 'time' ? formatTime : formatNumber}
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
        <span className="muted grow">{board && boardName(board)}</span>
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

function Banner({ name }: { readonly name: string }): ReactNode {
  const look = useAppearance(name);
  const [isChoosing, setChoosing] = useState(false);
  return (
    <section className="panel profile-banner" style={inColour(look)}>
      <button
        type="button"
        aria-label={t('appearance.change')}
        title={t('appearance.change')}
        onClick={() => setChoosing(true)}
      >
        <EmblemPicture look={look} />
      </button>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <LatestTrophies />
      {isChoosing && <AppearanceDialog name={name} onClose={() => setChoosing(false)} />}
    </section>
  );
}

export default function Profile(place: ProfilePlace): ReactNode {
  const query = useData('scores.profile');
  const profile = query.data;
  const player = useArcade((state) => state.player);
  const total = (figure: 'runs' | 'ticks'): number =>
    gameIds().reduce((sum, game) => sum + (profile?.games[game]?.[figure] ?? 0), 0);
  return (
    <Screen title={t('profile.title')} className="profile">
      {player !== null && <Banner name={player} />}
      <DataStatus of={[query]} />
      <div className="profile-summary">
        <section className="panel stack">
          <Stats
            items={[
              { label: t('profile.timePlayed'), value: formatTime(total('ticks')) },
              { label: t('profile.runs'), value: formatNumber(total('runs')) },
            ]}
          />
          <ul className="time-shares">
            {gameIds().map((game) => {
              const ticks = profile?.games[game]?.ticks ?? 0;
              return (
                <li key={game} data-game={game}>
                  {gameText(game, 'name')} <span className="muted">{formatTime(ticks)}</span>
                  <i style={{ width: `${(100 * ticks) / Math.max(1, total('ticks'))}%` }} />
                </li>
              );
            })}
          </ul>
          {gameIds()
            .map(frontendOf)
            .map(({ game, ProfileSummary }) => ProfileSummary && <ProfileSummary key={game} />)}
        </section>
        <Progress boards={profile?.boards ?? []} />
      </div>
      <div className="profile-friends">
        <Rivals />
        <Calendar />
      </div>
      <History {...place} />
    </Screen>
  );
}
