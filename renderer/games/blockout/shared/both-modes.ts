import type { Outcome } from '../../../../games/core/game';
import { formatLead, formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import type { GameModule, HudItem, KeyHint } from '../../../play/mode/game-module';
import './blockout.css';
import { Help } from '../help';
import { modeOf, randomLaunch } from './launch';

interface Tally {
  readonly points: number;
  readonly combo: number;
  readonly lives: number;
}

/** The part of a module that Classic and Expedition share. */
export const BOTH_MODES = {
  starts: 'paused',
  escape: 'pause',
  restartsRun: true,
  hiddenWhenPaused: false,
  drawsGhosts: false,
  again: (launch) => (launch.setup.keyChosen ? launch : randomLaunch(modeOf(launch.setup))),
  versus: ({ state }, rival) => formatLead(state.points - rival.state.points),
  Help,
} satisfies Partial<GameModule<unknown, Tally>>;

export function hudOf({ points, combo, lives }: Tally, wall: string, best: Outcome | null): HudItem[] {
  return [
    { id: 'score', label: t('blockout.hud.score'), value: formatNumber(points) },
    { id: 'combo', label: t('blockout.hud.combo'), value: formatNumber(combo) },
    { id: 'wall', label: t('blockout.hud.wall'), value: wall },
    { id: 'lives', label: t('blockout.hud.lives'), value: formatNumber(lives) },
    { id: 'best', label: t('blockout.hud.best'), value: best ? formatNumber(best.score) : t('blockout.hud.none') },
  ];
}

export function keyHints(): KeyHint[] {
  return [
    { actions: ['left', 'right'], label: t('blockout.keys.move') },
    { actions: ['pause'], label: t('blockout.keys.pause') },
    { actions: ['restart'], label: t('blockout.keys.restart') },
    { actions: ['quit'], label: t('blockout.keys.quit') },
  ];
}
