import type { Mode } from '../../../../games/core/mode';
import { t } from '../../../../games/text/translate';
import type { Launch } from '../../../play/mode/launch';
import type { NamedBoard } from '../../../play/mode/frontend';
import { generateKey } from '../../../../games/core/key';

export function randomLaunch(mode: Mode): Launch {
  return { setup: { ...mode.daily(generateKey(Math.random)), keyChosen: false } };
}

export function boardName({ rulesVersion, key }: NamedBoard): string {
  return t('liftoff.board', { version: rulesVersion, key: key ?? '' });
}
