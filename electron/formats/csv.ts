import { stringify } from 'csv-stringify/sync';
import { type RevisionId, TICKS_PER_SECOND } from '../../games/core/game';
import { modeOf } from '../../games/core/registry';
import type { Run } from '../../games/core/run';

export type CsvRun = Omit<Run, 'inputs'>;

const COLUMNS = 'played_at,player,origin,game,title,key,settings,score,unit,seconds,finished,assisted,id'.split(',');

const seconds = (ticks: number): number => Math.round((ticks / TICKS_PER_SECOND) * 1000) / 1000;
export const yesOrNo = (value: boolean): string => (value ? 'yes' : 'no');

/** A spreadsheet takes a cell that begins with an apostrophe for text. Some trim spaces before they look. */
function asText(text: string): string {
  return /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/.test(text) ? `'${text}` : text;
}

export function csvText(rows: (string | number)[][]): string {
  // Quoting every text also keeps a semicolon from starting a cell where that is the separator.
  const options = { bom: true, quoted_string: true, record_delimiter: 'windows', cast: { string: asText } };
  return stringify(rows, options);
}

function scoreCells(ruleSet: RevisionId, score: number): [value: number, unit: string] {
  const { unit } = modeOf(ruleSet).score;
  return unit === 'time' ? [seconds(score), 'seconds'] : [score, unit];
}

/** One row for each run, the oldest first. */
export function encodeCsv({ runs }: { readonly runs: readonly CsvRun[] }): string {
  const rows = runs
    .toSorted((one, other) => one.playedAt - other.playedAt)
    .map(({ id, playedAt, player, origin, title, setup, outcome }) => [
      new Date(playedAt).toISOString(),
      player,
      origin,
      setup.game,
      title,
      setup.key,
      Object.entries(setup.settings)
        .map(([name, value]) => `${name}=${value}`)
        .join(' '),
      ...scoreCells(setup, outcome.score),
      seconds(outcome.ticks),
      yesOrNo(outcome.finished),
      yesOrNo(outcome.assisted),
      id,
    ]);
  return csvText([COLUMNS, ...rows]);
}
