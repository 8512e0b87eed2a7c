import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { slotCount } from '../../../../games/blockout/expedition/rules/choices';
import type { ExpeditionState } from '../../../../games/blockout/expedition/rules/state';
import { heldIn, isKeystone } from '../../../../games/blockout/expedition/rules/upgrades';
import { tallShape } from '../../../../games/blockout/shared/view/layout';
import { t } from '../../../../games/text/translate';
import { useSceneValue } from '../../../platform/stage/scene-stage';
import type { FrameSource } from '../../../play/mode/hud';
import { OverField } from '../shared/overlay';
import type { ChoiceProps } from './choices';
import { UpgradeIcon, upgradeName } from './cards/upgrades';

// What stands beside the field.

/** The build, slot by slot. The same list is in the pause, for a screen reader. */
function BuildRack({ state }: { readonly state: ExpeditionState }): ReactNode {
  const held = heldIn(state.stacks);
  const slots = slotCount(state);
  const free = Number.isFinite(slots) ? slots - held.filter((id) => !isKeystone(id)).length : 0;
  return (
    <div className="rack at-left" aria-hidden>
      {held.map((id) => (
        <div key={id} data-keystone={isKeystone(id)}>
          <UpgradeIcon id={id} />
          <b>{state.stacks[id]}</b>
        </div>
      ))}
      {Array.from({ length: free }, (_, slot) => (
        <div key={slot} className="free" />
      ))}
    </div>
  );
}

export function LiveRack({ run, controller }: ChoiceProps): ReactNode {
  const { state } = run.playthrough;
  // The build changes one tick after a choice has ended the pause.
  useStore(controller.upgradesTaken);
  return (
    <OverField shape={tallShape(state.field.width)}>
      <BuildRack state={state} />
    </OverField>
  );
}

/** A choice lasts one tick in a replay, so the latest offer stays on screen until the next one. */
export function ReplayOverlay({
  runner,
  scene,
}: {
  readonly runner: { readonly state: ExpeditionState };
  readonly scene: FrameSource;
}): ReactNode {
  const { offer, chosen } = useSceneValue(scene, () => {
    const { state } = runner;
    // The offer after the last boss is dealt before the ending, but made only to whoever digs on.
    const isMade = state.wallsCleared === state.wall || state.phase === 'choosing';
    return { offer: isMade ? state.offer : [], chosen: state.chosen, taken: state.taken.length };
  });
  return (
    <OverField shape={tallShape(runner.state.field.width)}>
      <BuildRack state={runner.state} />
      {offer.length > 0 && (
        <ul className="rack at-right offer" aria-label={t('blockout.expedition.choice.offered')}>
          {offer.map((id) => (
            <li key={id} data-taken={chosen ? id === chosen : undefined}>
              <UpgradeIcon id={id} /> <span>{upgradeName(id)}</span>
              {id === chosen && <Check aria-label={t('blockout.expedition.collection.taken')} />}
            </li>
          ))}
        </ul>
      )}
    </OverField>
  );
}
