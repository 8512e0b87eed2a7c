import { type ReactNode, use, useState } from 'react';
import type { GameId, RuleSetId } from '../../../games/core/game';
import { definitionOf, gameIds } from '../../../games/core/registry';
import { gameText, t } from '../../../games/text/translate';
import { GameChoice } from '../../ui/controls/fields';
import { KeyCaps } from '../../ui/controls/keys';
import { Screen } from '../../ui/screen/screen';
import { WhenLoaded } from '../../ui/controls/when-loaded';
import { loadModule } from '../../play/mode/frontend';
import { keyList } from '../../play/session/key-list';
import './pages.css';

function Controls(ruleSet: RuleSetId): ReactNode {
  const module = use(loadModule(ruleSet));
  const rows = [...keyList(module, { all: true }), { label: t('help.fullScreen'), codes: ['F11'] }];
  return (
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
      <p className="muted">{module.padHelp?.() ?? gameText(ruleSet.game, 'padHelp')}</p>
      <p className="muted">{t('help.padInMenus')}</p>
    </section>
  );
}

function GameHelp({ game }: { readonly game: GameId }): ReactNode {
  const first = definitionOf(game).ruleSets[0]!.rules.version;
  const [rulesVersion, setRulesVersion] = useState(first);
  const module = use(loadModule({ game, rulesVersion: first }));
  return (
    <div className="help">
      <section className="panel stack">
        <module.Help showControlsOf={setRulesVersion} />
      </section>
      <WhenLoaded>
        <Controls game={game} rulesVersion={rulesVersion} />
      </WhenLoaded>
    </div>
  );
}

export default function Help(): ReactNode {
  const [game, setGame] = useState(gameIds()[0]!);
  return (
    <Screen title={t('help.title')} game={game}>
      <GameChoice value={game} onChange={setGame} />
      <WhenLoaded>
        <GameHelp key={game} game={game} />
      </WhenLoaded>
    </Screen>
  );
}
