import { Award, ChartLine, CircleHelp, Film, Flame, Info, Power, Settings, Ticket, Trophy, X } from 'lucide-react';
import { lazy, type ReactNode, useState } from 'react';
import { gameIds } from '../../../games/core/registry';
import { t } from '../../../games/text/translate';
import { describeProblem } from '../../../games/core/formatting/problem-text';
import { Button, IconButton } from '../../ui/controls/button';
import { PlayerButton } from '../../ui/players/player-badge';
import { Scenery } from '../../ui/screen/scenery';
import { useInitialFocus } from '../../ui/screen/screen';
import { WhenLoaded } from '../../ui/controls/when-loaded';
import { useArcade } from '../../platform/data/arcade';
import { ask } from '../../platform/ipc';
import { useUnsaved } from '../../play/saving/unsaved-runs';
import { useData } from '../../platform/data/use-data';
import { useToday } from '../../platform/data/use-today';
import { usePasting } from '../friends/use-pasting';
import { DataStatus, Notice, UnsavedNotice } from '../../play/saving/notices';
import { openAll } from '../files/outside-requests';
import { goTo } from '../../platform/navigation/places';
import { VersusButtons } from '../versus/launcher-buttons';
import { GameCard } from './game-card';
import './launcher.css';
import { useCardDemos } from './use-card-demos';
import { useFreedCaches } from './use-freed-caches';

const CodeDialog = lazy(() => import('./code-dialog'));

const PAGES = [
  { screen: 'scores', icon: Trophy },
  { screen: 'trophies', icon: Award },
  { screen: 'profile', icon: ChartLine },
  { screen: 'help', icon: CircleHelp },
  { screen: 'settings', icon: Settings },
  { screen: 'about', icon: Info },
] as const;

function Notices(): ReactNode {
  const warnings = useArcade((state) => state.warnings);
  const unsaved = useUnsaved((state) => state.runs);
  return (
    <div className="launcher-notices">
      {warnings.map((warning) => (
        <Notice key={warning.code} text={describeProblem(warning)}>
          <IconButton
            icon={X}
            label={t('common.dismiss')}
            onClick={() => useArcade.setState({ warnings: warnings.filter((other) => other !== warning) })}
          />
        </Notice>
      ))}
      {unsaved.map((run) => (
        <UnsavedNotice key={run.entry.recording.id} run={run} />
      ))}
    </div>
  );
}

export function Launcher(): ReactNode {
  const main = useInitialFocus();
  const today = useToday();
  const headlines = useData('scores.headlines');
  const dailies = useData('scores.daily', { today });
  const daily = dailies.data;
  const demos = useCardDemos();
  const [asksCode, setAsksCode] = useState(false);
  usePasting();
  useFreedCaches();
  return (
    <div className="launcher">
      <Scenery />
      <header>
        <h1>
          <span className="trio-mark" aria-hidden>
            {gameIds().map((game) => (
              <i key={game} data-game={game} />
            ))}
          </span>
          {t('launcher.title')}
        </h1>
        {daily && daily.streak > 0 && (
          <span className="badge streak">
            <Flame aria-hidden size={16} /> {t('launcher.streak', { count: daily.streak })}
          </span>
        )}
        <Button className="roomy-label" icon={Ticket} title={t('launcher.enterCode')} onClick={() => setAsksCode(true)}>
          <span>{t('launcher.enterCode')}</span>
        </Button>
        <Button
          className="roomy-label"
          icon={Film}
          title={t('launcher.openReplay')}
          onClick={() => void ask('runs.open').then(openAll)}
        >
          <span>{t('launcher.openReplay')}</span>
        </Button>
        <PlayerButton />
      </header>
      <main ref={main}>
        <div className="game-cards">
          {gameIds().map((game) => (
            <GameCard
              key={game}
              game={game}
              headline={headlines.data?.find((headline) => headline.game === game)}
              dailyScore={daily?.scores[game] ?? null}
              demos={demos}
            />
          ))}
        </div>
        <DataStatus of={[headlines, dailies]} />
        <Notices />
      </main>
      <nav className="row" aria-label={t('launcher.more')}>
        <VersusButtons />
        {PAGES.map(({ screen, icon }) => (
          <Button key={screen} tone="quiet" icon={icon} onClick={() => goTo({ screen })}>
            {t(`${screen}.title`)}
          </Button>
        ))}
        <Button tone="quiet" icon={Power} onClick={() => void ask('app.quit')}>
          {t('launcher.quit')}
        </Button>
      </nav>
      <WhenLoaded>{asksCode && <CodeDialog onClose={() => setAsksCode(false)} />}</WhenLoaded>
    </div>
  );
}
