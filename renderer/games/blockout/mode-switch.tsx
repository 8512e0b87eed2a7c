import { BrickWall, Pickaxe } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import { Picture } from '../../components/picture';
import type { BlockoutRun } from './controller';
import { chosenLaunch, type Mode, modeOf, MODES, randomLaunch, rememberMode } from './launch';
import { MODE_PICTURES } from './mode-pictures';

const ICONS = { classic: BrickWall, expedition: Pickaxe };

/** A chosen key comes along. */
function switchTo(mode: Mode, { launch: { setup }, controls }: BlockoutRun): void {
  rememberMode(mode);
  controls.relaunch(setup.keyChosen ? chosenLaunch(mode, setup.key) : randomLaunch(mode));
}

export function ModeSwitch({ run }: { readonly run: BlockoutRun }): ReactNode {
  const current = modeOf(run.launch.setup);
  return (
    <section className="blockout-modes" aria-label={t('blockout.modes.label')} data-controls>
      {MODES.map((mode) => (
        <button
          key={mode}
          type="button"
          data-mode={mode}
          aria-pressed={mode === current}
          onClick={() => (mode === current ? run.controls.resume() : switchTo(mode, run))}
        >
          <Picture className="pixel-art" src={MODE_PICTURES[mode]} alt="" />
          <b>{t(`blockout.modes.${mode}.name`)}</b> <span>{t(`blockout.modes.${mode}.pitch`)}</span>
        </button>
      ))}
    </section>
  );
}

/** For a run that has begun, which stays waiting. */
export function OtherModeButton({ run }: { readonly run: BlockoutRun }): ReactNode {
  const other = modeOf(run.launch.setup) === 'classic' ? 'expedition' : 'classic';
  return (
    <Button icon={ICONS[other]} onClick={() => switchTo(other, run)}>
      {t(`blockout.modes.${other}.switch`)}
    </Button>
  );
}
