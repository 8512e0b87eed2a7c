import { FolderOpen, ListChecks, Play } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { MazeSet, SuiteProgress, SuiteRefusal } from '../../../../electron/games/maze/lab/channels';
import { describeProblem } from '../../../../games/core/formatting/problem-text';
import { GENERATED_MAZES } from '../../../../games/maze/lab/limits';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { useData } from '../../../platform/data/use-data';
import { ask, runJob } from '../../../platform/ipc';
import { showToast } from '../../../platform/navigation/toasts';
import { DataStatus } from '../../../play/saving/notices';
import { Button } from '../../../ui/controls/button';
import { EmptyState } from '../../../ui/controls/empty-state';
import { Choice, ProgressBar, TextField } from '../../../ui/controls/fields';
import { Screen } from '../../../ui/screen/screen';
import { chooseInLab } from '../shared/open-lab';
import { Seat } from './seats';
import { SuiteResults } from './suite-results';
import './suite.css';
import { type LabProps, withLab } from './with-lab';

const NEW_SETS = {
  generated: { kind: 'generated' },
  library: { kind: 'library', search: '' },
  folder: { kind: 'folder', name: '', ids: [] },
} as const;

/** Its mazes join the library, so that results can lead to them when the folder is gone. */
async function pickFolder(): Promise<void> {
  const { name, ids, refusals } = await ask('contests.openFolder');
  if (ids.length > 0) chooseInLab({ mazes: { kind: 'folder', name: name.slice(0, 255), ids } });
  if (!refusals[0]) return;
  const { file, problem } = refusals[0];
  showToast(t('maze.lab.suite.refused', { files: refusals.length, file, reason: describeProblem(problem) }), 'error');
}

function MazeSetFields({ mazes }: { readonly mazes: MazeSet }): ReactNode {
  return (
    <>
      <Choice
        label={t('maze.lab.suite.mazes')}
        value={mazes.kind}
        options={Object.values(NEW_SETS).map(({ kind }) => ({ value: kind, label: t(`maze.lab.suite.sets.${kind}`) }))}
        onChange={(kind) => chooseInLab({ mazes: NEW_SETS[kind] })}
      />
      {mazes.kind === 'generated' && (
        <small className="muted">{t('maze.lab.suite.generated', { mazes: GENERATED_MAZES })}</small>
      )}
      {mazes.kind === 'library' && (
        <TextField
          label={t('maze.lab.suite.named')}
          placeholder={t('maze.lab.suite.all')}
          value={mazes.search}
          onChange={(search) => chooseInLab({ mazes: { ...mazes, search: search.slice(0, 255) } })}
        />
      )}
      {mazes.kind === 'folder' && (
        <>
          <Button icon={FolderOpen} onClick={() => void pickFolder()}>
            {t('maze.lab.form.pick')}
          </Button>
          <small className="muted">
            {mazes.ids.length === 0
              ? t('maze.lab.suite.joinLibrary')
              : t('maze.lab.suite.inFolder', { name: mazes.name, mazes: formatNumber(mazes.ids.length) })}
          </small>
        </>
      )}
    </>
  );
}

function Running({ done, all, onCancel }: SuiteProgress & { readonly onCancel: () => void }): ReactNode {
  const words = all === 0 ? t('maze.lab.states.building') : t('maze.lab.suite.progress', { done, all });
  return (
    <div className="lab-suite-running">
      <h2>{words}</h2>
      <ProgressBar label={t('maze.lab.suite.name')} share={all === 0 ? undefined : done / all} />
      <Button autoFocus onClick={onCancel}>
        {t('common.cancel')}
      </Button>
    </div>
  );
}

function SuitePage({ choices: { mazes, robot }, own, first }: LabProps): ReactNode {
  const suites = useData('lab.suites', { bot: first.id });
  const [progress, setProgress] = useState<SuiteProgress>();
  const [refusal, setRefusal] = useState<SuiteRefusal | null>(null);
  const job = useRef<AbortController>(null);
  useEffect(
    () => () => {
      job.current?.abort();
      setRefusal(null);
    },
    [first.id],
  );

  const run = async (): Promise<void> => {
    job.current = new AbortController();
    setRefusal(null);
    setProgress({ done: 0, all: 0 });
    const start = (ticket: string): Promise<SuiteRefusal | null> =>
      ask('lab.runSuite', { ticket, bot: first.id, mazes, robot });
    setRefusal(await runJob(start, job.current.signal, setProgress).finally(() => setProgress(undefined)));
  };

  const results = (): ReactNode => {
    if (progress) return <Running {...progress} onCancel={() => job.current?.abort()} />;
    if (!suites.data) return <DataStatus of={[suites]} />;
    if (suites.data[0]) return <SuiteResults key={`${first.id} ${suites.data[0].at}`} suites={suites.data} />;
    return (
      !refusal && (
        <EmptyState icon={ListChecks} title={t('maze.lab.suite.empty')} hint={t('maze.lab.suite.emptyHint')} />
      )
    );
  };
  return (
    <Screen title={t('maze.lab.suite.name')} game="maze" className="lab lab-suite">
      <section className="panel">
        <Seat seat="first" taken={first} own={own} />
        <MazeSetFields mazes={mazes} />
        <Button
          data-autofocus
          tone="primary"
          className="large"
          icon={Play}
          disabled={!!progress}
          onClick={() => void run()}
        >
          {t('maze.lab.suite.run')}
        </Button>
      </section>
      <section className="panel" aria-label={t('maze.lab.suite.results')}>
        {refusal && (
          <p className="notice selectable" role="alert">
            {refusal.error}
          </p>
        )}
        {refusal?.buildOutput ? (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
          <pre className="lab-console selectable" tabIndex={0}>
            {refusal.buildOutput}
          </pre>
        ) : (
          results()
        )}
      </section>
    </Screen>
  );
}

export default withLab(SuitePage);
