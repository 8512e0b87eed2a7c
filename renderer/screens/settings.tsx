import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, LANGUAGES } from '../../texts/languages';
import { t } from '../../texts/translate';
import { Choice, Slider, Switch } from '../components/fields';
import { Screen } from '../components/screen';
import { changeSettings, useArcade } from '../state/arcade';
import { ask } from '../state/ipc';
import { ControlSettings } from './control-settings';
import { DataSettings } from './data-settings';
import './settings.css';

const MOTIONS = ['system', 'full', 'reduced'] as const;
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
        onChangeEnd={() => void import('../host/audio').then(({ playSound }) => playSound(CHIME))}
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
