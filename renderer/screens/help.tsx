import { type ReactNode, Suspense, use, useState } from 'react';
import type { GameId } from '../../games/core/game';
import { t } from '../../texts/translate';
import { GameChoice } from '../components/game-choice';
import { ActionKeys, KeyCaps } from '../components/keys';
import { Screen } from '../components/screen';
import { loadGame } from '../games/registry';
import './pages.css';

function GameHelp({ game }: { readonly game: GameId }): ReactNode {
  const module = use(loadGame(game));
  const rows = [
    ...module.keyHints().map(({ label, actions }) => ({ label, keys: <ActionKeys actions={actions} all /> })),
    { label: t(`play.${module.escape}`), keys: <KeyCaps codes={['Escape']} /> },
    { label: t('help.fullScreen'), keys: <KeyCaps codes={['F11']} /> },
  ];
  return (
    <div className="help">
      <section className="panel stack">
        <module.Help />
      </section>
      <section className="panel stack">
        <h2>{t('help.controls')}</h2>
        <dl className="pairs">
          {rows.map(({ label, keys }, index) => (
            <div key={index}>
              <dt>{label}</dt>
              <dd>{keys}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}

export default function Help(): ReactNode {
  const [game, setGame] = useState<GameId>('so_long');
  return (
    <Screen title={t('help.title')} game={game}>
      <GameChoice value={game} onChange={setGame} />
      <Suspense>
        <GameHelp game={game} />
      </Suspense>
    </Screen>
  );
}
