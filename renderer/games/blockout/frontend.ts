import { lazy } from 'react';
import cardArt from '../../../assets/art/blockout/card.png';
import type { RuleSetId } from '../../../games/core/game';
import { t } from '../../../games/text/translate';
import type { GameFrontend } from '../../play/mode/frontend';
import { lastMode, modeOf, randomLaunch } from './shared/launch';

/** Classic goes unnamed, as it did before there was another mode. */
function modeName(ruleSet: RuleSetId): string {
  return modeOf(ruleSet) === 'classic' ? '' : t('blockout.modes.expedition.name');
}

export const blockoutFrontend: GameFrontend = {
  game: 'blockout',
  accent: 'var(--amber)',
  cardArt,
  Backdrop: lazy(() => import('./backdrop')),
  originalAuthors: 'João Guilherme Reis Caldeira Brant',
  modules: {
    1: async () => (await import('./classic/module')).classicModule,
    2: async () => (await import('./expedition/module')).expeditionModule,
  },
  matches: async () => (await import('./matches')).matches,
  start: () => randomLaunch(lastMode()),
  boardName: (board) => {
    const names = modeOf(board) === 'classic' ? 'blockout.boards' : 'blockout.expedition.boards';
    return board.key === null ? t(`${names}.random`) : t(`${names}.key`, { key: board.key });
  },
  levelPainter: async () => (await import('./level-painter')).paintLevel,
  shortBoardName: modeName,
  modeName,
  ControlSettings: lazy(() => import('./shared/mouse-mode')),
};
