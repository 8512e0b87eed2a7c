import {
  BrickWall,
  CircleCheck,
  Hourglass,
  Info,
  type LucideIcon,
  OctagonPause,
  Repeat,
  Split,
  Trophy,
  Zap,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from '../../../../../games/maze/lab/debugger/findings';
import { type BenchFrame, leaders, type PaneFrame } from '../../../../../games/maze/lab/debugger/frame';
import { DEFAULT_LIMITS } from '../../../../../games/maze/lab/limits';
import { formatNumber } from '../../../../../games/text/format';
import { t } from '../../../../../games/text/translate';
import type { LabBot } from '../seats';
import { cellName } from '../tile-picker';
import { type Bench, isOver } from './bench';

const ICONS = { crash: Zap, wall: BrickWall, loop: Repeat, standstill: OctagonPause } as const;
const HEADINGS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;
const SIDES = ['n', 'e', 's', 'w'] as const;

function wordsFor(finding: Finding): string {
  const values = {
    move: formatNumber(finding.move),
    cell: cellName(finding.cell),
    facing: t(`maze.lab.headings.${HEADINGS[finding.heading]!}`),
  };
  switch (finding.kind) {
    case 'crash':
      return t('maze.lab.findings.crash', { ...values, command: finding.command });
    case 'wall': {
      const wall = { side: t(`maze.lab.sides.${SIDES[finding.side]!}`), wallCell: cellName(finding.wallCell) };
      return t('maze.lab.findings.wall', { ...values, ...wall });
    }
    case 'loop':
      return t(`maze.lab.findings.${finding.cells === 1 ? 'spin' : 'loop'}`, {
        ...values,
        moves: formatNumber(finding.moves),
      });
    case 'standstill': {
      const questions = finding.questions.join(', ');
      return t(`maze.lab.findings.${finding.isDeadEnd ? 'deadEnd' : 'standstill'}`, { ...values, questions });
    }
  }
}

/** Why the run ended or hangs, where the state alone does not tell. */
function noteFor({ end, state, moves, length }: PaneFrame): string | undefined {
  if (state === 'waiting') return t('maze.lab.endings.waiting');
  if (end?.ended === 'runs') return t('maze.lab.endings.runs', { runs: DEFAULT_LIMITS.runs });
  if (end?.ended === 'limit') return t('maze.lab.endings.limit', { moves: formatNumber(moves) });
  if (end?.status) return t('maze.lab.endings.status', { status: end.status });
  // The pane shows why a bot did not start.
  return length > 0 ? end?.error : undefined;
}

function verdictOf({ panes }: BenchFrame, bots: readonly LabBot[]): string {
  const [leader, equal] = leaders(panes.map(({ moment }) => moment));
  if (leader === undefined) return t('maze.lab.verdict.none');
  const score = formatNumber(panes[leader]!.moment.stats.score);
  return t(`maze.lab.verdict.${equal === undefined ? 'wins' : 'draw'}`, { name: bots[leader]!.name, score });
}

interface CardProps {
  readonly icon: LucideIcon;
  readonly tone: 'fault' | 'parting' | 'good' | 'note' | 'verdict';
  readonly title?: string;
  readonly onClick?: () => void;
  readonly children: string;
}

function Card({ icon: Icon, tone, title, onClick, children }: CardProps): ReactNode {
  const content = (
    <>
      <Icon aria-hidden size={18} />
      <span>
        {title && <strong>{title} </strong>}
        {children}
      </span>
    </>
  );
  return onClick ? (
    <button type="button" className="lab-finding" data-tone={tone} onClick={onClick}>
      {content}
    </button>
  ) : (
    <output className="lab-finding" data-tone={tone}>
      {content}
    </output>
  );
}

interface FindingsProps {
  readonly bench: Bench;
  readonly bots: readonly LabBot[];
  readonly frame: BenchFrame;
  readonly pane: PaneFrame;
  readonly isSolvable: boolean;
}

/** What the debugger has to say about a run. Each finding leads to its moment. */
export function Findings({ bench, bots, frame, pane, isSolvable }: FindingsProps): ReactNode {
  const { findings, arrivals, end, state } = pane;
  const { parting } = frame;
  const note = noteFor(pane);
  const hasRun = end !== null && end.ended !== 'failed' && end.ended !== 'stopped';
  return (
    <section className="lab-findings" aria-label={t('maze.lab.findings.name')}>
      {frame.panes.length > 1 && isOver(frame) && (
        <Card icon={Trophy} tone="verdict">
          {verdictOf(frame, bots)}
        </Card>
      )}
      {findings.map((finding) => (
        <Card
          key={finding.kind}
          icon={ICONS[finding.kind]}
          tone="fault"
          title={t(`maze.lab.findings.titles.${finding.kind}`)}
          onClick={() => bench.seek({ position: finding.position })}
        >
          {wordsFor(finding)}
        </Card>
      ))}
      {parting && (
        <Card icon={Split} tone="parting" onClick={() => bench.seek('parting')}>
          {t('maze.lab.findings.parting', { cell: cellName(parting.cell) })}
        </Card>
      )}
      {arrivals[0] !== undefined && (
        <Card icon={CircleCheck} tone="good" onClick={() => bench.seek({ move: arrivals[0]! })}>
          {t('maze.lab.findings.arrived', { move: formatNumber(arrivals[0]) })}
        </Card>
      )}
      {!isSolvable && (
        <Card icon={Info} tone="note">
          {t('maze.lab.par.outOfReach')}
        </Card>
      )}
      {isSolvable && hasRun && arrivals.length === 0 && findings.length === 0 && (
        <Card icon={Info} tone="fault">
          {t('maze.lab.findings.missed')}
        </Card>
      )}
      {note && (
        <Card icon={state === 'waiting' ? Hourglass : Info} tone="note">
          {note}
        </Card>
      )}
    </section>
  );
}
