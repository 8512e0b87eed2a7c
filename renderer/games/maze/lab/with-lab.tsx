import { type ComponentType, type ReactNode, useMemo } from 'react';
import type { LabChoices, OutsideBot } from '../../../../electron/games/maze/lab/channels';
import { planOf } from '../../../../games/maze/escape/rules/setups';
import { type Arena, arenaOf } from '../../../../games/maze/lab/arena';
import { t } from '../../../../games/text/translate';
import { useData } from '../../../platform/data/use-data';
import { DataStatus } from '../../../play/saving/notices';
import { Screen } from '../../../ui/screen/screen';
import { useLabChoices } from '../shared/open-lab';
import './lab.css';
import { builtIn, findLabBot, type LabBot } from './seats';

/** What every page of the lab starts from. */
export interface LabProps {
  readonly choices: LabChoices;
  readonly arena: Arena;
  readonly own: readonly OutsideBot[];
  /** A bot that has been removed gives way to a built-in one, or to nobody. */
  readonly first: LabBot;
  readonly second: LabBot | undefined;
}

/** Shows a page once the lab's choices and bots have been read. */
export function withLab(Page: ComponentType<LabProps>): () => ReactNode {
  return function LabLoader(): ReactNode {
    const choices = useLabChoices();
    const bots = useData('lab.bots');
    const setup = choices?.maze.setup;
    const arena = useMemo(() => setup && arenaOf(planOf(setup)), [setup]);
    const own = bots.data;
    if (!choices || !arena || !own) {
      return (
        <Screen title={t('maze.lab.name')} game="maze">
          <DataStatus of={[bots]} />
        </Screen>
      );
    }
    const first = findLabBot(choices.first, own) ?? builtIn('explorer');
    return <Page {...{ choices, arena, own, first }} second={findLabBot(choices.second, own)} />;
  };
}
