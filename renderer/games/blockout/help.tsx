import { type ReactNode, useState } from 'react';
import { t } from '../../../games/text/translate';
import { Choice } from '../../ui/controls/fields';
import { ExpeditionHelp } from './expedition/help';
import { lastMode, MODES } from './shared/launch';
import { Legend } from './classic/legend';
import { MouseZones } from './shared/mouse-zones';

function ClassicHelp(): ReactNode {
  return (
    <>
      <p>
        {t('blockout.goal')} {t('blockout.help.paddle')}
      </p>
      <h3>{t('blockout.bricks.title')}</h3>
      <Legend />
      <p>
        {t('blockout.help.effects')} {t('blockout.help.magnet')}
      </p>
      <h3>{t('blockout.help.comboTitle')}</h3>
      <p>{t('blockout.help.combo')}</p>
    </>
  );
}

export function Help(): ReactNode {
  const [mode, setMode] = useState(lastMode);
  const options = MODES.map((value) => ({ value, label: t(`blockout.modes.${value}.name`) }));
  return (
    <>
      <h2>{t('blockout.name')}</h2>
      <Choice hideLabel label={t('blockout.modes.label')} value={mode} options={options} onChange={setMode} />
      {mode === 'classic' ? <ClassicHelp /> : <ExpeditionHelp />}
      <h3>{t('blockout.mouse.label')}</h3>
      <MouseZones />
      <p>{t('blockout.help.classic')}</p>
      <p>{t('blockout.help.follow')}</p>
      <p>{t(mode === 'classic' ? 'blockout.help.buttons' : 'blockout.expedition.help.buttons')}</p>
    </>
  );
}
