import type { ReactNode } from 'react';
import { t } from '../../texts/translate';
import { Choice, Slider, Switch } from '../components/fields';
import { Screen } from '../components/screen';
import { changeSettings, useArcade } from '../state/arcade';
import { ask } from '../state/ipc';
import { DataSettings } from './data-settings';
import './pages.css';

const MOTIONS = ['system', 'full', 'reduced'] as const;
const VOLUME = { minValue: 0, maxValue: 1, step: 0.05, formatOptions: { style: 'percent' } } as const;

export default function Settings(): ReactNode {
  const { settings, fullScreen } = useArcade();
  return (
    <Screen title={t('settings.title')} className="narrow-page">
      <section className="panel stack">
        <h2>{t('settings.sound')}</h2>
        <Slider
          {...VOLUME}
          label={t('settings.effects')}
          value={settings.effectsVolume}
          onChange={(effectsVolume) => changeSettings({ effectsVolume })}
        />
        <Switch label={t('settings.muted')} on={settings.muted} onChange={(muted) => changeSettings({ muted })} />
      </section>
      <section className="panel stack">
        <h2>{t('settings.display')}</h2>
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
      <DataSettings />
    </Screen>
  );
}
