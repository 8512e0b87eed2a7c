import { FileText, FolderOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TitledSetup } from '../../../../games/core/mode';
import { t } from '../../../../games/text/translate';
import { describeProblem } from '../../../../games/core/formatting/problem-text';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { Picture } from '../../../ui/controls/picture';
import { Screen } from '../../../ui/screen/screen';
import { withFog } from '../shared/launch';
import { LineUpScreen } from '../menu/line-up-screen';
import { ACTIVITY_PICTURES } from '../menu/activity-pictures';
import { StartActivity } from '../menu/start-activity';
import { contestOf } from './contest';
import { ContestDialog, type ContestActivity } from './contest-dialog';
import { openContestFiles, openContestFolder, useLibrary } from './importing';
import { Shelf } from './shelf';

interface ChosenActivity {
  readonly activity: ContestActivity;
  readonly maze: TitledSetup;
}

function StartContestActivity({
  activity,
  maze,
  onLeave,
}: ChosenActivity & { readonly onLeave: () => void }): ReactNode {
  const [linedUp, setLinedUp] = useState(false);
  if (activity !== 'study' && !linedUp) {
    return <LineUpScreen activity={activity} onStart={() => setLinedUp(true)} onBack={onLeave} />;
  }
  return <StartActivity activity={activity} maze={withFog(maze, activity === 'versus')} onLeave={onLeave} />;
}

function FieldErrors(): ReactNode {
  const refusals = useLibrary((state) => state.refusals);
  const close = (): void => useLibrary.setState({ refusals: [] });
  return (
    refusals.length > 0 && (
      <Dialog wide title={t('maze.library.refused')} game="maze" onClose={close}>
        <dl className="contest-refusals">
          {refusals.map(({ file, problem }, index) => (
            <div key={index}>
              <dt>{file}</dt>
              <dd className="muted">{describeProblem(problem)}</dd>
            </div>
          ))}
        </dl>
        <div className="dialog-actions">
          <Button autoFocus onClick={close}>
            {t('common.close')}
          </Button>
        </div>
      </Dialog>
    )
  );
}

export default function LibraryPage(): ReactNode {
  const shown = useLibrary((state) => state.shown);
  const [plan, setPlan] = useState<ChosenActivity | null>(null);
  const open = (tone: 'primary' | 'plain'): ReactNode => (
    <Button
      data-autofocus={tone === 'primary' || undefined}
      tone={tone}
      className={tone === 'primary' ? 'large' : ''}
      icon={FileText}
      onClick={() => void openContestFiles()}
    >
      {t('maze.library.open')}
    </Button>
  );
  return (
    <>
      {plan ? (
        <StartContestActivity
          key={`${plan.activity} ${plan.maze.setup.level}`}
          {...plan}
          onLeave={() => setPlan(null)}
        />
      ) : (
        <Screen
          title={t('maze.library.name')}
          game="maze"
          actions={
            <>
              {open('plain')}
              <Button icon={FolderOpen} onClick={() => void openContestFolder()}>
                {t('maze.library.openFolder')}
              </Button>
            </>
          }
        >
          <Shelf onPick={(maze) => useLibrary.setState({ shown: maze })}>
            <section className="panel contest-welcome">
              <Picture className="pixel-art" src={ACTIVITY_PICTURES.library} alt="" />
              <h2>{t('maze.library.empty')}</h2>
              <p className="muted">{t('maze.library.emptyAbout')}</p>
              {open('primary')}
            </section>
          </Shelf>
        </Screen>
      )}
      {shown && (
        <ContestDialog
          key={shown.id}
          maze={shown}
          onActivity={(activity) => setPlan({ activity, maze: contestOf(shown) })}
          onClose={() => useLibrary.setState({ shown: null })}
        />
      )}
      <FieldErrors />
    </>
  );
}
