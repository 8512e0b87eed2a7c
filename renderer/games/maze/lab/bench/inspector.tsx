import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp, Download, X } from 'lucide-react';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { type Arena, cellAt } from '../../../../../games/maze/lab/arena';
import type { BenchFrame, Inspected, Inspection } from '../../../../../games/maze/lab/debugger/frame';
import { formatNumber } from '../../../../../games/text/format';
import { t } from '../../../../../games/text/translate';
import { IconButton } from '../../../../ui/controls/button';
import { Choice, Switch, TextField } from '../../../../ui/controls/fields';
import type { LabBot } from '../seats';
import { cellName } from '../tile-picker';
import type { Bench } from './bench';
import { Findings } from './findings';
import { Commands, Console, Log, StatsTable } from './listings';
import { MOUSE_COLOURS } from './pane';

const TABS = ['commands', 'log', 'figures', 'build'] as const;
type Tab = (typeof TABS)[number];

interface VisitsProps extends Pick<Inspected, 'visits'> {
  readonly bench: Bench;
  readonly cell: string;
}

function Visits({ bench, cell, visits: [soFar, all] }: VisitsProps): ReactNode {
  const counts = { cell, visit: formatNumber(soFar), all: formatNumber(all) };
  return (
    <div className="lab-tools lab-visits">
      <output>{t(all === 0 ? 'maze.lab.bench.neverVisited' : 'maze.lab.bench.visit', counts)}</output>
      <IconButton
        icon={ChevronLeft}
        label={t('maze.lab.bench.previousVisit')}
        onClick={() => bench.seek('previousVisit')}
      />
      <IconButton icon={ChevronRight} label={t('maze.lab.bench.nextVisit')} onClick={() => bench.seek('nextVisit')} />
      <IconButton icon={X} label={t('common.close')} onClick={() => bench.inspect({ cell: null })} />
    </div>
  );
}

interface InspectorProps {
  readonly bench: Bench;
  readonly bots: readonly LabBot[];
  readonly arena: Arena;
  readonly frame: BenchFrame | undefined;
  readonly inspection: Inspection;
  readonly isSolvable: boolean;
}

/** The findings, commands, log and figures of one pane, at the moment on show. */
export function Inspector({ bench, bots, arena, frame, inspection, isSolvable }: InspectorProps): ReactNode {
  const [chosen, setChosen] = useState<Tab>('commands');
  const pane = frame?.panes[inspection.pane];
  if (!frame || !pane) return null;
  const { commands, log, visits } = frame.inspected;
  const { withDrawing, search, cell } = inspection;
  const { buildOutput, length, moment, state, end } = pane;
  // Until a build has given a program, it is all that there is to read.
  const isUnbuilt = buildOutput !== '' && length === 0 && (state === 'building' || end?.ended === 'failed');
  const tabs = TABS.filter((tab) => (tab === 'build' ? buildOutput !== '' : !isUnbuilt));
  const tab = tabs.includes(chosen) ? chosen : tabs[0]!;
  const { name } = bots[inspection.pane]!;

  return (
    <aside
      className="lab-inspector"
      aria-label={t('maze.lab.bench.debugger', { name })}
      style={{ '--mouse': MOUSE_COLOURS[inspection.pane] } as CSSProperties}
    >
      <Findings {...{ bench, bots, frame, pane, isSolvable }} />
      {cell !== null && <Visits bench={bench} cell={cellName(cellAt(arena, cell))} visits={visits} />}
      <Choice
        hideLabel
        label={t('maze.lab.suite.show')}
        value={tab}
        options={tabs.map((value) => ({ value, label: t(`maze.lab.tabs.${value}`) }))}
        onChange={setChosen}
      />
      {tab === 'commands' && (
        <>
          <Commands bench={bench} commands={commands} now={moment.position} />
          <div className="lab-tools">
            <Switch
              label={t('maze.lab.bench.withDrawing')}
              on={withDrawing}
              onChange={(on) => bench.inspect({ withDrawing: on })}
            />
            <IconButton
              icon={ChevronUp}
              label={t('maze.lab.bench.previousCommand')}
              onClick={() => bench.seek('previousCommand')}
            />
            <IconButton
              icon={ChevronDown}
              label={t('maze.lab.bench.nextCommand')}
              onClick={() => bench.seek('nextCommand')}
            />
          </div>
        </>
      )}
      {tab === 'log' && (
        <>
          <Log bench={bench} log={log} isSearch={search !== ''} />
          <div className="lab-tools">
            <TextField
              label={t('maze.library.search')}
              value={search}
              onChange={(text) => bench.inspect({ search: text.slice(0, 255) })}
            />
            <IconButton
              icon={Download}
              label={t('maze.lab.bench.saveLog')}
              onClick={() => void bench.saveLog(`${name} log`)}
            />
          </div>
        </>
      )}
      {tab === 'figures' && <StatsTable moment={moment} />}
      {tab === 'build' && <Console label={t('maze.lab.tabs.build')}>{buildOutput}</Console>}
    </aside>
  );
}
