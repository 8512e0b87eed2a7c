import { FIRST_LOADOUT, PADDLE_KINDS, TOP_RANK } from '../../../../games/blockout/expedition/rules/ranks';
import { expeditionSetup } from '../../../../games/blockout/expedition/rules/setup';
import type { Setup } from '../../../../games/core/game';
import { generateKey } from '../../../../games/core/key';
import { clamp } from '../../../../games/core/numbers';
import { useArcade } from '../../../platform/data/arcade';
import type { Launch } from '../../../play/mode/launch';

/** On the rank and paddle that the player last chose. */
export function ownSetup(key: string): Setup {
  const { expeditionRank, expeditionPaddle } = useArcade.getState().preferences;
  return expeditionSetup(key, true, {
    rank: Number.isInteger(expeditionRank) ? clamp(Number(expeditionRank), 1, TOP_RANK) : FIRST_LOADOUT.rank,
    paddleKind: PADDLE_KINDS.find((kind) => kind === expeditionPaddle) ?? FIRST_LOADOUT.paddleKind,
  });
}

/** The same rank and paddle, on a new key unless the key was chosen. */
export function again(launch: Launch): Launch {
  const { keyChosen, settings } = launch.setup;
  return keyChosen ? launch : { setup: { ...expeditionSetup(generateKey(Math.random), false), settings } };
}
