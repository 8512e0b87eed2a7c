import { Download, Eraser, Library, Play, Undo2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { TitledSetup } from '../../../../games/core/mode';
import { planText } from '../../../../games/maze/escape/rules/level-text';
import { contestSetup } from '../../../../games/maze/escape/rules/revisions';
import { drawContestMaze } from '../../../../games/maze/files/contest-file';
import type { Arena } from '../../../../games/maze/lab/arena';
import { edit, EDIT_TOOLS, type EditTool, hasMmsEnds, withoutInnerWalls } from '../../../../games/maze/lab/editing';
import { fastestRoute, parRoute } from '../../../../games/maze/lab/par';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { useKeys } from '../../../platform/input/use-keys';
import { ask } from '../../../platform/ipc';
import { confirmExport, showToast } from '../../../platform/navigation/toasts';
import { Button } from '../../../ui/controls/button';
import { Choice } from '../../../ui/controls/fields';
import { PromptDialog } from '../../../ui/controls/prompt-dialog';
import { Stats } from '../../../ui/controls/stats';
import { Screen } from '../../../ui/screen/screen';
import { mazeName } from '../shared/launch';
import { chooseInLab, goToLab } from '../shared/open-lab';
import { Board } from './board';
import { formatSeconds } from './figures';
import { MazePicker } from './maze-picker';
import { type LabProps, withLab } from './with-lab';

const LONGEST_TITLE = 200;

/** Each maze's state before its last edit. It outlives the page, so that Undo still works after a run. */
const earlier = new WeakMap<TitledSetup['setup'], TitledSetup>();

function replace(maze: TitledSetup, next: TitledSetup): void {
  earlier.set(next.setup, maze);
  chooseInLab({ maze: next });
}

/** An edited maze must not pass for the one that it began as. */
function editedTitle(maze: TitledSetup): string {
  const mark = ` (${t('maze.lab.editor.edited')})`;
  return maze.title.endsWith(mark)
    ? maze.title
    : mazeName(maze)
        .replace(/\.(txt|map|num)$/i, '')
        .slice(0, LONGEST_TITLE) + mark;
}

function EditorPage({ choices: { maze, robot }, arena }: LabProps): ReactNode {
  const [tool, setTool] = useState<EditTool>('wall');
  const [isNaming, setNaming] = useState(false);
  const [route, fastest] = useMemo(() => [parRoute(arena), fastestRoute(arena, robot)], [arena, robot]);
  const before = earlier.get(maze.setup);

  const change = (edited: Arena): void => {
    const level = planText(edited);
    if (level !== planText(arena)) replace(maze, { setup: contestSetup(level, false), title: editedTitle(maze) });
  };
  const undo = (): void => before && chooseInLab({ maze: before });
  useKeys(({ code, ctrlKey, metaKey }) => code === 'KeyZ' && (ctrlKey || metaKey) && undo());

  const save = async (typed: string): Promise<void> => {
    const name = typed.trim().slice(0, LONGEST_TITLE) || mazeName(maze);
    const { maze: kept, isNew } = await ask('contests.add', { name, level: planText(arena) });
    replace(maze, { setup: contestSetup(kept.level, false), title: kept.name });
    showToast(t(isNew ? 'maze.lab.editor.saved' : 'maze.lab.editor.known', { name: kept.name }));
  };
  const exportFile = async (): Promise<void> => {
    const bytes = new TextEncoder().encode(drawContestMaze(arena));
    confirmExport(await ask('maze.export', { name: mazeName(maze), kind: 'txt', bytes }));
  };

  return (
    <Screen title={t('maze.lab.editor.name')} game="maze" className="lab lab-editor">
      <section className="panel">
        <Board
          arena={arena}
          route={route?.corners}
          picking={{
            target: tool === 'wall' ? 'wall' : 'cell',
            label: t(`maze.lab.editor.hints.${tool}`),
            onPick: (tile) => change(edit(arena, tool, tile)),
          }}
        />
      </section>
      <section className="panel">
        <MazePicker current={maze} onPick={(picked) => replace(maze, picked)} />
        <Choice
          label={t(`maze.lab.editor.hints.${tool}`)}
          value={tool}
          options={EDIT_TOOLS.map((value) => ({ value, label: t(`maze.lab.editor.tools.${value}`) }))}
          onChange={setTool}
        />
        <div className="lab-editor-par">
          {route && fastest ? (
            <Stats
              items={[
                { label: t('maze.lab.par.name'), value: formatNumber(route.cost) },
                { label: t('maze.lab.par.fastest'), value: formatSeconds(fastest.cost) },
              ]}
            />
          ) : (
            <output className="field-error">{t('maze.lab.par.outOfReach')}</output>
          )}
          {!hasMmsEnds(arena) && <small className="muted">{t('maze.lab.editor.otherEnds')}</small>}
        </div>
        <div className="lab-pairs">
          <Button icon={Undo2} disabled={!before} onClick={undo}>
            {t('maze.lab.editor.undo')}
          </Button>
          <Button icon={Eraser} onClick={() => change(withoutInnerWalls(arena))}>
            {t('maze.lab.editor.clear')}
          </Button>
          <Button icon={Library} onClick={() => setNaming(true)}>
            {t('common.save')}
          </Button>
          <Button icon={Download} onClick={() => void exportFile()}>
            {t('maze.lab.editor.export')}
          </Button>
        </div>
        <Button tone="primary" className="large" icon={Play} onClick={() => goToLab('bench')}>
          {t('maze.lab.editor.run')}
        </Button>
      </section>
      {isNaming && (
        <PromptDialog
          game="maze"
          title={t('maze.lab.editor.save')}
          label={t('maze.lab.form.name')}
          initial={mazeName(maze)}
          onSubmit={save}
          onClose={() => setNaming(false)}
        />
      )}
    </Screen>
  );
}

export default withLab(EditorPage);
