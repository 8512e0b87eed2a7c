import { type ReactNode, useState } from 'react';
import type { WaitingRun } from '../../../../electron/contract/replies';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Picture } from '../../../ui/controls/picture';
import { ask } from '../../../platform/ipc';
import { replaceWith, useNavigation } from '../../../platform/navigation/places';
import { ContinueDialog } from '../../../play/waiting-runs';
import type { BlockoutRun } from './controller';
import { chosenLaunch, randomLaunch } from './launch';
import { type BlockoutMode, blockoutModeOf, blockoutModes, rememberMode } from './modes';

interface SwitchProps {
  readonly run: BlockoutRun;
  readonly other: BlockoutMode;
}

/** `go` switches to `other`, keeping a chosen key. If a run of that mode is waiting, the `offer` dialog asks first. */
function useSwitch({
  run: {
    launch: { setup },
    controls,
  },
  other,
}: SwitchProps): { go: () => void; offer: ReactNode } {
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
    // The play screen itself offers a waiting run on the same key.
    if (!waiting || (setup.keyChosen && waiting.key === setup.key)) start();
    else setOffered(waiting);
  };
  const close = (): void => setOffered(undefined);
  const offer = offered && (
    <ContinueDialog isKept run={offered} onContinue={replaceWith} onStartOver={start} onClose={close} />
  );
  return { go: () => void go(), offer };
}

function ModeCard({ run, other }: SwitchProps): ReactNode {
  const { go, offer } = useSwitch({ run, other });
  const isCurrent = other === blockoutModeOf(run.launch.setup);
  return (
    <>
      <button
        type="button"
        data-mode={other.mode.id}
        aria-pressed={isCurrent}
        onClick={isCurrent ? () => run.controls.resume() : go}
      >
        <Picture className="pixel-art" src={other.picture} alt="" />
        <b>{other.name()}</b> <span>{other.pitch()}</span>
      </button>
      {offer}
    </>
  );
}

export function ModeSwitch({ run }: { readonly run: BlockoutRun }): ReactNode {
  return (
    <section className="blockout-modes" aria-label={t('blockout.modes.label')} data-controls>
      {blockoutModes().map((each) => (
        <ModeCard key={each.mode.id} run={run} other={each} />
      ))}
    </section>
  );
}

function OtherModeButton({ run, other }: SwitchProps): ReactNode {
  const { go, offer } = useSwitch({ run, other });
  return (
    <>
      <Button icon={other.icon} onClick={go}>
        {other.switchLabel()}
      </Button>
      {offer}
    </>
  );
}

/** For the pause of a run that has begun. Switching suspends that run. */
export function OtherModeButtons({ run }: { readonly run: BlockoutRun }): ReactNode {
  const others = blockoutModes().filter((each) => each !== blockoutModeOf(run.launch.setup));
  return others.map((other) => <OtherModeButton key={other.mode.id} run={run} other={other} />);
}
