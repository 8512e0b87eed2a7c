import { Play } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { TrophyStanding } from '../../../electron/contract/replies';
import type { GameId } from '../../../games/core/game';
import { formatDate, formatNumber } from '../../../games/text/format';
import { gameText, t } from '../../../games/text/translate';
import { ProgressBar } from '../../ui/controls/fields';
import { PlayerButton } from '../../ui/players/player-badge';
import { Screen } from '../../ui/screen/screen';
import { ask } from '../../platform/ipc';
import { useData } from '../../platform/data/use-data';
import { DataStatus } from '../../play/saving/notices';
import { watch } from '../../play/launch';
import { updatePlace, type TrophiesPlace } from '../../platform/navigation/places';
import { watchMatch, watchRound } from '../versus/seats/start-match';
import './trophies.css';
import { latestFirst, TrophyArt, trophyKey, trophyText } from '../../play/result/trophy-art';

type EarnedIn = NonNullable<TrophyStanding['earned']>;

/** Watches the race or round, or the single run if the other side's player was deleted. */
async function watchEarningRun({ runId, matchId }: EarnedIn): Promise<void> {
  const match = matchId === null ? null : await ask('matches.find', { id: matchId });
  if (match) return watchMatch(match);
  const round = await ask('rounds.find', { id: runId });
  if (round) return watchRound(round);
  const run = await ask('runs.find', { id: runId });
  if (run) watch(run);
}

function progressOf({ reached, goal, inPercent }: TrophyStanding): string {
  return inPercent
    ? t('trophies.percent', { number: reached })
    : t('trophies.count', { number: formatNumber(reached), total: formatNumber(goal) });
}

function stateOf(trophy: TrophyStanding): string {
  return trophy.earned
    ? t('trophies.earnedOn', { date: formatDate(trophy.earned.playedAt) })
    : t('trophies.locked', { progress: progressOf(trophy) });
}

function TrophyButton({ trophy, isShown }: { readonly trophy: TrophyStanding; readonly isShown: boolean }): ReactNode {
  const { earned, reached, goal } = trophy;
  const key = trophyKey(trophy);
  const description = useId();
  const show = (): void => updatePlace({ screen: 'trophies', shown: key });
  return (
    <button
      type="button"
      className="trophy-stand"
      data-focus-id={key}
      data-shown={isShown || undefined}
      data-autofocus={isShown || undefined}
      aria-label={trophyText(trophy, 'name')}
      aria-describedby={description}
      onFocus={show}
      onPointerMove={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
      onClick={() => earned && void watchEarningRun(earned)}
    >
      <TrophyArt trophy={trophy} />
      <span className="trophy-plinth" data-earned={earned ? true : undefined}>
        <i style={{ width: `${(100 * reached) / goal}%` }} />
      </span>
      <span id={description} hidden>
        {trophyText(trophy, 'task')} {stateOf(trophy)}
      </span>
    </button>
  );
}

interface GameTrophiesProps {
  readonly game: GameId | null;
  readonly trophies: readonly TrophyStanding[];
  readonly shown: TrophyStanding;
}

function GameTrophies({ game, trophies, shown }: GameTrophiesProps): ReactNode {
  const earned = trophies.filter((trophy) => trophy.earned).length;
  return (
    <section className="trophy-shelf" data-game={game ?? undefined}>
      <h2>
        {game === null ? t('trophies.arcade') : gameText(game, 'name')}{' '}
        <small>{t('trophies.count', { number: earned, total: trophies.length })}</small>
      </h2>
      <ul>
        {trophies.map((trophy) => (
          <li key={trophy.id}>
            <TrophyButton trophy={trophy} isShown={trophy === shown} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A screen reader hears all of this from the trophy's own button. */
function TrophyDetails({ trophy }: { readonly trophy: TrophyStanding }): ReactNode {
  const name = trophyText(trophy, 'name');
  return (
    <div className="trophy-details" data-testid="trophy-details" data-game={trophy.game ?? undefined} aria-hidden>
      <span className="trophy-light" data-earned={trophy.earned ? true : undefined}>
        <TrophyArt trophy={trophy} />
      </span>
      <h2>{name}</h2>
      <p>{trophyText(trophy, 'task')}</p>
      <div className="trophy-state">
        {!trophy.earned && <ProgressBar label={name} share={trophy.reached / trophy.goal} />}
        <p className="muted">{stateOf(trophy)}</p>
        {trophy.earned && (
          <p className="trophy-hint">
            <Play size={14} /> {t('trophies.watch')}
          </p>
        )}
      </div>
    </div>
  );
}

function TrophyList({ trophies, shownKey }: { trophies: readonly TrophyStanding[]; shownKey?: string }): ReactNode {
  const earned = latestFirst(trophies);
  const shown = trophies.find((trophy) => trophyKey(trophy) === shownKey) ?? earned[0] ?? trophies[0]!;
  return (
    <>
      <div className="trophy-cabinet">
        {[...new Set(trophies.map(({ game }) => game))].map((game) => (
          <GameTrophies
            key={game}
            game={game}
            trophies={trophies.filter((trophy) => trophy.game === game)}
            shown={shown}
          />
        ))}
      </div>
      <div className="panel trophy-side">
        <TrophyDetails trophy={shown} />
        <p className="trophy-total">
          {t('trophies.total')}{' '}
          <strong>{t('trophies.count', { number: earned.length, total: trophies.length })}</strong>
        </p>
      </div>
    </>
  );
}

export default function Trophies({ shown }: TrophiesPlace): ReactNode {
  const trophies = useData('trophies.list');
  return (
    <Screen title={t('trophies.title')} player={<PlayerButton />} className="trophies">
      {trophies.data ? <TrophyList trophies={trophies.data} shownKey={shown} /> : <DataStatus of={[trophies]} />}
    </Screen>
  );
}
