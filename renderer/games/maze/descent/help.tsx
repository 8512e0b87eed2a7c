import { type ReactNode, useCallback, useState } from 'react';
import { TICKS_PER_SECOND } from '../../../../games/core/game';
import { mazeRules } from '../../../../games/maze/escape/rules/rules';
import { BITE, FLASK, WORTH } from '../../../../games/maze/descent/rules/constants';
import { descentRules } from '../../../../games/maze/descent/rules/rules';
import { type FindKind, FINDS } from '../../../../games/maze/descent/rules/state';
import { makeSprite } from '../../../../games/maze/descent/view/sprites';
import { t } from '../../../../games/text/translate';
import { Choice } from '../../../ui/controls/fields';
import { ActionKeys } from '../../../ui/controls/keys';
import type { HelpProps } from '../../../play/mode/game-module';
import { Help as EscapeHelp } from '../escape/help';
import { DescentPicture, Pixels } from './picture';

function FindEntry({ kind }: { readonly kind: FindKind }): ReactNode {
  const paint = useCallback(() => makeSprite(kind), [kind]);
  const figures = { seconds: FLASK / TICKS_PER_SECOND, points: WORTH[kind] ?? 0 };
  return (
    <li>
      <Pixels paint={paint} className="descent-find" />
      <b>{t(`maze.descent.finds.${kind}.name`)}</b>
      <span className="muted">{t(`maze.descent.finds.${kind}.effect`, figures)}</span>
    </li>
  );
}

function DescentHelp(): ReactNode {
  return (
    <>
      <h2>{t('maze.descent.name')}</h2>
      <p>
        {t('maze.descent.goal')} {t('maze.descent.help.light')}
      </p>
      <h3>{t('maze.descent.help.finds')}</h3>
      <ul className="descent-finds">
        {FINDS.map((kind) => (
          <FindEntry key={kind} kind={kind} />
        ))}
      </ul>
      <p>
        {t('maze.descent.help.dig')} <ActionKeys all actions={['wait']} />
      </p>
      <h3>{t('maze.descent.help.hunterTitle')}</h3>
      <div className="descent-help-picture">
        <DescentPicture depth={3} />
      </div>
      <p>{t('maze.descent.help.hunter', { seconds: BITE / TICKS_PER_SECOND })}</p>
      <p>
        {t('maze.descent.help.hide')} <ActionKeys all actions={['run']} />
      </p>
    </>
  );
}

/** The Help screen shows one page for a game, so this one switches between the modes. */
export function Help({ showControlsOf }: HelpProps): ReactNode {
  const [mode, setMode] = useState<'escape' | 'descent'>('escape');
  const choose = (chosen: typeof mode): void => {
    setMode(chosen);
    showControlsOf((chosen === 'escape' ? mazeRules : descentRules).version);
  };
  const options = [
    { value: 'escape', label: t('maze.descent.help.escape') },
    { value: 'descent', label: t('maze.descent.name') },
  ] as const;
  return (
    <>
      <Choice hideLabel label={t('maze.descent.help.mode')} value={mode} options={options} onChange={choose} />
      {mode === 'escape' ? <EscapeHelp /> : <DescentHelp />}
    </>
  );
}
