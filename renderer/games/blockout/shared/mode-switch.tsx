import { BrickWall, Pickaxe } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { WaitingRun } from '../../../../electron/contract/replies';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Picture } from '../../../ui/controls/picture';
import { ask } from '../../../platform/ipc';
import { replaceWith, useNavigation } from '../../../platform/navigation/places';
import { ContinueDialog } from '../../../play/waiting-runs';
import type { BlockoutRun } from './controller';
import { chosenLaunch, type Mode, blockoutModeOf, MODES, randomLaunch, rememberMode } from './launch';
import { MODE_PICTURES } from './mode-pictures';

const ICONS = { classic: BrickWall, expedition: Pickaxe };

/** Gives how to go to the other mode, and the dialog that first offers its latest waiting run. A chosen key comes along. */
function useSwitch({ launch: { setup }, controls }: BlockoutRun): { other: Mode; go: () => void; offer: ReactNode } {
  const other = blockoutModeOf(setup) === 'classic' ? 'expedition' : 'classic';
  const [offered, setOffered] = useState<WaitingRun>();
  const start = (): void => {
    rememberMode(other);
    controls.relaunch(setup.keyChosen ? chosenLaunch(other, setup.key) : randomLaunch(other));
  };
  const go = async (): Promise<void> => {
    const { visits } = useNavigation.getState();
    const waiting = (await ask('runs.waiting', { game: setup.game })).find(
      ({ board }) => blockoutModeOf(board) === other,
    );
    if (visits !== useNavigation.getState().visits) return;
    // One on the very same walls is offered by the play screen.
    if (!waiting || (setup.keyChosen && waiting.key === setup.key)) start();
    else setOffered(waiting);
  };
  const close = (): void => setOffered(undefined);
  const offer = offered && (
    <ContinueDialog isKept run={offered} onContinue={replaceWith} onStartOver={start} onClose={close} />
  );
  return { other, go: () => void go(), offer };
}

export function ModeSwitch({ run }: { readonly run: BlockoutRun }): ReactNode {
  const { other, go, offer } = useSwitch(run);
  return (
    <section className="blockout-modes" aria-label={t('blockout.modes.label')} data-controls>
      {MODES.map((mode) => (
        <button
          key={mode}
          type="button"
          data-mode={mode}
          aria-pressed={mode !== other}
          onClick={mode === other ? go : () => run.controls.resume()}
        >
          <Picture className="pixel-art" src={MODE_PICTURES[mode]} alt="" />
          <b>{t(`blockout.modes.${mode}.name`)}</b> <span>{t(`blockout.modes.${mode}.pitch`)}</span>
        </button>
      ))}
      {offer}
    </section>
  );
}

/** For a run that has begun, which stays waiting. */
export function OtherModeButton({ run }: { readonly run: BlockoutRun }): ReactNode {
  const { other, go, offer } = useSwitch(run);
  return (
    <>
      <Button icon={ICONS[other]} onClick={go}>
        {t(`blockout.modes.${other}.switch`)}
      </Button>
      {offer}
    </>
  );
}
