import { CloudFog, FlaskConical, Play, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { ContestMaze } from '../../../../electron/games/maze/library/channels';
import { isPlayable } from '../../../../games/maze/escape/rules/level';
import { levelOf } from '../../../../games/maze/escape/rules/setups';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { ConfirmDialog, Dialog } from '../../../ui/controls/dialog';
import { ask } from '../../../platform/ipc';
import { play } from '../../../play/launch';
import { ExportButton } from '../shared/export-dialog';
import { openLab } from '../shared/open-lab';
import { formatSteps, withFog } from '../shared/launch';
import { MazePicture } from '../shared/maze-picture';
import { contestOf } from './contest';

export type ContestActivity = 'versus' | 'race' | 'study';

interface ContestDialogProps {
  readonly maze: ContestMaze;
  readonly onActivity: (activity: ContestActivity) => void;
  readonly onClose: () => void;
}

/** One maze of the library, and all that can be done with it. */
export function ContestDialog({ maze, onActivity, onClose }: ContestDialogProps): ReactNode {
  const contest = useMemo(() => contestOf(maze), [maze]);
  const level = useMemo(() => levelOf(contest.setup), [contest]);
  const [removing, setRemoving] = useState(false);
  const playable = isPlayable(level);
  const leaveFor = (go: () => void) => (): void => {
    onClose();
    go();
  };
  if (removing) {
    const remove = leaveFor(() => void ask('contests.remove', { id: maze.id }));
    return (
      <ConfirmDialog
        title={t('maze.library.remove')}
        game="maze"
        confirmLabel={t('maze.library.remove')}
        onConfirm={remove}
        onClose={() => setRemoving(false)}
      >
        {t('maze.library.removeAsk', { name: maze.name })}
      </ConfirmDialog>
    );
  }
  const activities: readonly ContestActivity[] = playable ? ['versus', 'race', 'study'] : ['study'];
  return (
    <Dialog wide title={maze.name} game="maze" onClose={onClose}>
      <div className="contest-sheet">
        <MazePicture withEnds level={level} side={400} />
        <div className="contest-actions">
          <p className="muted">
            {t('maze.library.cells', { width: (level.width - 1) / 2, height: (level.height - 1) / 2 })}
            {playable && ` · ${t('maze.race.shortest', { steps: formatSteps(level.path.length - 1) })}`}
          </p>
          {playable ? (
            <>
              <Button autoFocus tone="primary" className="large" icon={Play} onClick={leaveFor(() => play(contest))}>
                {t('maze.library.play')}
              </Button>
              <Button icon={CloudFog} onClick={leaveFor(() => play(withFog(contest, true)))}>
                {t('maze.library.playInFog')}
              </Button>
            </>
          ) : (
            <p className="field-error">
              {t(level.path.length === 0 ? 'maze.library.outOfReach' : 'maze.library.atGoal')}
            </p>
          )}
          {activities.map((activity) => (
            <Button key={activity} onClick={leaveFor(() => onActivity(activity))}>
              {t(`maze.modes.${activity}.name`)}
            </Button>
          ))}
          <Button icon={FlaskConical} onClick={leaveFor(() => openLab(contest.setup, contest.title))}>
            {t('maze.lab.name')}
          </Button>
          <ExportButton setup={() => contest.setup} title={contest.title} />
          <Button icon={Trash2} onClick={() => setRemoving(true)}>
            {t('maze.library.remove')}
          </Button>
        </div>
      </div>
      <div className="dialog-actions">
        <Button autoFocus={!playable} onClick={onClose}>
          {t('common.close')}
        </Button>
      </div>
    </Dialog>
  );
}
