import { CalendarDays, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ExpeditionLevel, ExpeditionState } from '../../../../games/blockout/expedition/rules/state';
import { dailyKey } from '../../../../games/core/challenges/challenges';
import type { Runner } from '../../../../games/core/playthrough';
import { localDay } from '../../../../games/text/local-day';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { useSceneValue } from '../../../platform/stage/scene-stage';
import { chosenLaunch } from '../shared/launch';
import { OverField, PausePanels, PlayOverlay } from '../shared/overlay';
import { type ChoiceProps, EndingChoice, UpgradeChoice } from './choices';
import { CollectionButton } from './collection';
import type { ExpeditionRun } from './controller';
import { endingHeading } from './result-details';
import { Build, UpgradeIcon, upgradeName } from './upgrades';
import type { FrameSource } from '../../../play/mode/hud';
import { blockoutModeOf } from '../shared/modes';

function MazeOutline({ run }: { readonly run: ExpeditionRun }): ReactNode {
  const playDaily = (): void =>
    run.controls.relaunch(chosenLaunch(blockoutModeOf(run.launch.setup), dailyKey(localDay(Date.now()))));
  return (
    <>
      <p>{t('blockout.expedition.goal')}</p>
      <Button icon={CalendarDays} onClick={playDaily}>
        {t('blockout.expedition.daily')}
      </Button>
    </>
  );
}

function Pause({ run, controller }: ChoiceProps): ReactNode {
  const { variables } = useStore(controller.details);
  const { state, tick } = run.playthrough;
  if (!variables && state.phase === 'ending') return <EndingChoice run={run} controller={controller} />;
  if (!variables && state.phase === 'choosing') return <UpgradeChoice run={run} controller={controller} />;
  const content = (
    <>
      {tick === 0 ? <MazeOutline run={run} /> : <Build stacks={state.stacks} />}
      <CollectionButton />
    </>
  );
  const title = t(tick === 0 ? 'blockout.modes.expedition.name' : 'blockout.expedition.build.title');
  return <PausePanels run={run} controller={controller} aside={{ title, content }} />;
}

export function Overlay(props: ChoiceProps & { readonly paused: boolean }): ReactNode {
  return (
    <PlayOverlay {...props} endHeading={endingHeading(props.run.playthrough.outcome())}>
      <Pause {...props} />
    </PlayOverlay>
  );
}

/** A choice lasts one tick in a replay, so the latest offer stays on screen until the next one. */
export function ReplayOverlay({
  runner,
  scene,
}: {
  readonly runner: Runner<ExpeditionLevel, ExpeditionState>;
  readonly scene: FrameSource;
}): ReactNode {
  const { offer, chosen, stacks } = useSceneValue(scene, () => {
    const { state } = runner;
    const isMade = state.taken.length === state.wallsCleared;
    return {
      offer: isMade || state.phase === 'choosing' ? state.offer : [],
      chosen: isMade ? state.taken.at(-1) : undefined,
      stacks: state.stacks,
    };
  });
  return (
    <OverField>
      {offer.length > 0 && (
        <section className="panel blockout-card at-left replay-choice">
          <h2>{t('blockout.expedition.choice.offered')}</h2>
          <ul className="offer" aria-label={t('blockout.expedition.choice.offered')}>
            {offer.map((id) => (
              <li key={id} data-taken={chosen && id === chosen}>
                <UpgradeIcon id={id} /> <span>{upgradeName(id)}</span>
                {id === chosen && <Check aria-label={t('blockout.expedition.collection.taken')} />}
              </li>
            ))}
          </ul>
          <h2>{t('blockout.expedition.build.title')}</h2>
          <Build stacks={stacks} mostNamed={0} />
        </section>
      )}
    </OverField>
  );
}
