import { ArrowLeft, Braces, Dices, KeyRound, RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { useArcade } from '../../../platform/data/arcade';
import type { BlockoutController, BlockoutRun } from './controller';
import { KeyDialog } from '../../../play/key-dialog';
import { MAX_KEY_LENGTH } from '../../../../games/core/key';
import { chosenLaunch, randomLaunch } from './launch';
import { blockoutModeOf } from './modes';
import { OtherModeButtons } from './mode-switch';
import { MouseModeChoice, mouseModeOf } from './mouse-mode';

function KeyOptions({ run: { launch, controls } }: { readonly run: BlockoutRun }): ReactNode {
  const [asking, setAsking] = useState(false);
  const mode = blockoutModeOf(launch.setup);
  return (
    <>
      <Button icon={KeyRound} onClick={() => setAsking(true)}>
        {t('blockout.key.choose')}
      </Button>
      {launch.setup.keyChosen && (
        <Button icon={Dices} onClick={() => controls.relaunch(randomLaunch(mode))}>
          {t('blockout.key.random')}
        </Button>
      )}
      {asking && (
        <KeyDialog
          game="blockout"
          title={t('blockout.key.choose')}
          label={t('blockout.key.label')}
          submitLabel={t('blockout.key.use')}
          invalidKey={t('blockout.key.invalid', { most: MAX_KEY_LENGTH })}
          keyLaunch={(key) => chosenLaunch(mode, key)}
          onChoose={(chosen) => controls.relaunch(chosen)}
          onClose={() => setAsking(false)}
        >
          <p className="muted">{t('blockout.key.hint')}</p>
        </KeyDialog>
      )}
    </>
  );
}

/** The right-hand panel: the mouse mode, then the key before a run starts, or Restart and Leave once it has. */
export function Options({
  run,
  controller,
}: {
  readonly run: BlockoutRun;
  readonly controller: BlockoutController;
}): ReactNode {
  const { mode } = controller;
  const mouseMode = useArcade((roster) => mouseModeOf(roster, mode));
  return (
    <section className="panel blockout-card at-right" aria-label={t('blockout.panel.options')} data-controls>
      <MouseModeChoice mode={mode} label={t('blockout.mouse.label')} />
      <p className="muted">
        {t(`blockout.mouse.${mouseMode}Hint`)} {mode.mouse.clickHint()}
      </p>
      <hr />
      {run.playthrough.tick === 0 ? (
        <KeyOptions run={run} />
      ) : (
        <>
          <Button icon={RotateCcw} onClick={() => run.controls.restart()}>
            {t('play.restart')}
          </Button>
          <Button icon={ArrowLeft} onClick={() => run.controls.leave()}>
            {t('play.leave')}
          </Button>
          <Button icon={Braces} onClick={() => controller.showVariables()}>
            {t('blockout.variables.title')}
          </Button>
          <OtherModeButtons run={run} />
        </>
      )}
    </section>
  );
}
