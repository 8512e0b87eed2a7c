import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { awaitsChoice } from '../../../../games/blockout/expedition/rules/rules';
import { expeditionSetup } from '../../../../games/blockout/expedition/rules/setup';
import { dailyKey } from '../../../../games/core/challenges/challenges';
import { localDay } from '../../../../games/text/local-day';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { PausePanels, PlayOverlay } from '../shared/overlay';
import { Choice, type ChoiceProps } from './choices';
import { CollectionButton } from './collection';
import type { ExpeditionRun } from './controller';
import { endingHeading } from './result-details';
import { LoadoutButton } from './loadout';
import { LiveRack } from './racks';
import { Build } from './cards/upgrades';

function Outset({ run }: { readonly run: ExpeditionRun }): ReactNode {
  const playDaily = (): void => run.controls.relaunch({ setup: expeditionSetup(dailyKey(localDay(Date.now())), true) });
  return (
    <>
      <p>{t('blockout.expedition.goal')}</p>
      <LoadoutButton run={run} />
      <Button icon={CalendarDays} onClick={playDaily}>
        {t('blockout.expedition.daily')}
      </Button>
    </>
  );
}

function Pause({ run, controller }: ChoiceProps): ReactNode {
  const { variables } = useStore(controller.details);
  const { state, tick } = run.playthrough;
  if (!variables && awaitsChoice(state)) return <Choice run={run} controller={controller} />;
  const content = (
    <>
      {tick === 0 ? <Outset run={run} /> : <Build stacks={state.stacks} />}
      <CollectionButton />
    </>
  );
  const title = t(tick === 0 ? 'blockout.modes.expedition.name' : 'blockout.expedition.build.title');
  return <PausePanels run={run} controller={controller} aside={{ title, content }} />;
}

export function Overlay(props: ChoiceProps & { readonly paused: boolean }): ReactNode {
  const { playthrough } = props.run;
  return (
    <>
      {!props.paused && <LiveRack {...props} />}
      <PlayOverlay {...props} endHeading={endingHeading(playthrough.outcome())}>
        <Pause {...props} />
      </PlayOverlay>
    </>
  );
}
