import { Pause, Play, SkipForward, StepBack, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { IconButton } from '../../../ui/controls/button';
import { Slider, SpeedChoice } from '../../../ui/controls/fields';
import { currentBindings } from '../../../platform/data/arcade';
import { useKeys, usePauseKeys } from '../../../platform/input/use-keys';
import '../../../play/playback-bar.css';
import type { Playback } from './use-playback';

const SPEEDS = [0.05, 0.25, 1, 4] as const;

export function Transport({ playback, steps }: { readonly playback: Playback; readonly steps: number }): ReactNode {
  const { step, playing, speed, setSpeed, toggle, seek } = playback;
  usePauseKeys(currentBindings().pause, toggle);
  useKeys(({ key }) => {
    if (key === '.' || key === ',') seek(step + (key === '.' ? 1 : -1));
  });
  return (
    <div className="transport">
      <IconButton
        data-autofocus
        tone="primary"
        icon={playing ? Pause : Play}
        label={t(playing ? 'play.pause' : 'replay.play')}
        onClick={toggle}
      />
      <IconButton tone="plain" icon={StepBack} label={t('maze.study.back')} onClick={() => seek(step - 1)} />
      <IconButton tone="plain" icon={StepForward} label={t('maze.race.step')} onClick={() => seek(step + 1)} />
      <IconButton tone="plain" icon={SkipForward} label={t('maze.race.skip')} onClick={() => seek(steps)} />
      <Slider hideLabel label={t('maze.study.position')} maxValue={steps} value={step} onChange={seek} />
      <SpeedChoice speeds={SPEEDS} speed={speed} onChange={setSpeed} />
    </div>
  );
}
