import { type ReactNode, use, useState } from 'react';
import type { GameId } from '../../games/core/game';
import { definitionOf, gameIds } from '../../games/core/registry';
import { gameText, t } from '../../games/text/translate';
import { GameChoice } from '../components/fields';
import { KeyCaps } from '../components/keys';
import { Screen } from '../components/screen';
import { WhenLoaded } from '../components/when-loaded';
import { loadModule } from '../games/frontend';
import { keyList } from '../play/key-list';
import './pages.css';

function GameHelp({ game }: { readonly game: GameId }): ReactNode {
  const module = use(loadModule({ game, rulesVersion: definitionOf(game).ruleSets[0]!.rules.version }));
  const rows = [...keyList(module, { all: true }), { label: t('help.fullScreen'), codes: ['F11'] }];
  return (
    <div className="help">
      <section className="panel stack">
        <module.Help />
      </section>
      <section className="panel stack">
        <h2>{t('help.controls')}</h2>
        <dl className="pairs">
          {rows.map(({ label, codes }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <KeyCaps codes={codes} />
              </dd>
            </div>
          ))}
        </dl>
        <h3>{t('help.gamepad')}</h3>
        <p className="muted">{gameText(game, 'padHelp')}</p>
        <p className="muted">{t('help.padInMenus')}</p>
      </section>
    </div>
  );
}

export default function Help(): ReactNode {
  const [game, setGame] = useState(gameIds()[0]!);
  return (
    <Screen title={t('help.title')} game={game}>
      <GameChoice value={game} onChange={setGame} />
      <WhenLoaded>
        <GameHelp game={game} />
      </WhenLoaded>
    </Screen>
  );
}
