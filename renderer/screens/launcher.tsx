import { CircleHelp, Info, Power, Settings, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { GAMES } from '../../games/core/game';
import { t } from '../../texts/translate';
import { Button } from '../components/button';
import { PlayerButton } from '../components/player-badge';
import { useInitialFocus } from '../components/screen';
import { ask } from '../state/ipc';
import { goTo } from '../state/navigation';
import { useReply } from '../state/use-reply';
import { GameCard } from './game-card';
import './launcher.css';

const PAGES = [
  { screen: 'scores', icon: Trophy },
  { screen: 'help', icon: CircleHelp },
  { screen: 'settings', icon: Settings },
  { screen: 'about', icon: Info },
] as const;

export function Launcher(): ReactNode {
  const main = useInitialFocus();
  const headlines = useReply('scores.headlines');
  return (
    <div className="launcher">
      <header>
        <h1>
          <span className="trio-mark" aria-hidden>
            {GAMES.map((game) => (
              <i key={game} data-game={game} />
            ))}
          </span>
          {t('launcher.title')}
        </h1>
        <PlayerButton />
      </header>
      <main ref={main} className="game-cards">
        {GAMES.map((game) => (
          <GameCard key={game} game={game} headline={headlines?.find((headline) => headline.game === game)} />
        ))}
      </main>
      <nav className="row" aria-label={t('launcher.more')}>
        {PAGES.map(({ screen, icon }) => (
          <Button key={screen} tone="quiet" icon={icon} onClick={() => goTo({ screen })}>
            {t(`${screen}.title`)}
          </Button>
        ))}
        <Button tone="quiet" icon={Power} onClick={() => void ask('app.quit')}>
          {t('launcher.quit')}
        </Button>
      </nav>
    </div>
  );
}
