import { type ReactNode, use, useState } from 'react';
import type { GameId, RevisionId } from '../../../games/core/game';
import { gameIds, modeOf } from '../../../games/core/registry';
import { gameText, t } from '../../../games/text/translate';
import { Choice, GameChoice } from '../../ui/controls/fields';
import { KeyCaps } from '../../ui/controls/keys';
import { Screen } from '../../ui/screen/screen';
import { WhenLoaded } from '../../ui/controls/when-loaded';
import { frontendOf, loadModule } from '../../play/mode/frontend';
import { keyList } from '../../play/session/key-list';
import './help.css';

function Controls(revision: RevisionId): ReactNode {
  const module = use(loadModule(revision));
  const rows = [...keyList(module, revision, { all: true }), { label: t('help.fullScreen'), codes: ['F11'] }];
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
      <p className="muted">{module.controls.padHelp?.() ?? gameText(revision.game, 'padHelp')}</p>
      <p className="muted">{t('help.padInMenus')}</p>
    </section>
  );
}

function Page(revision: RevisionId): ReactNode {
  const module = use(loadModule(revision));
  return <module.Help />;
}

function GameHelp({ game }: { readonly game: GameId }): ReactNode {
  const { modes, start } = frontendOf(game);
  const [shown, setShown] = useState(() => (typeof start === 'string' ? modes[0].mode : modeOf(start().setup)).id);
  const { rulesVersion } = modes.find(({ mode }) => mode.id === shown)!.mode.revisions.at(-1)!;
  const options = modes.map((each) => ({ value: each.mode.id, label: each.name() }));
  return (
    <div className="help">
      <section className="panel stack">
        {options.length > 1 && (
          <Choice hideLabel label={t('help.mode')} value={shown} options={options} onChange={setShown} />
        )}
        <WhenLoaded>
          <Page game={game} rulesVersion={rulesVersion} />
        </WhenLoaded>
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
