import type { Outcome } from '../../../../games/core/game';
import { formatLead, formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import './blockout.css';
import { randomLaunch } from './launch';
import { blockoutModeOf } from './modes';
import type { KeyHint } from '../../../play/mode/controls';
import type { Launch } from '../../../play/mode/launch';
import type { HudItem } from '../../../play/mode/hud';

interface Tally {
  readonly points: number;
  readonly combo: number;
  readonly lives: number;
}

export const CONTROLS = { starts: 'paused', escape: 'pause', restartsRun: true } as const;
export const PICTURE = { drawsGhosts: false, hiddenWhenPaused: false } as const;

export function again(launch: Launch): Launch {
  return launch.setup.keyChosen ? launch : randomLaunch(blockoutModeOf(launch.setup));
}

export function leadOver({ state }: { state: Tally }, rival: { state: Tally }): string {
  return formatLead(state.points - rival.state.points);
}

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
