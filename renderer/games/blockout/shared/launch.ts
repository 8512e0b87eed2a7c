import { t } from '../../../../games/text/translate';
import { generateKey } from '../../../../games/core/key';
import type { MatchChoice } from '../../../play/mode/frontend';
import type { Launch } from '../../../play/mode/launch';
import type { BlockoutMode } from './modes';

export function chosenLaunch({ mode }: BlockoutMode, key: string): Launch {
  return { setup: mode.daily(key) };
}

export function randomLaunch({ mode }: BlockoutMode): Launch {
  return { setup: { ...mode.daily(generateKey(Math.random)), keyChosen: false } };
}

export function matchChoices(frontend: BlockoutMode): MatchChoice[] {
  const { mode } = frontend;
  return [
    {
      id: mode.id,
      name: frontend.name(),
      goal: t('blockout.match.goal'),
      launch: () => randomLaunch(frontend),
    },
  ];
}
