import { Download, Table, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../games/text/languages';
import { t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import { Choice, Slider, Switch } from '../../ui/controls/fields';
import { Screen } from '../../ui/screen/screen';
import { changeSettings, useArcade } from '../../platform/data/arcade';
import { ask } from '../../platform/ipc';
import { confirmExport } from '../../platform/navigation/toasts';
import { openAll } from '../files/outside-requests';
import { TEXT_SIZES } from '../../platform/scale';
import { ControlSettings } from './control-settings';
import './settings.css';

function DataSettings(): ReactNode {
  return (
    <section className="panel stack">
      <h2>{t('data.title')}</h2>
      <p className="muted">{t('data.note')}</p>
      <p className="muted">{t('data.staysBehind')}</p>
      <div className="row">
        <Button icon={Download} onClick={() => void ask('data.export').then(confirmExport)}>
          {t('data.export')}
        </Button>
        <Button icon={Upload} onClick={() => void ask('data.import').then(openAll)}>
          {t('data.import')}
        </Button>
        <Button icon={Table} onClick={() => void ask('data.exportCsv').then(confirmExport)}>
          {t('data.csv')}
        </Button>
      </div>
    </section>
  );
}

const MOTIONS = ['system', 'full', 'reduced'] as const;
const SIZE_NAMES = ['usual', 'large', 'largest'] as const;
const VOLUME = { minValue: 0, maxValue: 1, step: 0.05, formatOptions: { style: 'percent' } } as const;
const CHIME = [0.4, 0, 880, 0, 0.04, 0.2, 1];

function DisplaySettings(): ReactNode {
  const { settings, fullScreen } = useArcade();
  const languages = LANGUAGES.map((value) => ({ value, label: <span lang={value}>{LANGUAGE_NAMES[value]}</span> }));
  return (
    <section className="panel stack">
      <h2>{t('settings.display')}</h2>
      <Choice
        label={t('settings.language')}
        value={settings.language}
        options={[{ value: 'system', label: t('settings.systemLanguage') }, ...languages]}
        onChange={(language) => changeSettings({ language })}
      />
      <Choice
        label={t('settings.textSize')}
        value={String(settings.textSize)}
        options={TEXT_SIZES.map((size, index) => ({
          value: String(size),
          label: t(`settings.textSizes.${SIZE_NAMES[index]!}`),
        }))}
        onChange={(size) => changeSettings({ textSize: Number(size) })}
      />
      <Choice
        label={t('settings.motion')}
        value={settings.motion}
        options={MOTIONS.map((value) => ({ value, label: t(`settings.motions.${value}`) }))}
        onChange={(motion) => changeSettings({ motion })}
      />
      <Switch label={t('settings.ghosts')} on={settings.ghosts} onChange={(ghosts) => changeSettings({ ghosts })} />
      <Switch
        label={t('settings.fullScreen')}
        on={fullScreen}
        onChange={(on) => void ask('app.setFullScreen', { on })}
      />
    </section>
  );
}

function SoundSettings(): ReactNode {
  const settings = useArcade((state) => state.settings);
  return (
    <section className="panel stack">
      <h2>{t('settings.sound')}</h2>
      <Slider
        {...VOLUME}
        label={t('settings.effects')}
        value={settings.effectsVolume}
        onChange={(effectsVolume) => changeSettings({ effectsVolume })}
        onChangeEnd={() => void import('../../platform/sound/audio').then(({ playSound }) => playSound(CHIME))}
      />
      <Slider
        {...VOLUME}
        label={t('settings.music')}
        value={settings.musicVolume}
        onChange={(musicVolume) => changeSettings({ musicVolume })}
      />
      <Switch label={t('settings.muted')} on={settings.muted} onChange={(muted) => changeSettings({ muted })} />
    </section>
  );
}

export default function Settings(): ReactNode {
  return (
    <Screen title={t('settings.title')} className="settings">
      <div className="stack">
        <DisplaySettings />
        <SoundSettings />
        <DataSettings />
      </div>
      <ControlSettings />
    </Screen>
  );
}
