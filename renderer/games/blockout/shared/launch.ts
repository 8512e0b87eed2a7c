import { t } from '../../../../games/text/translate';
import type { Setup } from '../../../../games/core/game';
import { generateKey } from '../../../../games/core/key';
import type { MatchChoice } from '../../../play/mode/frontend';
import type { Launch } from '../../../play/mode/launch';
import type { BlockoutMode } from './modes';

export function chosenLaunch(frontend: BlockoutMode, key: string): Launch {
  return { setup: frontend.ownSetup?.(key) ?? frontend.mode.daily(key) };
}

function onRandomKey(setupOf: (key: string) => Setup): Launch {
  return { setup: { ...setupOf(generateKey(Math.random)), keyChosen: false } };
}

export function randomLaunch(frontend: BlockoutMode): Launch {
  return onRandomKey((key) => chosenLaunch(frontend, key).setup);
}

export function matchChoices(frontend: BlockoutMode): MatchChoice[] {
  const { mode } = frontend;
  return [
    {
      id: mode.id,
      name: frontend.name(),
      goal: t('blockout.match.goal'),
      launch: () => onRandomKey((key) => mode.daily(key)),
    },
  ];
}
