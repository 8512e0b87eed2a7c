import { CalendarCheck, ChevronLeft, ChevronRight, Flame } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GameId } from '../../../games/core/game';
import { gameIds } from '../../../games/core/registry';
import { gameText, t } from '../../../games/text/translate';
import { IconButton } from '../../ui/controls/button';
import { useData } from '../../platform/data/use-data';
import { useToday } from '../../platform/data/use-today';
import { DataStatus } from '../../play/saving/notices';
import { daysOf, formatDay, formatMonth, monthAfter, weekdayNames, weekdayOf } from './days';
import './friends.css';
import { copyDaily } from './sharing';

function Day({ day, today, games }: { day: string; today: string; games: readonly GameId[] }): ReactNode {
  const played = gameIds().filter((game) => games.includes(game));
  const names = played.map((game) => gameText(game, 'name')).join(', ');
  return (
    <li
      style={{ gridColumn: weekdayOf(day) + 1 }}
      title={names ? `${formatDay(day)}: ${names}` : undefined}
      aria-current={day === today ? 'date' : undefined}
      data-played={played.length > 0 || undefined}
    >
      {Number(day.slice(-2))}
      <span className="day-games" role={names ? 'img' : undefined} aria-label={names || undefined}>
        {played.map((game) => (
          <i key={game} data-game={game} />
        ))}
      </span>
    </li>
  );
}

/** A month of daily challenges, with a mark in each game's colour. */
export function Calendar(): ReactNode {
  const today = useToday();
  const [monthsBack, setMonthsBack] = useState(0);
  const month = monthAfter(today.slice(0, 7), -monthsBack);
  const days = daysOf(month);
  const taken = useData('friends.calendar', { days });
  const daily = useData('scores.daily', { today });
  const { streak = 0, scores = {} } = daily.data ?? {};
  return (
    <section className="panel stack calendar" aria-label={t('friends.dailies')}>
      <div className="row">
        <h2 className="grow">{t('friends.dailies')}</h2>
        {streak > 0 && (
          <span className="badge streak">
            <Flame aria-hidden size={16} /> {t('launcher.streak', { count: streak })}
          </span>
        )}
        {Object.values(scores).some(Boolean) && (
          <IconButton icon={CalendarCheck} label={t('friends.copyDaily')} onClick={() => void copyDaily(today)} />
        )}
      </div>
      <div className="calendar-month">
        <IconButton
          icon={ChevronLeft}
          label={t('friends.earlierMonth')}
          onClick={() => setMonthsBack(monthsBack + 1)}
        />
        <h3 aria-live="polite">{formatMonth(month)}</h3>
        <IconButton
          icon={ChevronRight}
          label={t('friends.laterMonth')}
          disabled={monthsBack === 0}
          onClick={() => setMonthsBack(monthsBack - 1)}
        />
      </div>
      <div className="calendar-grid muted" aria-hidden>
        {weekdayNames().map((name) => (
          <span key={name}>{name}</span>
        ))}
      </div>
      <ol className="calendar-grid">
        {days.map((day, index) => (
          <Day key={day} day={day} today={today} games={taken.data?.[index] ?? []} />
        ))}
      </ol>
      <DataStatus of={[taken, daily]} />
    </section>
  );
}
