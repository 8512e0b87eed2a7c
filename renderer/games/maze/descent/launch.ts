import type { Board, RuleSetId } from '../../../../games/core/game';
import { generateKey } from '../../../../games/core/key';
import { descentRules, descentSetup } from '../../../../games/maze/descent/rules/rules';
import { t } from '../../../../games/text/translate';
import type { Launch } from '../../../play/mode/game-module';

export function isDescent({ rulesVersion }: RuleSetId): boolean {
  return rulesVersion === descentRules.version;
}

export function descentBoardName({ key }: Board): string {
  return key === null ? t('maze.descent.name') : t('maze.board.key', { board: t('maze.descent.name'), key });
}

export function randomDescent(): Launch {
  return { setup: descentSetup(generateKey(Math.random), false) };
}

export function chosenDescent(key: string): Launch {
  return { setup: descentSetup(key, true) };
}
