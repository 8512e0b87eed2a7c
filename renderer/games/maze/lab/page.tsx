import { Play } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { TitledSetup } from '../../../../games/core/mode';
import { generateKey } from '../../../../games/core/key';
import { micromouseSetup, planOf } from '../../../../games/maze/escape/rules/setups';
import { arenaOf, hasCentralGoal } from '../../../../games/maze/lab/arena';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Screen } from '../../../ui/screen/screen';
import { useData } from '../../../platform/data/use-data';
import { DataStatus } from '../../../play/saving/notices';
import { mazeName } from '../shared/launch';
import { MazePicker } from './maze-picker';
import { BenchScreen } from './bench-screen';
import { Board } from './board';
import './lab.css';
import { useLabChoices } from '../shared/open-lab';
import { OwnBots } from './own-bots';
import { builtIn, type LabBot, findLabBot, Seat } from './seats';

function newMaze(): TitledSetup {
  return { setup: micromouseSetup(generateKey(Math.random), false), title: '' };
}

export default function LabPage(): ReactNode {
  const choices = useLabChoices();
  const [firstMaze] = useState(newMaze);
  const maze = choices.maze ?? firstMaze;
  useEffect(() => useLabChoices.setState({ maze }), [maze]);
  const arena = useMemo(() => arenaOf(planOf(maze.setup)), [maze]);

  const bots = useData('lab.bots');
  const own = bots.data ?? [];
  const first = findLabBot(choices.first, own) ?? builtIn('explorer');
  const second = findLabBot(choices.second, own);
  const [seated, setSeated] = useState<readonly LabBot[]>();

  if (seated) {
    return (
      <BenchScreen
        setup={maze.setup}
        title={mazeName(maze)}
        arena={arena}
        seated={seated}
        onLeave={() => setSeated(undefined)}
      />
    );
  }
  return (
    <Screen title={t('maze.lab.name')} game="maze" className="lab">
      <section className="panel lab-setup">
        <header>
          <h2>{t('maze.lab.setup.title')}</h2>
          <MazePicker current={maze} onPick={(picked) => useLabChoices.setState({ maze: picked })} />
        </header>
        <Board arena={arena} />
        {!hasCentralGoal(arena) && <small className="muted">{t('maze.lab.setup.offCentre')}</small>}
        <div className="lab-seats">
          <Seat seat="first" taken={first} own={own} onPick={(id) => useLabChoices.setState({ first: id! })} />
          <Seat seat="second" taken={second} own={own} onPick={(id) => useLabChoices.setState({ second: id })} />
        </div>
        <Button
          data-autofocus
          tone="primary"
          className="large"
          icon={Play}
          onClick={() => setSeated(second ? [first, second] : [first])}
        >
          {t('maze.lab.setup.start')}
        </Button>
      </section>
      {bots.data && <OwnBots bots={bots.data} />}
      <DataStatus of={[bots]} />
    </Screen>
  );
}
