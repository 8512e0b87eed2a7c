import { type ReactNode, useMemo, useState } from 'react';
import type { SuiteResult, SuiteRow } from '../../../../electron/games/maze/lab/channels';
import { changeOf, failureOf, overPar, summarise, worstFirst } from '../../../../games/maze/lab/results';
import { formatLead, formatNumber } from '../../../../games/text/format';
import { currentLanguage, t } from '../../../../games/text/translate';
import { ask } from '../../../platform/ipc';
import { showToast } from '../../../platform/navigation/toasts';
import { Choice } from '../../../ui/controls/fields';
import { Pager } from '../../../ui/controls/pager';
import { Stats } from '../../../ui/controls/stats';
import { goToLab } from '../shared/open-lab';
import { formatOverPar, formatRounded, formatSeconds, NO_FIGURE, ParBar } from './figures';

const PAGE_SIZE = 50;
const FILTERS = ['all', 'worse', 'better'] as const;
type Filter = (typeof FILTERS)[number];

interface Compared {
  readonly row: SuiteRow;
  /** The bot's last result in that maze before this one. */
  readonly before: SuiteRow | undefined;
  readonly change: 'worse' | 'better' | undefined;
}

/** The first suite, worst maze first, against the older ones. */
function compare([suite, ...older]: readonly SuiteResult[]): Compared[] {
  const latest = new Map(older.toReversed().flatMap(({ rows }) => rows.map((row) => [row.id, row])));
  return suite!.rows.toSorted(worstFirst).map((row) => {
    const before = latest.get(row.id);
    const change = before ? changeOf(row, before) : 0;
    return { row, before, change: change === 0 ? undefined : change > 0 ? 'worse' : 'better' };
  });
}

async function debug({ id, name }: SuiteRow): Promise<void> {
  const setup = await ask('lab.suiteMaze', { id });
  if (setup) goToLab('debug', { setup, title: name });
  else showToast(t('maze.lab.suite.gone'), 'error');
}

function changeText({ row, before, change }: Compared): string {
  if (!before || !change) return '';
  if (row.reached !== before.reached) return t(`maze.lab.suite.${row.reached ? 'nowSolved' : 'wasSolved'}`);
  return formatLead(Number((row.score - before.score).toFixed(2)));
}

function Row(compared: Compared): ReactNode {
  const { row, change } = compared;
  const failure = failureOf(row) ?? (row.par === null ? 'outOfReach' : undefined);
  return (
    <tr>
      <th scope="row">
        <button type="button" onClick={() => void debug(row)}>
          {row.name}
        </button>
      </th>
      <td className="lab-suite-par" data-failure={failure}>
        {failure ? (
          t(`maze.lab.suite.failures.${failure}`)
        ) : (
          <span>
            <ParBar times={overPar(row)} />
            {formatOverPar(overPar(row))}
          </span>
        )}
      </td>
      <td>{row.reached ? formatNumber(row.score) : NO_FIGURE}</td>
      <td>{formatSeconds(row.seconds)}</td>
      <td data-change={change}>{changeText(compared)}</td>
    </tr>
  );
}

function timeOf({ at }: SuiteResult): string {
  return new Date(at).toLocaleString(currentLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function SuiteResults({ suites }: { readonly suites: readonly SuiteResult[] }): ReactNode {
  const [{ age, filter, page }, setView] = useState({ age: 0, filter: 'all' as Filter, page: 0 });
  const all = useMemo(() => compare(suites.slice(age)), [suites, age]);
  const filtered = (by: Filter): Compared[] => all.filter(({ change }) => by === 'all' || change === by);
  const shown = filtered(filter);
  const summary = summarise(suites[age]!.rows);
  const columns = [
    t('maze.name'),
    t('maze.lab.par.against'),
    t('maze.lab.bench.score'),
    t('maze.lab.par.time'),
    t('maze.lab.suite.change'),
  ];
  return (
    <>
      <Stats
        items={[
          {
            label: t('maze.lab.suite.solved'),
            value: `${formatNumber(summary.solved)} / ${formatNumber(summary.solvable)}`,
          },
          { label: t('maze.lab.par.against'), value: formatOverPar(summary.overPar) },
          {
            label: t('maze.lab.suite.meanScore'),
            value: summary.score === null ? NO_FIGURE : formatRounded(summary.score, 1),
          },
          { label: t('maze.lab.bench.crashes'), value: formatNumber(summary.crashes) },
        ]}
      />
      <div className="lab-suite-bar">
        <Choice
          hideLabel
          label={t('maze.lab.suite.show')}
          value={filter}
          options={FILTERS.map((value) => ({
            value,
            label: `${t(`maze.lab.suite.filters.${value}`)} ${formatNumber(filtered(value).length)}`,
          }))}
          onChange={(chosen) => setView({ age, filter: chosen, page: 0 })}
        />
        <time className="muted">{timeOf(suites[age]!)}</time>
        <Pager
          page={suites.length - 1 - age}
          pages={suites.length}
          previous={t('maze.lab.suite.older')}
          next={t('maze.lab.suite.newer')}
          onTurn={(turned) => setView({ age: suites.length - 1 - turned, filter, page: 0 })}
        />
      </div>
      <div className="lab-suite-rows">
        <table className="table">
          <thead>
            <tr>
              {columns.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((compared) => (
              <Row key={compared.row.id} {...compared} />
            ))}
          </tbody>
        </table>
        {shown.length === 0 && <p className="muted">{t('maze.lab.suite.noChange')}</p>}
        <Pager
          page={page}
          pages={Math.ceil(shown.length / PAGE_SIZE)}
          previous={t('maze.pages.previous')}
          next={t('maze.pages.next')}
          onTurn={(turned) => setView({ age, filter, page: turned })}
        />
      </div>
    </>
  );
}
