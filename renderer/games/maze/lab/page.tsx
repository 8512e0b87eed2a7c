import { ListChecks, PencilRuler, Play } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { hasCentralGoal } from '../../../../games/maze/lab/arena';
import { parRoute } from '../../../../games/maze/lab/par';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { Screen } from '../../../ui/screen/screen';
import { chooseInLab, goToLab } from '../shared/open-lab';
import { Board } from './board';
import { MazePicker } from './maze-picker';
import { OwnBots } from './own-bots';
import { RobotButton } from './robot-dialog';
import { Seat } from './seats';
import { type LabProps, withLab } from './with-lab';

function LabPage({ choices: { maze, robot }, arena, own, first, second }: LabProps): ReactNode {
  const route = useMemo(() => parRoute(arena), [arena]);
  const warning = route ? !hasCentralGoal(arena) && t('maze.lab.setup.offCentre') : t('maze.lab.par.outOfReach');
  return (
    <Screen title={t('maze.lab.name')} game="maze" className="lab" actions={<RobotButton robot={robot} />}>
      <section className="panel lab-setup">
        <header>
          <MazePicker current={maze} onPick={(picked) => chooseInLab({ maze: picked })} />
          <IconButton
            tone="plain"
            icon={PencilRuler}
            label={t('maze.lab.editor.name')}
            onClick={() => goToLab('editor')}
          />
        </header>
        <Board arena={arena} route={route?.corners} />
        {warning && <small className="muted">{warning}</small>}
        <div className="lab-pairs">
          <Seat seat="first" taken={first} own={own} />
          <Seat seat="second" taken={second} own={own} />
          <Button data-autofocus tone="primary" className="large" icon={Play} onClick={() => goToLab('bench')}>
            {t('maze.lab.setup.start')}
          </Button>
          <Button className="large" icon={ListChecks} onClick={() => goToLab('suite')}>
            {t('maze.lab.suite.name')}
          </Button>
        </div>
      </section>
      <OwnBots bots={own} />
    </Screen>
  );
}

export default withLab(LabPage);
